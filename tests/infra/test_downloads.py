import asyncio
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from giftgenius.domain.errors import UnavailableError
from giftgenius.language.embedding.local import LocalEmbedder
from giftgenius.language.parsers import Parsers
from giftgenius.stores import downloads


@pytest.fixture
def use_proxy(monkeypatch):
    def use(port):
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{port}")

    return use


FIRST_RUNS = {
    "Redis": lambda cache: downloads.install_programs("Redis", ["valkey-server"], cache / "redis", cache),
    "the embedding model": lambda cache: LocalEmbedder(cache, print).embed(["tea"]),
    "the English grammar model": lambda cache: Parsers(cache, print).english("tea"),
}


@pytest.mark.parametrize("what", FIRST_RUNS)
def test_a_first_run_without_a_network_gets_one_sentence(what, tmp_path, use_proxy, refusing_port):
    use_proxy(refusing_port)
    with pytest.raises(UnavailableError, match=rf"^Could not download {what}.*check the network.*again\.$"):
        FIRST_RUNS[what](tmp_path)


def test_a_network_that_never_answers_is_given_up_on(tmp_path, use_proxy, silent_server, monkeypatch):
    use_proxy(silent_server.getsockname()[1])
    monkeypatch.setattr(downloads, "_PATIENCE_SECONDS", 0.1)
    with pytest.raises(UnavailableError, match="timed out"):
        FIRST_RUNS["Redis"](tmp_path)


@pytest.mark.parametrize("status", [200, 404])
def test_a_broken_archive_gets_one_sentence_even_inside_an_event_loop(status, tmp_path, serve, monkeypatch):
    asked = []
    channel = serve(lambda request: asked.append(request.path) or (status, b"PK\x03\x04 cut short"))
    monkeypatch.setattr(downloads, "CHANNEL", f"{channel}/channel")

    async def parse():
        Parsers(tmp_path, print).english("tea")

    with pytest.raises(UnavailableError, match=r"^Could not download the English grammar model.*\.$"):
        asyncio.run(parse())
    assert asked[-1].endswith(".conda")


def test_the_run_after_an_interrupted_download_starts_clean(tmp_path):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        downloads.prepare_once(tmp_path / "model", interrupted)
    folder = downloads.prepare_once(tmp_path / "model", lambda folder: (folder / "whole").touch())
    assert [path.name for path in folder.glob("[!.]*")] == ["whole"]


def test_callers_at_once_download_once(tmp_path):
    fills = []
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: downloads.prepare_once(tmp_path / "model", fills.append), range(8)))
    assert fills == [tmp_path / "model"]


def test_a_cache_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "cache").touch()
    with pytest.raises(UnavailableError, match=r"Could not write to .*cache"):
        downloads.prepare_once(tmp_path / "cache" / "model", print)
