import pytest

from giftgenius.domain.acp import ACCEPTED_TOKEN, DECLINED_TOKEN
from tests.timeline.shop import ADDRESS, CHOICE, OPENING, TO_QUOTE, sold, stock

SENCHA_TOTAL = 2660  # $20, $5 shipping and 8% tax


def test_a_purchase_goes_by_variant_address_and_quote_to_one_order(app, shopper):
    turn = shopper.say(OPENING, "I'll take the teapot")
    assert (turn.awaiting, turn.options) == ("variant", ["Blue", "White"])
    turn = shopper.say("purple")
    assert (turn.awaiting, turn.selected_id, "purple" in turn.reply) == ("variant", "teapot", True)
    assert shopper.say("the white one").awaiting == "address"
    turn = shopper.say(ADDRESS)
    assert (turn.awaiting, turn.quote.variant_id, turn.quote.total.amount) == (
        "approval",
        "teapot-white",
        3956,
    )
    assert all(part in turn.reply for part in ("Shipping: $5", "Tax: $2.56", "March 5"))
    assert sold(app) == []
    turn = shopper.say("yes")
    assert (turn.awaiting, turn.order.id in turn.reply, sold(app)) == (None, True, [3956])
    assert app.orders(shopper.user_id) == [turn.order]


def test_a_purchase_in_japanese(app, shopper):
    assert (
        shopper.say("母へのプレゼント。お茶が好きです。予算は8000円", "ティーポットにします").awaiting
        == "variant"
    )
    turn = shopper.say("2番", "ラッピングして", "〒100-0005 東京都千代田区丸の内1-1-1 山田花子")
    assert (turn.awaiting, turn.quote.variant_id, turn.quote.gift_wrap) == ("approval", "teapot-white", True)
    for hedge in ("はい、でもカードを付けて", "はい、でも青にして", "はい、ただ少し待って"):
        assert shopper.say(hedge).order is None
    order = shopper.say("はい").order
    assert (order.variant_id, "注文しました" in shopper.turn.reply) == ("teapot-blue", True)
    assert order.id in shopper.say("注文はどうなっていますか？").reply
    shopper.say("はい")
    assert len(sold(app)) == 1


def test_wrap_and_card_are_taken_at_any_point_and_are_never_a_step(shopper):
    assert shopper.say(OPENING, "please gift wrap it").awaiting == "choice"
    assert shopper.say(CHOICE, 'add a card saying "Drink up!"').awaiting == "address"
    first = shopper.say(ADDRESS).quote
    assert (first.gift_wrap, first.card) == (True, "Drink up!")
    second = shopper.say("no gift wrap").quote
    assert (second.gift_wrap, second.card, second.id != first.id) == (False, "Drink up!", True)
    assert "can't change" in shopper.say("yes", "gift wrap it").reply


def test_an_address_is_reused_for_the_same_person_only(shopper):
    shopper.say(*TO_QUOTE, "yes")
    turn = shopper.start("Another gift for my sister", "I'll take the Oolong Tea")
    assert (turn.awaiting, "address you gave" in turn.reply) == ("approval", True)
    assert shopper.start("A gift for my dad who likes chess, up to $50", "1").awaiting == "address"
    assert shopper.say("same address as last time").awaiting == "approval"


def test_a_total_over_the_budget_and_a_date_past_the_deadline_are_said(shopper, clock):
    shopper.say(OPENING + ", needed by March 8", "I'll take the Oolong Tea")
    clock.advance(days=3)
    reply = shopper.say(ADDRESS).reply
    assert "over your budget of $40" in reply
    assert "after your deadline of March 8" in reply


def test_yes_but_is_not_approval(app, shopper):
    shopper.say(*TO_QUOTE)
    for hedge in (
        "yes, but gift wrap it",
        "yes but can it come sooner?",
        "yes if it arrives tomorrow",
        "yes, but in a nicer box",
        "yes, wait",
        "yes?",
        "ok but not yet",
        "don't order it",
        "yes, but send it to Jo Roe, 9 Oak Avenue, Dayton, OH 45402, USA",
    ):
        shopper.say(hedge)
        assert sold(app) == [], hedge


def test_a_question_leaves_the_quote_open(app, shopper):
    quote = shopper.say(*TO_QUOTE).quote
    assert shopper.say("what do you know about my sister?").awaiting == "approval"
    assert shopper.say("yes").order.quote_id == quote.id


def test_no_goes_back_to_the_list_and_a_later_yes_orders_nothing(app, shopper):
    assert shopper.say(*TO_QUOTE, "no").awaiting == "choice"
    shopper.say("yes")
    assert sold(app) == []


@pytest.mark.parametrize(("price", "total"), [("25.00", 3200), ("10.00", 1580)])
def test_a_changed_price_asks_again(app, shopper, restock, price, total):
    shopper.say(*TO_QUOTE)
    restock(sencha={"price": price})
    turn = shopper.say("yes")
    assert (turn.awaiting, turn.quote.total.amount, sold(app)) == ("approval", total, [])
    assert "price changed" in turn.reply
    shopper.say("yes")
    assert sold(app) == [total]


def test_an_expired_quote_asks_again(app, shopper, clock):
    shopper.say(*TO_QUOTE)
    clock.advance(minutes=31)
    turn = shopper.say("yes")
    assert (turn.awaiting, "expired" in turn.reply, sold(app)) == ("approval", True, [])
    assert shopper.say("yes").order


