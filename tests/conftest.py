"""Real servers for every test, and a throwaway database for each test that asks for one."""

import os
import socket
import uuid
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psycopg
import pytest
from hypothesis import settings
from platformdirs import user_cache_path
from psycopg.conninfo import make_conninfo

import giftgenius
from giftgenius.stores.database import Database
from giftgenius.stores.migrate import migrate

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

CACHE = Path(os.environ.get("GIFTGENIUS_CACHE") or user_cache_path("giftgenius"))
KEPT_HOME = os.environ.get("GIFTGENIUS_TEST_HOME")

# A developer's own settings must not send a test to their database or to a paid model.
for name in [name for name in os.environ if name.startswith(("GIFTGENIUS_", "OPENAI_", "LANGSMITH_"))]:
    del os.environ[name]
os.environ |= {
    "GIFTGENIUS_CACHE": str(CACHE),
    "LANGGRAPH_CLI_NO_ANALYTICS": "1",
    "LANGSMITH_TRACING": "false",
}


class Clock:
    def __init__(self):
        self.now = datetime(2026, 3, 2, 12, tzinfo=UTC)  # a Monday

    def __call__(self):
        return self.now

    def advance(self, **delta):
        self.now += timedelta(**delta)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def servers(tmp_path_factory):
    """Private Postgres and Redis. With GIFTGENIUS_TEST_HOME set they stay up between runs."""
    from giftgenius.stores.servers.private import PrivateServers

    servers = PrivateServers(Path(KEPT_HOME) if KEPT_HOME else tmp_path_factory.mktemp("home"), CACHE, print)
    yield servers
    if not KEPT_HOME:
        servers.stop()


@pytest.fixture(scope="session")
def new_database(servers):
    """`with new_database() as url` gives an empty database, or a copy of the one at `template`."""

    @contextmanager
    def create(template=None):
        name, url = f"test_{uuid.uuid4().hex}", servers.postgres_url()
        source = psycopg.conninfo.conninfo_to_dict(template)["dbname"] if template else "template0"
        with psycopg.connect(url, autocommit=True) as admin:
            admin.execute(f"CREATE DATABASE {name} TEMPLATE {source}")
        try:
            yield make_conninfo(url, dbname=name)
        finally:
            with psycopg.connect(url, autocommit=True) as admin:
                admin.execute(f"DROP DATABASE {name} WITH (FORCE)")

    return create


@pytest.fixture(scope="session")
def migrated_template(new_database):
    with new_database() as url:
        db = Database(url)
        migrate(db)
        db.close()
        yield url


@pytest.fixture
def db(new_database, migrated_template):
    with new_database(migrated_template) as url:
        db = Database(url)
        yield db
        db.close()


@pytest.fixture(scope="session")
def redis_url(servers):
    return servers.redis_url()


@pytest.fixture(scope="session")
def embedder():
    from giftgenius.language.embedding.local import LocalEmbedder

    return LocalEmbedder(CACHE, print)


@pytest.fixture(scope="session")
def parsers():
    from giftgenius.language.parsers import Parsers

    return Parsers(CACHE, print)


@pytest.fixture(scope="session")
def shared_data():
    """Outside data, which the project does not ship."""
    path = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not path.is_dir():
        pytest.skip("the outside data sets are not beside this checkout")
    return path


@pytest.fixture(scope="session")
def stocked_template(new_database, migrated_template, redis_url, tmp_path_factory):
    with new_database(migrated_template) as url:
        with giftgenius.connect(
            database_url=url, redis_url=redis_url, home=tmp_path_factory.mktemp("home")
        ) as app:
            app.catalog.products()
            app.knowledge.documents()
        yield url


@pytest.fixture
def installation(new_database, stocked_template, redis_url, tmp_path):
    """The settings of an installation of its own, with the demo shop in stock."""
    with new_database(stocked_template) as url:
        yield {"database_url": url, "redis_url": redis_url, "home": tmp_path / "home"}


@pytest.fixture
def environment(installation):
    """The same installation, for another process."""
    return os.environ | {f"GIFTGENIUS_{name.upper()}": str(value) for name, value in installation.items()}


@pytest.fixture
def connect(installation, clock):
    """Opens that installation, with any settings changed."""
    with ExitStack() as opened:
        yield lambda **more: opened.enter_context(
            giftgenius.connect(**{"clock": clock, **installation, **more})
        )


@pytest.fixture
def app(connect):
    return connect()


class Shopper:
    """`shopper.say(...)` goes on with a conversation, and `shopper.start(...)` begins a new one."""

    def __init__(self, app, user_id=None):
        # Tests share one Redis, so each has users of its own.
        self.app, self.user_id, self.thread_id = app, user_id or f"u-{uuid.uuid4().hex[:8]}", None

    def say(self, *texts):
        for text in texts:
            self.turn = self.app.ask(text, user_id=self.user_id, thread_id=self.thread_id)
            self.thread_id = self.turn.thread_id
        return self.turn

    def start(self, *texts):
        self.thread_id = None
        return self.say(*texts)

    def resume(self):
        return self.app.resume(self.thread_id, user_id=self.user_id)

    def recipients(self):
        return self.app.recipients(self.user_id)


@pytest.fixture
def new_shopper(app):
    return lambda on=app, user_id=None: Shopper(on, user_id)


@pytest.fixture
def shopper(new_shopper):
    return new_shopper()


@pytest.fixture
def unused_port():
    """Held for the test and never listened on, so connecting to it is refused."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
