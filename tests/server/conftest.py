"""One real server for each file, as many kinds as are installed, driven by the stock SDK."""

import uuid
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec

import httpx
import pytest
from langgraph_sdk import get_sync_client

import giftgenius
from benchmarks import serving
from giftgenius.privacy.search import search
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

    def visitor(self, user_id=None):
        return Visitor(self, user_id or f"u-{uuid.uuid4().hex[:8]}")

    def places_holding(self, marker):
        home, log = self.settings["home"], self.server.log
        folders = [home, *log.parent.glob(".langgraph_api")]
        found = search(marker, db=self.app._parts.db, redis_url=self.settings["redis_url"], folders=folders)
        return {*found, *(["log"] if marker in log.read_text() else [])}


@pytest.fixture(scope="module", params=KINDS)
def open_site(request, new_database, stocked_template, redis_url, tmp_path_factory):
    @contextmanager
    def start(*, with_auth):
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
            environment = serving.environment_for(**settings, **secret)
            with (
                serving.serving(*command, environment=environment, log=folder / "server.log") as server,
                giftgenius.connect(**settings) as app,
            ):
                yield Site(request.param, server, app, settings, with_auth)

    return start
