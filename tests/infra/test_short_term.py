import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis

from giftgenius.domain.errors import InvalidInputError, UnavailableError
from giftgenius.stores.servers.private import PrivateServers
from giftgenius.stores.short_term import InMemoryShortTerm, RedisShortTerm


@pytest.fixture
def prefix():
    return f"{uuid.uuid4().hex}[*]"


@pytest.fixture(params=["redis", "memory"])
def kind(request):
    return request.param


@pytest.fixture
def make(kind, request, prefix, clock):
    if kind == "memory":
        return lambda ttl: InMemoryShortTerm(ttl_seconds=ttl, clock=clock)
    url = request.getfixturevalue("redis_url")
    return lambda ttl: RedisShortTerm(url, prefix=prefix, ttl_seconds=ttl)


@pytest.fixture
def wait(kind, clock):
    return time.sleep if kind == "redis" else lambda seconds: clock.advance(seconds=seconds)


@pytest.fixture
def store(make):
    store = make(60)
    yield store
    store.close()


@pytest.mark.parametrize("value", [{"likes": ["珈琲", 1.5, None]}, [], 0, False, "", "\0\ud83d"])
def test_what_was_put_comes_back_until_dropped(store, value):
    assert store.ping()
    store.put("ann", "recent", value)
    assert store.get("ann", "recent") == value
    store.drop("ann", "recent")
    assert store.get("ann", "recent") is None


def test_a_value_is_a_copy(store):
    value = ["tea"]
    store.put("ann", "recent", value)
    value.append("kite")
    store.get("ann", "recent").append("mug")
    assert store.get("ann", "recent") == ["tea"]


def test_a_value_expires(make, wait):
    store = make(0.05)
    store.put("ann", "recent", 1)
    wait(0.1)
    assert (store.get("ann", "recent"), store.clear("ann")) == (None, 0)


def test_clearing_one_user_leaves_every_other(store):
    users = ["*", "ann", "ann:value", "ann@example.com", "Ann", "", "花子", "\ud83d"]
    for user in users:
        store.put(user, "recent", user)
        store.increment(user, "recent", 60)
    for user in users:
        assert store.get(user, "recent") == user
        assert store.clear(user) == 2
        assert store.get(user, "recent") is None


def test_no_event_is_lost_from_a_count(store):
    with ThreadPoolExecutor(4) as pool:
        counts = pool.map(lambda _: store.increment("ann", "turns", 60), range(100))
    assert sorted(counts) == list(range(1, 101))


def test_a_window_ends_however_many_events_follow_the_first(store, wait):
    store.increment("ann", "turns", 0.05)
    assert store.increment("bob", "turns", 60) == 1
    wait(0.1)
    store.increment("bob", "turns", 0.05)
    wait(0.1)
    assert (store.increment("ann", "turns", 60), store.increment("bob", "turns", 60)) == (1, 3)


def test_every_redis_key_expires_and_hides_its_user(redis_url, prefix):
    store = RedisShortTerm(redis_url, prefix=prefix, ttl_seconds=60)
    store.put("ann@example.com", "recent", 1)
    store.increment("ann@example.com", "turns", 60)
    client = redis.from_url(redis_url)
    names = client.keys(f"{prefix[:32]}*")
    assert [(b"ann" in name, 0 < client.ttl(name) <= 60) for name in names] == [(False, True)] * 2


def test_with_redis_down_all_is_a_miss_but_erasure_is_told(refusing_port):
    store = RedisShortTerm(f"redis://127.0.0.1:{refusing_port}", prefix="test", ttl_seconds=60)
    store.put("ann", "recent", 1)
    store.drop("ann", "older")
    assert (store.get("ann", "recent"), store.increment("ann", "turns", 1), store.ping()) == (
        None,
        None,
        False,
    )
    with pytest.raises(UnavailableError):
        store.clear("ann")


def test_a_hanging_redis_is_waited_for_once(silent_server):
    store = RedisShortTerm(f"redis://127.0.0.1:{silent_server.getsockname()[1]}", prefix="t", ttl_seconds=60)
    assert [store.get("ann", "recent") for _ in range(10)] == [None] * 10
    silent_server.setblocking(False)
    silent_server.accept()[0].close()
    with pytest.raises(BlockingIOError):
        silent_server.accept()


def test_a_restarted_redis_is_used_again(tmp_path, cache):
    servers = PrivateServers(tmp_path, cache, print)
    try:
        store = RedisShortTerm(servers.redis_url(), prefix="test", ttl_seconds=60)
        store.put("ann", "recent", 1)
        servers.stop()
        servers.redis_url()
        store.put("ann", "recent", 2)
        assert store.get("ann", "recent") == 2
    finally:
        servers.stop()


def test_a_url_of_another_kind_is_refused():
    with pytest.raises(InvalidInputError, match="redis://"):
        RedisShortTerm("localhost:6379", prefix="test", ttl_seconds=60)