def test_a_declined_payment_returns_to_choosing(app, shopper, shared):
    shared.wallet.token = DECLINED_TOKEN
    turn = shopper.say(*TO_QUOTE, "yes")
    assert (turn.awaiting, "declined" in turn.reply, turn.order, sold(app)) == ("choice", True, None, [])
    shared.wallet.token = ACCEPTED_TOKEN
    shopper.say(CHOICE, "yes")
    assert sold(app) == [SENCHA_TOTAL]


def test_the_last_one_goes_to_one_shopper_and_the_other_returns_to_choosing(app, new_shopper, restock):
    restock(sencha={"stock": 1})
    quick, slow = new_shopper(), new_shopper()
    slow.say(*TO_QUOTE)
    quick.say(*TO_QUOTE, "yes")
    turn = slow.say("yes")
    assert (turn.awaiting, "sold out" in turn.reply, len(sold(app))) == ("choice", True, 1)
    assert "sencha" not in [suggestion.id for suggestion in turn.suggestions]


def test_an_allergy_told_at_the_quote_stops_the_order(app, shopper, restock):
    restock(sencha={"title": "Sencha Green Tea with Peanuts"})
    turn = shopper.say(*TO_QUOTE, "yes, but she is allergic to peanuts")
    assert (turn.awaiting, turn.selected_id) == ("choice", None)
    shopper.say("yes")
    assert sold(app) == []


def test_a_shop_that_we_cannot_pay_is_handed_over_to(app, shopper, merchant):
    with merchant.without_handlers():
        turn = shopper.say(*TO_QUOTE)
        assert (turn.awaiting, turn.quote, "https://" in turn.reply) == (None, None, True)
        shopper.say("yes")
    assert sold(app) == []


def test_a_second_one_takes_an_explicit_request_and_a_new_quote(app, shopper):
    first = shopper.say(*TO_QUOTE, "yes").order
    for again in ("yes", "order it", CHOICE, "yes"):
        assert "already ordered" in shopper.say(again).reply
    turn = shopper.say("order another one")
    assert (turn.awaiting, turn.quote.id != first.quote_id, len(sold(app))) == ("approval", True, 1)
    assert shopper.say("yes").order.id != first.id
    shopper.say("yes")
    assert sold(app) == [SENCHA_TOTAL, SENCHA_TOTAL]


def test_where_is_my_order_asks_the_merchant(shopper, clock):
    order = shopper.say(*TO_QUOTE, "yes").order
    clock.advance(days=2)
    reply = shopper.start("where is my order?").reply
    assert order.id in reply
    assert "shipped" in reply


@pytest.mark.parametrize("pays", [True, False])
def test_an_unknown_outcome_is_settled_by_asking(app, shopper, merchant, pays):
    shopper.say(*TO_QUOTE)
    with merchant.silent_from_payment(pays=pays):
        turn = shopper.say("yes")
    assert (turn.order, turn.awaiting, "hasn't confirmed" in turn.reply) == (None, None, True)
    turn = shopper.say("where is my order?")
    assert turn.order.id in turn.reply
    assert sold(app) == [SENCHA_TOTAL]


def test_an_unknown_outcome_is_settled_after_the_keys_have_expired(app, shopper, merchant, clock):
    shopper.say(*TO_QUOTE)
    with merchant.silent_from_payment(pays=True):
        shopper.say("yes")
    clock.advance(days=3)
    assert app._services.till.settle_all() == 1
    assert "Ordered:" in shopper.resume().reply
    assert sold(app) == [SENCHA_TOTAL]


def test_nothing_else_is_chosen_while_an_outcome_is_unknown(app, shopper, merchant):
    shopper.say(*TO_QUOTE)
    with merchant.silent_from_payment(pays=True):
        assert shopper.say("yes", "I'll take the Oolong Tea").selected_id == "sencha"
    assert "Ordered: Sencha" in shopper.say("hello").reply


def test_a_card_that_is_too_long_is_taken_off_and_the_purchase_goes_on(shopper):
    words = "Thank you for everything that you did for us this year, and for always being there. " * 3
    assert "too long" in shopper.say(OPENING, CHOICE, f'add a card saying "{words}"', ADDRESS).reply
    turn = shopper.say("order it")
    assert (turn.awaiting, turn.quote.card) == ("approval", None)


def test_turning_to_another_gift_does_not_call_off_an_order_under_way(app, shopper, merchant):
    shopper.say(*TO_QUOTE)
    with merchant.silent_from_payment(pays=False):
        shopper.say("yes")
    shopper.say("Now a gift for my dad who likes chess, up to $50")
    app._services.till.settle_all()
    assert sold(app) == [SENCHA_TOTAL]


def test_cancelling_calls_off_an_order_that_never_reached_the_merchant(app, shopper, merchant):
    shopper.say(*TO_QUOTE)
    with merchant.silent_from_payment(pays=False):
        shopper.say("yes")
    assert shopper.say("cancel the order").awaiting == "choice"
    app._services.till.settle_all()
    assert sold(app) == []


def test_on_waking_it_says_what_changed_while_it_slept(app, new_shopper, restock, clock):
    browsing, chosen, unlucky = new_shopper(), new_shopper(), new_shopper()
    browsing.say(OPENING + ", needed by March 10")
    chosen.say(*TO_QUOTE)
    unlucky.say(OPENING, "I'll take the Oolong Tea")
    stock(app, sencha={"price": "24.00"}, oolong={"stock": 0})
    clock.advance(days=20)
    reply = browsing.resume().reply
    assert all(news in reply for news in ("$20", "$24", "sold out", "March 10, 2026, has passed"))
    turn = chosen.resume()
    assert ("$20" in turn.reply, turn.quote.item_price.amount, turn.awaiting) == (True, 2400, "approval")
    turn = unlucky.resume()
    assert ("sold out" in turn.reply, turn.awaiting) == (True, "choice")
