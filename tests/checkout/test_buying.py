import json
from datetime import date

import pytest

from giftgenius.checkout.payment import DemoPayments
from giftgenius.domain.acp import DECLINED_TOKEN
from giftgenius.domain.errors import NotFoundError
from giftgenius.domain.money import Money
from giftgenius.domain.order import Order, Quote, Refusal, Requote
from giftgenius.domain.reading import Period

NOT_APPROVED = Refusal(reason="not_approved")


@pytest.mark.parametrize(
    ("price", "currency", "shipping", "tax", "total"),
    [
        ("20.00", "USD", 500, 160, 2660),
        ("74.99", "USD", 500, 600, 8599),
        ("75.00", "USD", 0, 600, 8100),
        ("3000", "JPY", 500, 240, 3740),
    ],
)
def test_a_quote_adds_shipping_and_tax(world, price, currency, shipping, tax, total):
    world.sell("kite", price, currency)
    quote = world.till.quote("ann", world.basket())
    assert (quote.item_price, quote.total) == (
        Money.of(price, currency),
        Money(amount=total, currency=currency),
    )
    assert (quote.shipping.amount, quote.tax.amount, quote.other.amount) == (shipping, tax, 0)
    assert quote.arrival == date(2026, 3, 5)
    assert quote.demo


def test_an_approved_quote_becomes_one_order_however_often_it_is_placed(world):
    quote = world.approved()
    order = world.till.place("ann", quote.id)
    assert (order.status, order.total, order.recipient_id) == ("confirmed", quote.total, "mum")
    assert world.till.place("ann", quote.id) == order
    assert world.till.quote("ann", world.basket(thread_id="a fork", gift_wrap=True)) == order
    assert world.till.order_for("ann", "e1") == world.till.cancel("ann", "e1") == order
    assert world.sold() == [2660]


def test_a_second_one_takes_a_new_errand(world):
    first, second = world.buy(), world.buy(errand_id="e2")
    assert world.till.orders("ann") == [second, first]
    assert world.sold() == [2660, 2660]


def test_nothing_is_ordered_without_approval(world):
    quote = world.till.quote("ann", world.basket())
    assert world.till.place("ann", quote.id) == NOT_APPROVED
    assert world.line.sent("complete") == []


def test_another_user_can_do_nothing_with_a_quote_or_an_order(world):
    quote = world.approved()
    assert world.till.get_quote("bob", quote.id) is None
    assert not world.till.approve("bob", quote.id, turn_id="yes")
    assert world.till.place("bob", quote.id) == NOT_APPROVED
    assert world.till.cancel("bob", "e1") is None
    order = world.till.place("ann", quote.id)
    assert (world.till.orders("bob"), world.till.order_for("bob", "e1")) == ([], None)
    for call in (world.till.status, world.till.audit):
        with pytest.raises(NotFoundError):
            call("bob", order.id)


def test_the_same_basket_keeps_its_quote(world):
    assert world.till.quote("ann", world.basket()) == world.till.quote("ann", world.basket())
    assert len(world.line.sent("create")) == 1


def test_a_new_quote_voids_the_approval_of_the_last(world):
    old = world.approved()
    new = world.till.quote("ann", world.basket(gift_wrap=True, card="Happy day"))
    assert not world.till.approve("ann", old.id, turn_id="again")
    assert world.till.place("ann", old.id) == world.till.place("ann", new.id) == NOT_APPROVED
    notes = json.loads(world.line.sent("create")[1].content)["order_notes"]
    assert notes == "Please gift wrap.\nGift card message: Happy day"


@pytest.mark.parametrize("price", ["25.00", "15.00"])
def test_a_changed_price_asks_again(world, price):
    quote = world.approved()
    world.sell("kite", price)
    again = world.till.place("ann", quote.id)
    assert (again.reason, again.quote.item_price) == ("price_changed", Money.of(price, "USD"))
    assert world.till.place("ann", quote.id) == again
    assert not world.till.approve("ann", again.quote.id, turn_id=f"yes to {quote.id}")
    assert world.till.place("ann", again.quote.id) == NOT_APPROVED
    assert world.till.approve("ann", again.quote.id, turn_id="a second yes")
    assert world.till.place("ann", again.quote.id).total == again.quote.total
    assert world.sold() == [again.quote.total.amount]


def test_a_price_that_changes_during_payment_is_not_charged(world):
    def raise_price(request, forward):
        world.sell("kite", "30.00")
        world.client.retrieve(request.url.path.split("/")[2])
        return forward(request)

    world.line.faults["complete"] = raise_price
    assert isinstance(world.buy(), Requote)
    assert world.sold() == []


def test_a_yes_that_came_too_late_cannot_be_replayed_on_the_next_quote(world):
    quote = world.till.quote("ann", world.basket())
    world.clock.advance(minutes=30)
    assert not world.till.approve("ann", quote.id, turn_id="late")
    again = world.till.place("ann", quote.id)
    assert again.reason == "expired"
    assert not world.till.approve("ann", again.quote.id, turn_id="late")
    assert world.sold() == []


def test_a_canceled_quote_cannot_be_placed(world):
    quote = world.approved()
    assert world.till.cancel("ann", "e1") is None
    assert world.till.place("ann", quote.id) == NOT_APPROVED


def test_a_declined_payment_frees_the_errand(world):
    quote = world.approved()
    declined = world.new_till(DemoPayments(DECLINED_TOKEN)).place("ann", quote.id)
    assert declined == world.till.place("ann", quote.id) == Refusal(reason="declined")
    assert isinstance(world.buy(), Order)
    assert world.sold() == [2660]


def test_stock_runs_down_until_the_catalog_gives_a_new_figure(world):
    world.sell("kite", "20.00", stock=1)
    slower = world.approved("bob")
    world.buy()
    assert world.till.place("bob", slower.id) == Refusal(reason="sold_out")
    world.sell("kite", "21.00", stock=1)
    assert world.till.quote("bob", world.basket()) == Refusal(reason="sold_out")
    world.sell("kite", "20.00", stock=2)
    assert [type(world.buy("bob", errand_id=errand)) for errand in "ab"] == [Order, Order]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"item": "unheard of"}, "sold_out"),
        ({"address_ref": "tokyo"}, "not_deliverable"),
        ({"address_ref": "nowhere"}, "bad_address"),
        ({"address_ref": "erased"}, "bad_address"),
        ({"card": "あ" * 201}, "card_too_long"),
    ],
)
def test_a_refusal_names_its_cause(world, fields, reason):
    world.sell("kite", "20.00", regions=("US",))
    assert isinstance(world.till.quote("ann", world.basket(card="あ" * 200)), Quote)
    assert world.till.quote("ann", world.basket(**fields)) == Refusal(reason=reason)


def test_orders_are_found_by_recipient_and_period(world):
    march = world.buy()
    world.clock.advance(days=30)
    april = world.buy(errand_id="e2", recipient_id="dad")
    assert world.till.orders("ann", recipient_id="dad") == [april]
    assert world.till.orders("ann", period=Period(start=date(2026, 3, 1), end=date(2026, 3, 2))) == [march]
    world.till.reassign("ann", "dad", "mum")
    assert len(world.till.orders("ann", recipient_id="mum")) == 2
