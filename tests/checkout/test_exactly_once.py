"""Failures on either side of every call. Orders are always counted at the merchant."""

import itertools
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress

import httpx
import pytest

from giftgenius.checkout.payment import Credential, DemoPayments
from giftgenius.domain.acp import DECLINED_TOKEN
from giftgenius.domain.errors import UnavailableError
from giftgenius.domain.order import Order, Pending, Quote, Refusal, Requote
from giftgenius.stores.merchant import Books


class Killed(BaseException):
    """Like kill -9, it is caught by nothing in the product."""


@pytest.fixture
def no_locks(world, monkeypatch):
    """As if Postgres dropped every advisory lock the moment that it was taken."""
    monkeypatch.setattr(world.db, "lock", lambda name: nullcontext())


def lose_the_answer(world, *, reached):
    quote = world.approved()

    def then_go_dark(request, forward):
        if reached:
            forward(request)
        world.line.faults.clear()
        world.line.cut("all")
        raise httpx.ReadTimeout("no answer")

    world.line.faults["complete"] = then_go_dark
    assert world.till.place("ann", quote.id) == Pending(quote=quote)
    world.line.faults.clear()
    return quote


@pytest.mark.parametrize("declined_first", [False, True])
def test_a_kill_at_any_step_ends_in_one_order(world, monkeypatch, declined_first):
    connection, steps_left = world.db.connection, -1

    def step():
        nonlocal steps_left
        steps_left -= 1
        if steps_left == 0:
            raise Killed

    @contextmanager
    def mortal_connection():
        with connection() as held:
            yield held
        step()

    def mortal_call(request, forward):
        step()
        response = forward(request)
        step()
        return response

    def purchase(errand, till):
        quote = till.quote("ann", world.basket(errand_id=errand))
        if not isinstance(quote, Quote):
            return quote
        till.approve("ann", quote.id, turn_id=quote.id)
        return till.place("ann", quote.id)

    monkeypatch.setattr(world.db, "connection", mortal_connection)
    world.line.faults["all"] = mortal_call
    first = world.new_till(DemoPayments(DECLINED_TOKEN)) if declined_first else world.till
    for fatal_step in itertools.count(1):
        steps_left = fatal_step
        with suppress(Killed):
            purchase(str(fatal_step), first)
        survived, steps_left = steps_left > 0, -1
        assert isinstance(purchase(str(fatal_step), world.till), Order)
        assert len(world.sold()) == len(world.till.orders("ann")) == fatal_step
        if survived:
            break
    assert fatal_step > 20


def test_a_lost_answer_is_found_by_asking(world):
    world.line.cut("complete", after=True)
    assert isinstance(world.buy(), Order)
    assert len({request.headers["Idempotency-Key"] for request in world.line.sent("complete")}) == 1
    assert world.sold() == [2660]


def test_an_unknown_outcome_blocks_the_errand(world):
    quote = lose_the_answer(world, reached=True)
    world.line.cut("retrieve")
    assert world.till.order_for("ann", "e1") == Pending(quote=quote)
    assert world.till.quote("ann", world.basket(gift_wrap=True)) == Pending(quote=quote)
    assert world.till.settle_all() == 0
    assert len(world.line.sent("create")) == 1


def test_an_order_is_found_after_the_merchants_keys_have_expired(world):
    lose_the_answer(world, reached=True)
    world.clock.advance(days=3)
    world.line.log.clear()
    assert world.till.settle_all() == 1
    assert [exchange["call"] for exchange in world.line.log] == ["retrieve"]
    assert isinstance(world.till.order_for("ann", "e1"), Order)
    assert world.sold() == [2660]


def test_a_payment_that_never_arrived_is_sent_again_under_its_key(world):
    quote = lose_the_answer(world, reached=False)
    assert isinstance(world.till.place("ann", quote.id), Order)
    assert len({request.headers["Idempotency-Key"] for request in world.line.sent("complete")}) == 1


def test_a_stale_approval_is_not_acted_on_days_later(world):
    quote = lose_the_answer(world, reached=False)
    world.clock.advance(days=3)
    assert isinstance(world.till.place("ann", quote.id), Requote)
    assert world.sold() == []


def test_a_session_that_the_merchant_cannot_find_proves_nothing(world):
    quote = lose_the_answer(world, reached=True)
    world.line.answer("all", 404, code="not_found")
    assert world.till.place("ann", quote.id) == Pending(quote=quote)


def test_a_payment_delayed_on_the_way_cannot_land_after_we_move_on(world):
    quote = lose_the_answer(world, reached=False)
    straggler = world.line.sent("complete")[0]
    world.sell("kite", "25.00")
    again = world.till.place("ann", quote.id)
    world.sell("kite", "20.00")
    assert isinstance(again, Requote)
    assert world.line.forward(straggler).status_code == 405
    assert world.sold() == []


def test_a_payment_that_lands_just_before_our_cancel_is_the_order(world):
    lose_the_answer(world, reached=False)
    straggler = world.line.sent("complete")[0]
    world.line.faults["cancel"] = lambda request, forward: (forward(straggler), forward(request))[1]
    assert isinstance(world.till.cancel("ann", "e1"), Order)
    assert world.sold() == [2660]


