"""Memory search beside mem0 and LangGraph's PostgresStore: LoCoMo's questions, one embedder, one Postgres."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from langgraph.store.postgres import PostgresStore

import giftgenius
from benchmarks import locomo
from benchmarks.harness import CACHE, progress, scratch_app
from benchmarks.serving import CHECKOUT
from benchmarks.speed import fusion
from benchmarks.speed.bench import Bench, Json, spread, timed
from giftgenius.language.embedding.local import LocalEmbedder
from giftgenius.language.parsers import Parsers

MEM0 = "2.2.1"
_OURS = ("onnxruntime", "tokenizers", "spacy", "psycopg")

Messages = list[tuple[str, str, str]]
Questions = list[tuple[str, str]]
Answers = Sequence[tuple[Sequence[str | None], float]]


def prepare(bench: Bench) -> Path:
    """An environment for mem0 alone. Returns its Python."""
    folder = bench.kept / f"mem0-{MEM0}"
    python, done = folder / "bin" / "python", folder / "installed"
    if not done.exists():
        progress("Installing mem0 in an environment of its own")
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        install = [python, "-m", "pip", "install", "--quiet", "--no-compile"]
        subprocess.run([*install, f"mem0ai[nlp]=={MEM0}", "psycopg[binary,pool]"], check=True)
        subprocess.run([*install, *(f"{name}=={version(name)}" for name in _OURS)], check=True)
        done.touch()
    return python


def run(bench: Bench) -> Json:
    conversations = locomo.load(bench.locomo)
    conversations = conversations[: bench.scaled(len(conversations), 1)]
    # The peers have no field for a speaker that they search, so it goes into the text.
    messages = [
        (each.user_id, turn["id"], f"{turn['speaker']}: {turn['text']}")
        for each in conversations
        for turns in each.sessions.values()
        for turn in turns
    ]
    questions = [(each.user_id, question.text) for each in conversations for question in each.questions]
    evidence = [question.evidence for each in conversations for question in each.questions]

    def scored(answers: Answers) -> Json:
        shares = [
            len(wanted & set(ids)) / len(wanted) for wanted, (ids, _) in zip(evidence, answers, strict=True)
        ]
        return {"recall": round(float(np.mean(shares)), 3), "ms": spread([ms for _, ms in answers[1:]])}

    with scratch_app() as app, TemporaryDirectory() as folder:
        url = app._parts.db.url
        stores = {
            "pgvector": {"connection_string": url, "collection_name": "mem0", "hnsw": False},
            "qdrant": {"path": f"{folder}/qdrant"},
        }
        systems = {"giftgenius": scored(_ours(app, conversations, questions))}
        fused = fusion.measure(app, [question for _, question in questions])
        systems["store"] = scored(_store(url, messages, questions))
        for provider, config in stores.items():
            progress(f"mem0 on {provider}")
            job = {"store": {"provider": provider, "config": config}, "messages": messages}
            systems[f"mem0_{provider}"] = scored(_mem0(bench, job | {"questions": questions}, folder))
    return {"messages": len(messages), "mem0": MEM0, "systems": systems, "fusion": fused}


def _ours(app: giftgenius.GiftGenius, conversations: list[locomo.Conversation], asked: Questions) -> Answers:
    for each in conversations:
        for name, turns in each.sessions.items():
            app.memory.add(each.user_id, turns, conversation_id=name)
    app._parts.db.execute("ANALYZE")
    app._services.journal.embedder._encode_short.cache_clear()
    searches = (timed(app.memory.search, user_id, question, k=10) for user_id, question in asked)
    return [([each.message_id for each in found], ms) for ms, found in searches]


def _store(url: str, messages: Messages, questions: Questions) -> Answers:
    """Exact search, which at this size is the store's best for recall."""
    encoder = LocalEmbedder(CACHE, progress).encoder()
    index = {
        "dims": encoder.width,
        "embed": lambda texts: [encoder.encode(text).tolist() for text in texts],
        "fields": ["text"],
        "ann_index_config": {"kind": "flat"},
    }
    with PostgresStore.from_conn_string(url, index=index) as store:
        store.setup()
        for user_id, message_id, text in messages:
            store.put(("peer", user_id), message_id, {"text": text})
        store.conn.execute("ANALYZE")
        searches = (timed(store.search, ("peer", user), query=text, limit=10) for user, text in questions)
        return [([item.key for item in found], ms) for ms, found in searches]


def _mem0(bench: Bench, job: Json, folder: str) -> Answers:
    parsers = Parsers(CACHE, progress)
    parsers.english("mem0 needs the same grammar model, and this fetches it.")
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join([str(CHECKOUT), str(parsers._folder / "site-packages")]),
        "MEM0_TELEMETRY": "False",
        "MEM0_DIR": folder,
    }
    job = job | {"model": str(LocalEmbedder(CACHE, progress).folder())}
    command = [prepare(bench), "-m", "benchmarks.speed.mem0_peer"]
    done = subprocess.run(command, input=json.dumps(job).encode(), env=environment, stdout=subprocess.PIPE)
    done.check_returncode()
    return json.loads(done.stdout)
