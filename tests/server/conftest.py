"""One real server for each file, as many kinds as are installed, driven by the stock SDK."""

import uuid
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import httpx
import psycopg
import pytest
from langgraph_sdk import get_sync_client
from psycopg import sql
from redis import Redis

import giftgenius
from benchmarks import serving
from tests.conftest import CACHE

KINDS = [
    pytest.param(kind, marks=pytest.mark.skipif(not find_spec(module), reason=f"{module} is not installed"))
    for kind, module in (("dev", "langgraph_api"), ("aegra", "aegra_api"))
]


class Visitor:
    """A shopper at the server. With no auth, they say who they are in each run's context."""

    def __init__(self, site, user_id):
        self.user_id, self.thread_id = user_id, None
        self.headers = serving.signed_in(user_id) if site.with_auth else {}
        self.context = None if site.with_auth else {"user_id": user_id}
        self.sdk = get_sync_client(url=site.server.url, api_key=None, headers=self.headers)
        self.http = httpx.Client(base_url=site.server.url, headers=self.headers, timeout=60, trust_env=False)

    def run(self, **options):
        self.thread_id = self.thread_id or self.sdk.threads.create()["thread_id"]
        options = {"context": self.context, "stream_mode": "values", **options}
        self.events = list(self.sdk.runs.stream(self.thread_id, "giftgenius", **options))
        assert not [event for event in self.events if event.event == "error"]
        return self.sdk.threads.get_state(self.thread_id)

    def say(self, *texts):
        for text in texts:
            state = self.run(input={"messages": [{"role": "user", "content": text}]})
        return state


@dataclass
class Site:
    kind: str
    server: serving.Server
    app: giftgenius.GiftGenius
    settings: dict
    with_auth: bool
    folders: list[Path]

    def visitor(self, user_id=None):
        return Visitor(self, user_id or f"u-{uuid.uuid4().hex[:8]}")

    def places_holding(self, marker):
        """Every table, Redis key and file, found by looking rather than from a list."""
        found, plain = set(), marker.encode()
        with psycopg.connect(self.settings["database_url"]) as db:
            listed = "SELECT schemaname, tablename FROM pg_tables WHERE schemaname !~ '^(pg_|information_)'"
            for table in db.execute(listed).fetchall():
                query = sql.SQL("SELECT 1 FROM {} t WHERE strpos(t::text, %s) + strpos(t::text, %s) > 0")
                if db.execute(query.format(sql.Identifier(*table)), [marker, plain.hex()]).fetchone():
                    found.add(table[1])
        with Redis.from_url(self.settings["redis_url"]) as redis:
            for key in redis.scan_iter(count=1000):
                values = redis.lrange(key, 0, -1) if redis.type(key) == b"list" else redis.mget(key)
                found |= {"redis" for value in values if value and plain in value}
        files = [path for folder in self.folders for path in folder.rglob("*") if path.is_file()]
        return found | {path.name for path in files if plain in path.read_bytes()}


@pytest.fixture(scope="module", params=KINDS)
def open_site(request, new_database, stocked_template, redis_url, tmp_path_factory):
    @contextmanager
    def start(*, with_auth, **more):
        folder = tmp_path_factory.mktemp("server")
        if request.param == "aegra":
            command = (*serving.GIFTGENIUS, "cluster", "--workers", "2" if with_auth else "1")
        elif with_auth:
            command = (*serving.GIFTGENIUS, "studio", "--no-browser")
        else:  # As in a checkout, without leaving its folder in the real one.
            command = (*serving.LANGGRAPH, "dev", "--no-browser", "--no-reload")
            for name in ("langgraph.json", "giftgenius"):
                (folder / name).symlink_to(serving.CHECKOUT / name)
        with new_database(stocked_template) as url:
            settings = {"database_url": url, "redis_url": redis_url, "home": folder / "home", "cache": CACHE}
            secret = {"jwt_secret": serving.SECRET} if with_auth else {}
            environment = serving.environment_for(**settings, **secret, **more)
            with (
                serving.serving(*command, environment=environment, log=folder / "server.log") as server,
                giftgenius.connect(**settings) as app,
            ):
                yield Site(request.param, server, app, settings, with_auth, [folder])

    return start
