"""One installation with the small shop, shared by these tests. Each has users of its own."""

import json
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
import pytest

import giftgenius
from giftgenius.domain.acp import ACCEPTED_TOKEN
from tests.timeline import shop


@pytest.fixture(scope="session")
def small_template(new_database, migrated_template, redis_url, tmp_path_factory):
    with new_database(migrated_template) as url:
        with giftgenius.connect(
            database_url=url, redis_url=redis_url, home=tmp_path_factory.mktemp("h")
        ) as app:
            shop.stock(app)
        yield url


@pytest.fixture
def installation(new_database, small_template, redis_url, tmp_path):
    with new_database(small_template) as url:
        yield {"database_url": url, "redis_url": redis_url, "home": tmp_path / "home"}


@pytest.fixture(scope="session")
def shared(new_database, small_template, redis_url, tmp_path_factory):
    shared = SimpleNamespace(wallet=shop.Wallet(), clock=None, app=None)
    with new_database(small_template) as url:
        shared.settings = {"database_url": url, "redis_url": redis_url, "home": tmp_path_factory.mktemp("h")}
        yield shared
        if shared.app:
            shared.app.close()


@pytest.fixture
def app(shared, clock):
    shared.clock, shared.wallet.token = clock, ACCEPTED_TOKEN
    shared.app = shared.app or giftgenius.connect(
        **shared.settings, clock=lambda: shared.clock(), payment_providers=[shared.wallet]
    )
    shared.app._parts.db.execute("DELETE FROM merchant.orders")
    return shared.app


@pytest.fixture
def nobody_else(app):
    """For work that is done for all users at once."""
    for table in (
        "threads",
        "checkpoints",
        "checkpoint_blobs",
        "checkpoint_writes",
        "store",
        "inbox",
        "ledger",
    ):
        app._parts.db.execute(f"DELETE FROM {table}")


@pytest.fixture
def restock(app):
    yield lambda **changes: shop.stock(app, **changes)
    shop.stock(app)


@pytest.fixture
def merchant(app, monkeypatch):
    """Faults on the line to the demo merchant."""
    demo = app._parts.demo_merchant
    handle = demo.handle

    @contextmanager
    def through(fault):
        with monkeypatch.context() as patch:
            patch.setattr(demo, "handle", fault)
            yield

    def silent_from_payment(*, pays):
        down = []

        def fault(method, path, headers, body):
            if path.endswith("/complete") and not down:
                down.append(pays and handle(method, path, headers, body))
            if down:
                raise httpx.ReadTimeout("no answer")
            return handle(method, path, headers, body)

        return through(fault)

    def without_handlers():
        def fault(*request):
            reply = handle(*request)
            body = json.loads(reply.content)
            body["capabilities"]["payment"]["handlers"] = []
            return type(reply)(reply.status, body, reply.headers)

        return through(fault)

    return SimpleNamespace(silent_from_payment=silent_from_payment, without_handlers=without_handlers)
