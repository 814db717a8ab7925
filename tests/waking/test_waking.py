import hmac
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, date, datetime
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from click.testing import CliRunner
from pydantic import SecretStr

import giftgenius
from giftgenius.cli.main import main
from giftgenius.domain.occasions import next_time
from giftgenius.facade.waking import Waking
from giftgenius.stores.inbox import Inbox
from tests.timeline.shop import ADDRESS, CHOICE, OPENING, TO_QUOTE, sold

pytestmark = pytest.mark.usefixtures("nobody_else")

BIRTHDAY = "My sister Anna likes tea. Her birthday is March 20"


def told(app):
    woken = app.wake()
    assert woken.failed_users == 0
    return [notice.kind for notice in woken.notices if notice.kind != "unfinished"]


def on(clock, *day):
    clock.now = datetime(*day, tzinfo=UTC)


@pytest.mark.parametrize(
    ("yearly", "today", "day"),
    [
        ("02-29", date(2027, 2, 1), date(2027, 2, 28)),
        ("02-29", date(2027, 3, 1), date(2028, 2, 29)),
        ("01-03", date(2026, 12, 28), date(2027, 1, 3)),
        ("03-02", date(2026, 3, 2), date(2026, 3, 2)),
        ("02-31", date(2026, 3, 2), None),
    ],
)
def test_a_yearly_day_comes_round(yearly, today, day):
    assert next_time(yearly, today) == day


def test_a_birthday_is_told_once_a_year_with_a_conversation_ready_and_nothing_ordered(app, shopper, clock):
    shopper.say(BIRTHDAY, "Find her a gift, up to $40")
    assert [(o.day, o.days_left) for o in app._waking.upcoming(shopper.user_id)] == [(date(2026, 3, 20), 18)]
    on(clock, 2026, 3, 7, 12)
    assert told(app) == []
    on(clock, 2026, 3, 8, 12)  # A week's notice, and five days for delivery.
    assert [told(app), told(app)] == [["birthday"], []]
    notice = app.inbox(shopper.user_id)[0]
    assert "Anna's birthday is on March 20" in notice.text
    ready = app._transcript.read(notice.thread_id, shopper.user_id, limit=5).turn
    assert (ready.awaiting, "birthday is on March 20" in ready.reply) == ("choice", True)
    assert "sencha" in [suggestion.id for suggestion in ready.suggestions]
    on(clock, 2026, 3, 12, 12)
    assert (app.wake().notices, sold(app)) == ([], [])
    shopper.thread_id = notice.thread_id
    assert shopper.say(CHOICE, ADDRESS, "yes").order
    on(clock, 2027, 3, 10, 12)
    assert told(app) == ["birthday"]


def test_slow_delivery_brings_the_notice_forward_in_the_shoppers_zone_and_language(
    restock, app, new_shopper, clock
):
    restock(oolong={"delivery_days": 20})
    app.ask("母の誕生日は4月30日です", user_id="tokyo@example.jp", time_zone="Asia/Tokyo")
    app.ask("My wife and I have our anniversary on April 30", user_id="la", time_zone="America/Los_Angeles")
    on(clock, 2026, 4, 2, 16)  # The 3rd in Tokyo.
    assert told(app) == ["birthday"]
    assert "4月30日" in app.inbox("tokyo@example.jp")[0].text
    on(clock, 2026, 4, 3, 8)
    assert told(app) == ["anniversary"]


def test_no_reminder_comes_for_a_gift_already_ordered(app, new_shopper, clock):
    ready, other = new_shopper(), new_shopper()
    ready.say(BIRTHDAY, "A birthday gift for her, up to $40", CHOICE, ADDRESS, "yes")
    other.say(BIRTHDAY, "A graduation gift for her, up to $40", CHOICE, ADDRESS, "yes")
    assert len(sold(app)) == 2
    on(clock, 2026, 3, 10)
    assert [notice.user_id for notice in app.wake().notices] == [other.user_id]


def test_an_unfinished_choice_is_told_once_and_left_as_it_was(app, new_shopper, clock):
    waiting, done, unrecorded = new_shopper(), new_shopper(), new_shopper()
    waiting.say(*TO_QUOTE)
    done.say(OPENING)
    done.start(*TO_QUOTE, "yes")
    unrecorded.say("This is off the record", *TO_QUOTE)
    assert app.wake().notices == []
    clock.advance(days=1)
    (notice,) = app.wake().notices
    assert (notice.kind, notice.thread_id, "Sencha" in notice.text) == ("unfinished", waiting.thread_id, True)
    assert app.history(waiting.thread_id, user_id=waiting.user_id)[0].id == waiting.turn.checkpoint_id
    waiting.resume()
    clock.advance(days=2)
    assert (app.wake().notices, len(sold(app))) == ([], 1)


