import gzip
import json
import logging
import zlib

from redis import Redis

from benchmarks.scripted_model import ScriptedModel
from tests.privacy.markers import Watch, made_up

WRAPPINGS = {
    "text": str,
    "upper case": str.upper,
    "bytes": lambda text: b"\xff\x00" + text.encode(),
    "gzip": lambda text: gzip.compress(text.encode() * 9),
    "zlib": lambda text: zlib.compress(text.encode() * 9),
}


def test_the_search_finds_a_marker_in_a_table_that_it_was_not_told_of(app, watch):
    db = app._parts.db
    db.execute("CREATE SCHEMA elsewhere")
    for number, wrap in enumerate(WRAPPINGS.values()):
        marker, kind = made_up("ば"), "text" if isinstance(wrap(""), str) else "bytea"
        db.execute(f"CREATE TABLE elsewhere.later{number} (anything {kind}[])")
        assert watch.find(marker) == []
        db.execute(f"INSERT INTO elsewhere.later{number} VALUES (%s)", [[wrap(marker)]])
        assert watch.find(marker) == [f"table elsewhere.later{number}"]


def test_the_search_finds_a_marker_in_redis_a_file_and_a_log_line(app, watch, redis_url, installation):
    marker, key = made_up("ば"), made_up()
    with Redis.from_url(redis_url) as redis:
        redis.pipeline().rpush(key, json.dumps(marker)).expire(key, 60).execute()
    path = installation["home"] / "a" / "b.gz"
    path.parent.mkdir(parents=True)
    path.write_bytes(gzip.compress(marker.encode()))
    logging.getLogger("anybody").debug("about %s", marker)
    assert watch.find(marker) == [f"redis {key}", f"file {path}", "log anybody"]


def test_the_search_finds_a_marker_in_checkpoints_and_in_a_model_request(connect):
    with ScriptedModel() as model, Watch(app := connect(**model.settings), model) as watch:
        app.ask(f"A gift for my sister who likes {(hobby := made_up('ball'))}", user_id=made_up())
        assert {"table checkpoint_blobs", "table store", "table journal", "model request"} <= {
            *watch.find(hobby)
        }
