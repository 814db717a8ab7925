"""Saves a whole installation as this release stores it: `python -m tests.compatibility.saved_installation`.

Run it just before a release that changes a format. Every later release must open every folder in `saved/`.
"""

import json
import subprocess
import tempfile
from datetime import timedelta
from importlib.metadata import version
from pathlib import Path

import giftgenius
from benchmarks.harness import scratch_servers
from giftgenius.facade.upkeep import maintain
from tests.timeline import shop
from tests.timeline.saved_threads import KEY, SAVED_AT

FOLDER = Path(__file__).with_name("saved")
LONG_AGO = SAVED_AT - timedelta(days=1000)


def save(folder):
    now = LONG_AGO
    with scratch_servers() as servers, tempfile.TemporaryDirectory() as home:
        settings = {"database_url": servers.postgres_url(), "redis_url": servers.redis_url(), "home": home}
        settings |= {"master_key": KEY, "archive_url": str(folder / "archive")}
        with giftgenius.connect(clock=lambda: now, **settings) as app:
            shop.stock(app)
            (policy := Path(home) / "returns.md").write_text(
                "# Returns\n\nYou may return a gift within 45 days."
            )
            app.knowledge.add(policy)
            old = {"id": "m1", "speaker": "Ann", "text": "We adopted a greyhound called Biscuit.", "at": now}
            app.memory.add("ann", [old], conversation_id="old")
            now = SAVED_AT
            for lines in (["Never go above $60"], [*shop.TO_QUOTE, "yes"], ["My sister is allergic to nuts"]):
                thread_id = None
                for line in lines:
                    thread_id = app.ask(line, user_id="ann", thread_id=thread_id).thread_id
            assert maintain(app._parts).memory.archived
            (folder / "export.json").write_text(json.dumps(app.export("ann")))
        dump = [servers._postgres._install() / "pg_dump", "-Fc", "-O", "-f", folder / "database.dump"]
        subprocess.run([*dump, "-d", settings["database_url"]], check=True)


if __name__ == "__main__":
    (target := FOLDER / version("giftgenius")).mkdir(parents=True)
    save(target)
