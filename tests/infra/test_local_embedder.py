import json
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from safetensors.numpy import save_file

from benchmarks.embedding import Float32Bert
from giftgenius.domain.errors import InvalidInputError
from giftgenius.language.embedding.encoder import Encoder
from giftgenius.language.embedding.local import LocalEmbedder

WORDS = ["[UNK]", "tea", "pot", "red", "kite", "for", "dad"]
TEXTS = ["tea", "red tea pot", "pot tea red", "a kite for dad", "kite " * 100 + "tea " * 100]


def random_weights(width=64, wide=160):
    shapes = {"embeddings.LayerNorm": (width,)}
    for layer in ("encoder.layer.0", "encoder.layer.1"):
        square = ("self.query", "self.key", "self.value", "output.dense")
        shapes |= {f"{layer}.attention.{name}": (width, width) for name in square}
        shapes |= {f"{layer}.intermediate.dense": (wide, width), f"{layer}.output.dense": (width, wide)}
        shapes |= {f"{layer}.attention.output.LayerNorm": (width,), f"{layer}.output.LayerNorm": (width,)}
    rows = {"word": len(WORDS), "position": 128, "token_type": 2}
    shapes |= {f"embeddings.{name}_embeddings": (count, width) for name, count in rows.items()}
    random, weights = np.random.default_rng(0), {}
    for name, shape in shapes.items():
        weights[f"{name}.weight"] = random.normal(float("LayerNorm" in name), 0.15, shape).astype(np.float32)
        weights[f"{name}.bias"] = random.normal(0, 0.15, shape[0]).astype(np.float32)
    return weights


def small_model(folder, pooling="mean_tokens", modules=("Transformer", "Pooling"), **config):
    vocabulary = {word: index for index, word in enumerate(WORDS)}
    files = {
        "config.json": {
            "model_type": "bert",
            "hidden_act": "gelu",
            "hidden_size": 64,
            "layer_norm_eps": 1e-12,
        }
        | {"num_hidden_layers": 2, "num_attention_heads": 4}
        | config,
        "modules.json": [{"type": f"sentence_transformers.models.{name}"} for name in modules],
        "1_Pooling/config.json": {"pooling_mode_mean_tokens": False, f"pooling_mode_{pooling}": True},
        "tokenizer.json": {
            "version": "1.0",
            "pre_tokenizer": {"type": "WhitespaceSplit"},
            "model": {"type": "WordLevel", "vocab": vocabulary, "unk_token": "[UNK]"},
        },
    }
    (folder / "1_Pooling").mkdir(parents=True)
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content))
    save_file(random_weights(), folder / "model.safetensors")
    return folder


@pytest.mark.parametrize("pooling", ["mean_tokens", "cls_token"])
def test_the_int8_graph_agrees_with_float32(tmp_path, pooling):
    model = small_model(tmp_path / "model", pooling)
    vectors = LocalEmbedder(tmp_path, print, str(model)).embed(TEXTS)
    assert (vectors * Float32Bert(model).embed(TEXTS)).sum(axis=1).min() > 0.998


def anticipate(embedder, texts):
    before = set(threading.enumerate())
    embedder.anticipate(texts)
    for thread in set(threading.enumerate()) - before:
        thread.join(30)


def test_an_anticipated_text_is_not_encoded_again(tmp_path, monkeypatch):
    model = str(small_model(tmp_path / "model"))
    expected, embedder = (
        LocalEmbedder(tmp_path, print, model).embed(TEXTS[:4]),
        LocalEmbedder(tmp_path, print, model),
    )
    embedder.embed([])
    anticipate(embedder, TEXTS[:4])
    monkeypatch.delattr(Encoder, "encode")
    assert np.array_equal(embedder.embed(TEXTS[:4]), expected)


def test_anticipating_never_prepares_the_model(tmp_path):
    anticipate(LocalEmbedder(tmp_path / "cache", print, str(small_model(tmp_path / "model"))), TEXTS)
    assert not (tmp_path / "cache").exists()


@pytest.mark.parametrize(
    ("unlike", "reason"),
    [
        ({"model_type": "mpnet"}, "not a plain BERT"),
        ({"position_embedding_type": "relative_key"}, "not a plain BERT"),
        ({"pooling": "max_tokens"}, "pooling"),
        ({"modules": ["Transformer", "Pooling", "Dense"]}, "pooling"),
        ({"num_hidden_layers": 3}, "cannot be read"),
    ],
)
def test_a_model_of_another_kind_is_refused(tmp_path, unlike, reason):
    with pytest.raises(InvalidInputError, match=reason):
        LocalEmbedder(tmp_path, print, str(small_model(tmp_path / "model", **unlike))).embed(["tea"])


def test_a_folder_without_a_model_is_refused(tmp_path):
    with pytest.raises(InvalidInputError, match=r"has no config\.json"):
        LocalEmbedder(tmp_path, print, str(tmp_path)).embed(["tea"])


def test_english_and_japanese_find_each_other(embedder):
    english = embedder.embed(["a coffee cup", "hiking boots", "a picture book for children"])
    japanese = embedder.embed(["コーヒーカップ", "登山靴", "子ども向けの絵本"])
    assert list((japanese @ english.T).argmax(axis=1)) == [0, 1, 2]


def test_a_vector_is_the_same_alone_in_a_batch_and_on_any_thread(embedder):
    texts = [f"gift number {n}, " + "a long story " * (16 + n) for n in range(12)]
    with ThreadPoolExecutor(4) as pool:
        alone = np.vstack(list(pool.map(lambda text: embedder.embed([text]), texts)))
    assert np.array_equal(embedder.embed(texts), alone)


def test_any_text_gets_a_unit_vector(embedder):
    vectors = embedder.embed(["", " ", "\0", "\ud83d", "🎁", "<pad>", "あ" * 1_000_000])
    assert vectors.dtype == np.float32
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)
    assert embedder.embed([]).shape == (0, 384)


def test_changing_a_result_does_not_change_the_next(embedder):
    embedder.embed(["tea"])[:] = 0
    assert embedder.embed(["tea"]).any()


def test_a_converted_model_needs_no_hub_and_leaves_no_telemetry(embedder, cache, tmp_path):
    embedder.embed(["tea"])
    program = (
        "import sys, pathlib; from giftgenius.language.embedding.local import LocalEmbedder;"
        "LocalEmbedder(pathlib.Path(sys.argv[1]), print).embed(['tea']);"
        "print({'huggingface_hub', 'onnx', 'httpx', 'torch'} & set(sys.modules))"
    )
    environment = {"HOME": tmp_path, "PYTHONPATH": os.environ.get("PYTHONPATH", "")}
    printed = subprocess.check_output([sys.executable, "-c", program, cache], env=environment, text=True)
    assert (printed, list(tmp_path.iterdir())) == ("set()\n", [])