def test_a_price_that_drops_and_stock_that_returns_are_told_once(restock, app, shopper):
    restock(chess={"stock": 0})
    shopper.say(
        OPENING, "tell me if the Oolong Tea drops under $30", "tell me when the chess set is back in stock"
    )
    restock(oolong={"price": "31.00"}, chess={"stock": 0})
    assert told(app) == []
    restock(oolong={"price": "29.00"})
    assert [told(app), told(app)] == [["price", "stock"], []]
    assert app._services.long_term().load(shopper.user_id).shopper.watches == ()
    shopper.thread_id = app.inbox(shopper.user_id)[1].thread_id
    assert "oolong" in [suggestion.id for suggestion in shopper.resume().suggestions]
    assert sold(app) == []


def test_the_conversation_about_a_watched_product_offers_that_product(restock, app, shopper, clock):
    shopper.say(OPENING, "tell me if the Grand Tea Chest drops under $60")
    restock(chest={"price": "55.00"})
    shopper.thread_id = app.wake().notices[0].thread_id
    assert [suggestion.id for suggestion in shopper.resume().suggestions] == ["chest"]
    assert shopper.say("I'll take it", ADDRESS).quote.item_price.amount == 5500


def test_nothing_is_told_without_consent_or_once_forgotten(app, new_shopper, clock):
    withdrew, forgot = new_shopper(), new_shopper()
    withdrew.say(BIRTHDAY, "stop remembering things about me")
    forgot.say(BIRTHDAY)
    on(clock, 2026, 3, 10)
    assert {notice.user_id for notice in app.wake().notices} == {forgot.user_id}
    forgot.say("forget Anna")
    assert app.inbox(forgot.user_id) == []


def test_a_user_who_is_erased_while_waking_waits_gets_nothing_back(app, shopper, clock, monkeypatch):
    shopper.say(BIRTHDAY)
    on(clock, 2026, 3, 10)
    with monkeypatch.context() as patch:
        patch.setattr(Inbox, "has", lambda *_: patch.undo() or (app.erase(shopper.user_id) and False))
        assert told(app) == []
    assert app._services.threads.of(shopper.user_id) == []


def test_two_wakes_at_once_and_one_cut_off_notify_once(app, shopper, clock, monkeypatch):
    shopper.say(BIRTHDAY)
    on(clock, 2026, 3, 10)
    with monkeypatch.context() as patch:
        patch.setattr(Inbox, "add", lambda *_, **__: 1 / 0)
        assert app.wake().failed_users == 1
    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(told, [app, app])) == [[], ["birthday"]]
    assert len(app._services.threads.of(shopper.user_id)) == 2


@pytest.fixture
def host():
    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            server.heard.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(server.status)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Receiver) as server:
        server.heard, server.status, server.url = [], 500, f"http://127.0.0.1:{server.server_port}/notices"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_the_webhook_is_signed_holds_only_ids_and_is_sent_until_acknowledged(app, clock, host, unused_port):
    def wake(url, secret="s3cret"):
        settings = app._parts.settings.model_copy(
            update={"notify_url": url, "notify_secret": SecretStr(secret)}
        )
        return Waking(replace(app._parts, settings=settings), app._conversations).wake()

    app.ask(BIRTHDAY, user_id="u1")
    on(clock, 2026, 3, 10)
    assert [wake(url).webhooks_waiting for url in (f"http://127.0.0.1:{unused_port}", host.url)] == [1, 1]
    host.status = 204
    with ThreadPoolExecutor() as pool:
        assert sorted(woken.webhooks_sent for woken in pool.map(wake, [host.url] * 2)) == [0, 1]
    (_, refused), (headers, body) = host.heard
    (notice,) = app.inbox("u1")
    assert refused == body
    assert json.loads(body) == {
        "type": "notice",
        "id": notice.id,
        "user_id": "u1",
        "thread_id": notice.thread_id,
        "created_at": "2026-03-10T00:00:00Z",
    }
    at = str(int(clock.now.timestamp()))
    digest = hmac.new(b"s3cret", f"{at}.".encode() + body, "sha256").hexdigest()
    assert (headers["GiftGenius-Signature"], headers["Idempotency-Key"]) == (f"t={at},v1={digest}", notice.id)
    with pytest.raises(giftgenius.InvalidInputError, match="NOTIFY_SECRET"):
        wake(host.url, secret="")


def test_the_commands_wake_and_read_a_users_own_inbox(app, shopper, clock, monkeypatch):
    monkeypatch.setattr("giftgenius.cli.waking.opened", lambda: app)

    def run(*arguments):
        return CliRunner().invoke(main, arguments)

    shopper.say(BIRTHDAY)
    on(clock, 2026, 3, 10)
    (notice,) = json.loads(run("wake", "--json").stdout)["notices"]
    assert "Nothing is due" in run("wake").stdout
    assert "Anna's birthday" in run("inbox", "--user", shopper.user_id).stdout
    assert "2026-03-20" in run("inbox", "--user", shopper.user_id, "--upcoming").stdout
    assert run("inbox", "--user", "mallory", "--read", notice["id"]).exit_code == 1
    read = run("inbox", "--user", shopper.user_id, "--read", notice["id"], "--json")
    assert json.loads(read.stdout) == [notice | {"read": True}]
