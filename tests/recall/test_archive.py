import gzip
import os

import httpx
import pytest

from giftgenius.domain.errors import InvalidInputError, UnavailableError
from giftgenius.stores.archive import Archive

USER = "../ann@example.com"


@pytest.fixture
def bucket(monkeypatch):
    server = pytest.importorskip("moto.server").ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    endpoint = f"http://127.0.0.1:{server.get_host_and_port()[1]}"
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    settings = {
        "ENDPOINT_URL": endpoint,
        "ALLOW_HTTP": "true",
        "ACCESS_KEY_ID": "a",
        "SECRET_ACCESS_KEY": "b",
    }
    for name, value in settings.items():
        monkeypatch.setenv(f"AWS_{name}", value)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    httpx.put(f"{endpoint}/gifts", trust_env=False).raise_for_status()
    yield "s3://gifts/cold"
    server.stop()


@pytest.mark.parametrize("place", ["tmp_path", "bucket"])
def test_an_archive_keeps_users_and_agents_apart(request, place):
    place = request.getfixturevalue(place)
    archive, other_agent = Archive(place, "shop"), Archive(place, "shop2")
    for name in ("a", "b"):
        archive.put(USER, name, [{"text": "抹茶"}])
    archive.put("bob", "a", [{"text": "tea"}])
    assert archive.get(USER, "a") == [{"text": "抹茶"}]
    assert other_agent.get(USER, "a") is None
    archive.delete(USER, "b")
    archive.delete(USER, "b")
    other_agent.erase(USER)
    [key] = archive.keys(USER)
    assert "example" not in key
    archive.erase(USER)
    assert (archive.keys(USER), archive.get("bob", "a")) == ([], [{"text": "tea"}])


def test_a_missing_bucket_is_explained(bucket):
    with pytest.raises(UnavailableError, match="bucket cannot be used"):
        Archive("s3://absent").put(USER, "a", [])


def test_a_folder_is_private(archive, tmp_path):
    archive.put(USER, "a", [])
    assert {path.stat().st_mode & 0o77 for path in tmp_path.rglob("*")} == {0}


@pytest.mark.parametrize(
    ("content", "cause"), [(b"junk", "damaged"), (gzip.compress(b'{"format": 2}', mtime=0), "newer")]
)
def test_an_unreadable_object_is_explained(archive, tmp_path, content, cause):
    archive.put(USER, "a", [])
    (tmp_path / "archive" / archive.keys(USER)[0]).write_bytes(content)
    with pytest.raises(UnavailableError, match=cause):
        archive.get(USER, "a")


def test_other_urls_are_refused():
    with pytest.raises(InvalidInputError, match="s3://"):
        Archive("ftp://127.0.0.1/cold")