def test_canceling_while_the_merchant_is_down_is_remembered(world):
    lose_the_answer(world, reached=False)
    world.line.cut("all")
    assert isinstance(world.till.cancel("ann", "e1"), Pending)
    world.line.faults.clear()
    assert world.till.settle_all() == 1
    assert (world.till.order_for("ann", "e1"), world.sold()) == (None, [])


def test_a_payment_still_running_at_the_merchant_is_waited_for(world, no_locks, monkeypatch):
    quote, inside, go_on = world.approved(), threading.Event(), threading.Event()
    reply = Books.reply

    def slow_reply(books, *args):
        inside.set()
        assert go_on.wait(20)
        return reply(books, *args)

    monkeypatch.setattr(Books, "reply", slow_reply)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(world.till.place, "ann", quote.id)
        assert inside.wait(20)
        second = world.till.place("ann", quote.id)
        go_on.set()
    assert second == Pending(quote=quote)
    assert (world.waits, world.line.sent("cancel")) == ([1, 1], [])
    assert first.result() == world.till.place("ann", quote.id)
    assert world.sold() == [2660]


def test_a_provider_that_mints_a_new_token_cannot_cause_a_second_order(world):
    class Fresh(DemoPayments):
        def credential(self, charge):
            return Credential("tok_minted_later")

    quote = lose_the_answer(world, reached=True)
    stale = iter([{"status": "ready_for_payment"}])
    world.line.edit("retrieve", lambda session: session.update(next(stale, {})))
    assert isinstance(world.new_till(Fresh()).place("ann", quote.id), Order)
    assert 422 in [exchange["response"].status_code for exchange in world.line.log if exchange["response"]]
    assert world.sold() == [2660]


def test_a_merchant_that_is_down_leaves_the_approval_standing(world):
    quote = world.approved()
    world.line.answer("all", 503)
    assert world.till.place("ann", quote.id) == Refusal(reason="unavailable")
    assert world.till.quote("ann", world.basket()) == Refusal(reason="unavailable")
    world.line.faults.clear()
    assert isinstance(world.till.place("ann", quote.id), Order)


def test_a_ledger_restored_from_before_the_payment_learns_of_the_order(world):
    order = world.buy()
    world.db.execute("UPDATE ledger SET state = 'open', progress = NULL, placed_at = NULL")
    assert world.till.quote("ann", world.basket(gift_wrap=True)) == order


def test_double_submits_all_get_the_one_order(world):
    quote = world.approved()
    with ThreadPoolExecutor(6) as pool:
        orders = set(pool.map(lambda _: world.till.place("ann", quote.id), range(6)))
    assert [type(order) for order in orders] == [Order]
    assert len(world.line.sent("complete")) == 1


def test_the_last_item_is_sold_once(world):
    world.sell("kite", "20.00", stock=1)
    quotes = {user: world.approved(user) for user in "abcd"}
    with ThreadPoolExecutor(4) as pool:
        outcomes = list(pool.map(lambda user: world.till.place(user, quotes[user].id), quotes))
    assert outcomes.count(Refusal(reason="sold_out")) == 3
    assert world.sold() == [2660]


def test_postgres_dropping_every_connection_during_payment_loses_nothing(world):
    def drop_connections(request, forward):
        response = forward(request)
        with suppress(UnavailableError):
            world.db.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
                " WHERE datname = current_database() AND backend_type = 'client backend'"
                " AND pid <> pg_backend_pid()"
            )
        return response

    quote = world.approved()
    world.line.faults["complete"] = drop_connections
    with suppress(UnavailableError):
        world.till.place("ann", quote.id)
    assert isinstance(world.till.place("ann", quote.id), Order)
    assert world.sold() == [2660]


def test_racing_shoppers_on_a_bad_line_without_locks_order_each_errand_once(world, no_locks):
    dice, stragglers = random.Random(7), []

    def bad_line(request, forward):
        roll = dice.random()
        if roll < 0.15:
            stragglers.append(request)
        elif roll < 0.3:
            forward(request)
        elif roll < 0.4:
            return httpx.Response(502)
        else:
            return forward(request)
        raise httpx.ReadTimeout("no answer")

    def shop(errand, worker):
        for _ in range(4):
            quote = world.till.quote("ann", world.basket(errand_id=errand, gift_wrap=worker == 0))
            if isinstance(quote, Quote):
                world.till.approve("ann", quote.id, turn_id=f"{worker} {quote.id}")
                world.till.place("ann", quote.id)
            if dice.random() < 0.3:
                world.till.cancel("ann", errand)

    world.line.faults["all"] = bad_line
    with ThreadPoolExecutor(3) as pool:
        for errand in map(str, range(15)):
            list(pool.map(shop, [errand] * 3, range(3)))
    for request in stragglers:
        world.line.forward(request)
    world.line.faults.clear()
    world.till.settle_all()
    orders = world.till.orders("ann")
    at_the_merchant = [row["id"] for row in world.db.rows("SELECT id FROM merchant.orders")]
    assert sorted(at_the_merchant) == sorted(order.id for order in orders)
    assert len({order.errand_id for order in orders}) == len(orders) > 3
