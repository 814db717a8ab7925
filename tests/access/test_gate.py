"""Who may call a server, from where, and how much."""

import json
import threading
import time
import uuid
from contextlib import ExitStack, closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.testclient import TestClient

from giftgenius import InvalidInputError
from giftgenius.settings import Settings
from giftgenius.stores.short_term import RedisShortTerm
from giftgenius.web.access import limits
from giftgenius.web.access.gate import Access, Gate, caller

SECRET = "s" * 64


async def echo(scope, receive, send):
    body = await Request(scope, receive).body()
    await JSONResponse({"user": caller(scope), "bytes": len(body)})(scope, receive, send)


@pytest.fixture
def gate(redis_url):
    prefix = f"{uuid.uuid4().hex}:"
    with ExitStack() as opened:

        def client(redis_url=redis_url, peer="127.0.0.1", **settings):
            counts = opened.enter_context(closing(RedisShortTerm(redis_url, prefix=prefix, ttl_seconds=60)))
            app = Gate(echo, Access(Settings.read(**settings), counts))
            return TestClient(app, base_url="http://localhost:8000", client=(peer, 50000))

        yield client


def bearer(key=SECRET, algorithm="HS256", headers=None, **claims):
    claims = {"sub": "ann", "exp": time.time() + 600, **claims}
    token = jwt.encode({k: v for k, v in claims.items() if v is not None}, key, algorithm, headers)
    return {"Authorization": f"Bearer {token}"}


@pytest.fixture
def issuer():
    """A private key, and the address of its public half."""
    key = ec.generate_private_key(ec.SECP256R1())
    public = jwt.algorithms.ECAlgorithm.to_jwk(key.public_key(), as_dict=True) | {"kid": "one"}

    class Keys(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"keys": [public]}).encode())

    with HTTPServer(("127.0.0.1", 0), Keys) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield key, f"http://127.0.0.1:{server.server_port}/jwks.json"
        server.shutdown()


def test_with_no_auth_the_caller_is_whoever_they_say_or_else_the_local_user(gate):
    client = gate()
    assert client.get("/").json()["user"] == "local"
    assert client.get("/", params={"user_id": "a+b@shop.example"}).json()["user"] == "a+b@shop.example"
    assert client.get("/", headers={"X-GiftGenius-User": "%E8%8A%B1%E5%AD%90"}).json()["user"] == "花子"
    assert client.get("/", params={"user_id": "a\0b"}).status_code == 422


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "127.0.0.1:8000", "Origin": "http://127.0.0.1:8000"}, 200),
        ({"Host": "[::1]:8000"}, 200),
        ({"Origin": "https://shop.example"}, 200),
        ({"Host": "localhost.other.example"}, 403),
        ({"Host": "other.example", "Origin": "http://other.example"}, 403),
        ({"Host": "[broken"}, 403),
        ({"Origin": "http://localhost:3000"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_with_no_auth_foreign_hosts_and_origins_are_refused(gate, headers, status):
    assert gate(allowed_origins=["https://Shop.example/"]).get("/", headers=headers).status_code == status


def test_only_a_server_with_auth_serves_other_machines(gate):
    assert gate(peer="192.0.2.7").get("/").status_code == 403
    assert gate(peer="192.0.2.7", jwt_secret=SECRET).get("/", headers=bearer()).status_code == 200
    with pytest.raises(InvalidInputError, match="GIFTGENIUS_JWT_SECRET"):
        Access(Settings.read(), None).check_binding("0.0.0.0")


def test_with_auth_the_caller_is_the_tokens_subject_whatever_they_say(gate):
    client = gate(jwt_secret=SECRET)
    assert (
        client.get("/?user_id=bob", headers=bearer() | {"X-GiftGenius-User": "bob"}).json()["user"] == "ann"
    )
    assert client.get("/", headers=bearer(sub=1042)).json()["user"] == "1042"
    assert client.get("/?user_id=bob").status_code == 401


@pytest.mark.parametrize(
    ("token", "cause"),
    [
        ({"key": "t" * 64}, "cannot be verified"),
        ({"key": None, "algorithm": "none"}, "cannot be verified"),
        ({"exp": 1}, "expired"),
        ({"exp": None}, '"exp"'),
        ({"sub": None}, '"sub"'),
        ({"sub": ""}, "subject"),
        ({"sub": ["ann"]}, "subject"),
        ({"aud": "another service"}, "audience"),
        ({"iss": "someone else"}, "issuer"),
    ],
)
def test_a_token_that_will_not_do_is_refused_with_the_cause(gate, token, cause):
    client = gate(jwt_secret=SECRET, jwt_issuer="shop", jwt_audience="gifts")
    refusal = client.get("/", headers=bearer(**{"iss": "shop", "aud": "gifts", **token}))
    assert (refusal.status_code, cause in refusal.json()["detail"]) == (401, True)


def test_keys_may_come_from_a_jwks(gate, issuer, unused_port):
    key, url = issuer
    client, signed = gate(jwks_url=url), bearer(key, "ES256", {"kid": "one"})
    assert client.get("/", headers=signed).json()["user"] == "ann"
    for wrong in (
        bearer(ec.generate_private_key(ec.SECP256R1()), "ES256", {"kid": "one"}),
        bearer(key, "ES256", {"kid": "two"}),
        bearer(headers={"kid": "one"}),
        {"Authorization": "Bearer not.a.token"},
    ):
        assert client.get("/", headers=wrong).status_code == 401
    assert gate(jwks_url=f"http://127.0.0.1:{unused_port}/").get("/", headers=signed).status_code == 503


@pytest.mark.parametrize(
    "settings", [{"jwt_secret": "short"}, {"jwt_issuer": "shop"}, {"jwks_url": "keys.json"}]
)
def test_auth_that_is_set_up_badly_stops_the_server_rather_than_opening_it(gate, settings):
    with pytest.raises(InvalidInputError, match="GIFTGENIUS_JW"):
        gate(**settings)


def test_a_body_is_refused_past_its_size_whether_or_not_it_says_so(gate):
    client, most = gate(), limits.MAX_BODY_BYTES
    assert client.post("/", content=b"x" * most).json()["bytes"] == most
    assert client.post("/", content=b"x" * (most + 1)).status_code == 413
    assert client.post("/", content=iter([b"x" * most, b"x"])).status_code == 413


@pytest.mark.parametrize(("depth", "status"), [(32, 200), (33, 422), (200_000, 422)])
def test_json_is_refused_past_its_depth(gate, depth, status):
    assert gate().post("/", content=b"[" * depth + b'"[[["' + b"]" * depth).status_code == status


def test_workers_count_a_users_requests_together_and_other_users_apart(gate):
    one, two = gate(requests_per_minute=3), gate(requests_per_minute=3)
    answers = [worker.get("/?user_id=ann") for worker in (one, two, one, two)]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 429]
    assert answers[-1].headers["retry-after"] == "60"
    assert one.get("/?user_id=bob").status_code == 200


def test_with_redis_down_each_worker_still_counts(gate, unused_port):
    client = gate(redis_url=f"redis://127.0.0.1:{unused_port}", requests_per_minute=2)
    assert [client.get("/").status_code for _ in range(3)] == [200, 200, 429]
