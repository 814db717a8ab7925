"""Reloads, second tabs and a killed server. A turn is held in its middle by a lock on the chat log."""

import re
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import httpx
import psycopg
import pytest
from playwright.sync_api import expect

OPENING = "A gift for my sister who likes board games, up to $50"
SERVE = [sys.executable, "-m", "giftgenius", "serve"]


@contextmanager
def chat_log_held(database_url):
    """Gives a function that returns once a turn is waiting for it."""
    with psycopg.connect(database_url) as holder:
        holder.execute("LOCK TABLE journal IN EXCLUSIVE MODE")

        def reached():
            waiting = "SELECT 1 FROM pg_locks WHERE relation = 'journal'::regclass AND NOT granted"
            here = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
            for _ in range(1200):
                if holder.execute(f"{waiting} AND {here}").fetchone():
                    return
                time.sleep(0.05)
            pytest.fail("no turn reached the chat log")

        yield reached


@pytest.fixture
def serve(environment):
    def start(port=0):
        process = subprocess.Popen(
            [*SERVE, "--port", str(port)], env=environment, stdout=subprocess.PIPE, text=True
        )
        running.enter_context(process)
        running.callback(process.kill)
        return process, re.search(r"http://\S+", process.stdout.readline())[0]

    with ExitStack() as running:
        yield start


def test_a_reload_and_a_second_tab_in_mid_turn_both_get_the_one_answer(visit, caller, web):
    first = visit(caller)
    with chat_log_held(web.app._parts.db.url) as reached:
        first.type(OPENING)
        reached()
        first.box.fill("and a half-typed thought")
        first.page.reload()
        expect(first.said).to_contain_text(OPENING)
        second = first.another_tab(f"{web.url}/#token={web.sign(caller.user_id)}")
        expect(second.box).to_be_visible()
    for tab in (first, second):
        expect(tab.cards.first).to_be_visible()
        expect(tab.said).to_have_count(1)
    expect(first.box).to_have_value("and a half-typed thought")
    second.say("Something cheaper")
    expect(first.said).to_have_count(2)
    assert len(caller.read("/conversations")) == 1


def test_a_page_that_shows_an_old_quote_cannot_approve_the_new_one(visit, caller):
    caller.reach_quote()
    shopper = visit(caller)
    expect(shopper.page.locator(".quote")).to_be_visible()
    caller.say("Gift wrap it")
    shopper.press("Approve and order")
    expect(shopper.page.get_by_role("alert")).to_contain_text("moved on")
    expect(shopper.page.locator(".quote")).to_contain_text("gift-wrapped")
    caller.say("No gift wrap")
    shopper.type("yes")
    expect(shopper.page.locator(".quote")).not_to_contain_text("gift-wrapped")
    expect(shopper.box).to_have_value("yes")
    assert caller.read("/orders") == []


def test_a_server_killed_while_ordering_orders_once_when_it_is_back(visit, serve, installation, address):
    process, url = serve()
    with httpx.Client(base_url=f"{url}/api/v1", timeout=120) as local:
        here = f"/conversations/{local.post('/conversations', json={'text': OPENING}).json()['thread_id']}"
        local.post(f"{here}/messages", json={"text": "I'll take number 1"})
        local.post(f"{here}/address", json=address)
        assert local.get("/me", headers={"Origin": "https://other.example"}).status_code == 403
    shopper = visit(url)
    with chat_log_held(installation["database_url"]) as reached:
        shopper.page.get_by_role("button", name="Approve and order").click()
        reached()
        process.kill()
        process.wait()
    expect(shopper.page.locator(".status")).to_contain_text("Your message is safe")
    serve(url.rpartition(":")[2])
    expect(shopper.page.locator(".reply").last).to_contain_text("Ordered:")
    expect(shopper.said).to_have_count(4)
    assert len(httpx.get(f"{url}/api/v1/orders").json()) == 1


def test_serving_is_refused_on_a_port_in_use_or_in_the_open_without_auth(web, environment):
    def refusal(*options):
        result = subprocess.run(
            [*SERVE, *options], env=environment, capture_output=True, text=True, timeout=120
        )
        assert result.returncode == 1
        return result.stderr

    assert "choose another" in refusal("--port", web.url.rpartition(":")[2])
    assert "GIFTGENIUS_JWT_SECRET" in refusal("--host", "shop.invalid")
