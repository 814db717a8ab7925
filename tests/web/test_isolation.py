"""The routes come from the app itself, so one that is added later is tried without being named here."""

import re
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import quote

import httpx

from giftgenius.checkout.webhook_router import WEBHOOK_PATH

API = "/api/v1"


def operations(server):
    """Each as its method, its path, and the fields that its body needs."""
    document = httpx.get(f"{server.url}/openapi.json").json()
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            body = operation.get("requestBody", {}).get("content", {}).get("application/json")
            name = body["schema"]["$ref"].rpartition("/")[2] if body else None
            yield method.upper(), path, document["components"]["schemas"][name]["required"] if name else []


def test_only_the_probes_and_the_merchants_webhook_need_no_token(web):
    tokens = [{}, {"Authorization": f"Bearer {web.sign('ann', lasts=-600)}"}, {"X-GiftGenius-User": "ann"}]
    outside = {path for _, path, _ in operations(web) if not path.startswith(API)}
    with httpx.Client(base_url=web.url) as anyone:
        statuses = {
            anyone.request(method, re.sub(r"\{\w+\}", "x", path), headers=headers).status_code
            for method, path, _ in operations(web)
            for headers in tokens
            if path not in outside
        }
    assert (statuses, outside) == ({401}, {"/health", "/ready", WEBHOOK_PATH})


def test_no_route_shows_or_changes_another_users_data(own_web, new_caller, clock, address):
    clock.now = datetime.now(UTC)
    server = own_web()
    owner, other = new_caller(server), new_caller(server)
    birthday = clock() + timedelta(days=8)
    owner.say(
        f"A gift for my sister Zenobia who likes board games. Her birthday is {birthday:%B} {birthday.day}"
    )
    owner.say("Up to $50", "Save number 2 to the wishlist", "I'll take number 1")
    owner.do("approval", quote_id=owner.do("address", **address)["quote"]["id"])
    owner.do("fork", checkpoint_id=owner.turn["checkpoint_id"])
    owner.say("My aunt Ottilie loves tea")
    server.app.ask(f"My uncle's birthday is {birthday:%B} {birthday.day}", user_id=owner.user_id)
    server.app.wake()
    person = next(each for each in owner.read("/memory")["people"] if each["wishlist"])
    theirs = address | {
        "thread_id": owner.turn["thread_id"],
        "checkpoint_id": owner.turn["checkpoint_id"],
        "quote_id": owner.read("/orders")[0]["quote_id"],
        "recipient_id": person["recipient"]["id"],
        "fact_id": person["facts"][0]["id"],
        "product_id": person["wishlist"][0]["id"],
        "notice_id": owner.read("/inbox")[0]["id"],
        "text": "hello",
        "value": "changed",
    }
    secrets = ["Zenobia", "Larkspur", owner.user_id, theirs["thread_id"], theirs["recipient_id"]]
    before = owner.read("/export")
    assert all(secret in str(before) for secret in secrets)

    for method, path, fields in operations(server):
        if not path.startswith(API):
            continue
        ids = re.findall(r"\{(\w+)\}", path)

        def call(values, method=method, path=path, fields=fields, ids=ids):
            filled = path.removeprefix(API).format(**{name: quote(values[name], safe="") for name in ids})
            body = {name: theirs[name] for name in fields} or None
            return other.request(method, filled, json=body, params={"user_id": owner.user_id})

        answer = call(theirs)
        assert not any(secret in answer.text for secret in secrets), (method, path)
        assert answer.status_code == (404 if ids else 200), (method, path, answer.text)
        if ids:
            assert answer.json() == call(dict.fromkeys(ids, "no:such:thing")).json(), (method, path)
            assert call(dict.fromkeys(ids, "a\0b")).status_code in (404, 422), (method, path)

    assert owner.read("/export") == before


def test_another_users_checkpoint_is_no_place_to_go_back_to(new_caller):
    owner, other = new_caller(), new_caller()
    place = {"checkpoint_id": owner.say("hello")["checkpoint_id"]}
    other.say("hello")
    assert [other.post(f"{other.here}/{move}", json=place).status_code for move in ("rewind", "fork")] == [
        404
    ] * 2


def test_only_the_shops_own_site_may_frame_the_page_or_read_the_api(web, shop_site, caller):
    policy = httpx.get(web.url).headers["content-security-policy"]
    assert policy.endswith(f"frame-ancestors 'self' {shop_site.url}")
    assert "unsafe" not in policy
    answers = [
        caller.get("/me", headers={"Origin": origin}) for origin in (shop_site.url, "https://a.example")
    ]
    assert [answer.headers.get("access-control-allow-origin") for answer in answers] == [shop_site.url, None]
    assert answers[0].headers["cache-control"] == "no-store"


def test_the_manual_lists_every_route(web):
    manual = (Path(__file__).parents[2] / "docs" / "http-api.md").read_text(encoding="utf-8")
    listed = set(re.findall(r"^\| `([A-Z]+) (/[^`?]*)", manual, re.MULTILINE))
    assert listed == {(method, path.removeprefix(API)) for method, path, _ in operations(web)}
