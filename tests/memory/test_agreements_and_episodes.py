import pytest

ADDRESS = "Ann Lee, 12 Oak Street, Portland, OR 97205"


def test_a_standing_ceiling_holds_in_later_conversations_until_revoked(shopper, clock):
    shopper.start("Never go above $25")
    clock.advance(days=300)
    asked = shopper.start("A gift for my dad who likes coffee, up to $90")
    assert (asked.awaiting, asked.suggestions) == ("details", [])
    assert max(s.price.amount for s in shopper.say("no").suggestions) <= 2500
    assert max(s.price.amount for s in shopper.say("Drop the $25 rule").suggestions) > 2500


def test_setting_an_agreement_aside_lasts_for_one_gift(shopper):
    shopper.start("No alcohol for anyone, ever")
    assert shopper.start("A gift for my uncle who loves whisky, up to $100").suggestions == []
    (malt,) = [s for s in shopper.say("yes").suggestions if "Single Malt" in s.title]
    assert malt.id not in [s.id for s in shopper.start("Another gift for my uncle").suggestions]


@pytest.mark.parametrize(
    ("answer", "is_set_aside"),
    [
        ("just this once", True),
        ("OK, make an exception for this gift", True),
        ("例外にしてください", True),
        ("keep the rule", False),
        ("don't make an exception", False),
        ("not even just this once", False),
        ("ルールはそのままで", False),
    ],
)
def test_an_answer_about_an_agreement_needs_no_yes_or_no(shopper, answer, is_set_aside):
    shopper.start("Never go above $25")
    shopper.start("A gift for my dad who likes coffee, up to $90")
    assert (max(s.price.amount for s in shopper.say(answer).suggestions) > 2500) == is_set_aside


def test_the_agreed_language_holds_whatever_the_shopper_writes_in(shopper):
    shopper.start("Always reply in Japanese")
    assert shopper.start("A gift for my dad who likes coffee, up to $40").locale == "ja"


def test_always_gift_wrap_reaches_the_quote(shopper):
    shopper.start("Always gift-wrap")
    assert shopper.start("A gift for my dad who likes board games, $40", "1", ADDRESS).quote.gift_wrap


def test_a_decision_keeps_its_reason(shopper, clock):
    shopper.say("A gift for my dad who likes coffee, $40", "The cheapest, because the other was sold out")
    clock.advance(days=90)
    assert "because the other was sold out" in shopper.start("Why did I choose that for Dad?").reply


@pytest.mark.parametrize(
    ("choice", "question", "reason"),
    [
        ("The cheapest, since I'm broke", "why did I pick that for Dad?", "I'm broke"),
        ("2, because it travels well", "Why did I go for that one again?", "it travels well"),
        ("2番で。今月ピンチなので", "なんであれを選んだんだっけ？", "今月ピンチなので"),
    ],
)
def test_why_that_means_the_latest_choice_in_any_words(shopper, clock, choice, question, reason):
    shopper.start("A gift for my dad who likes board games, $40", "1, because it is pretty")
    clock.advance(days=90)
    shopper.start("Something for Dad, he likes coffee, $40", choice)
    clock.advance(days=90)
    reply = shopper.start(question).reply
    assert reason in reply and "pretty" not in reply


def test_a_rule_about_wrapping_also_holds_for_the_order_in_hand(shopper):
    shopper.start("A gift for my dad who likes board games, $40", "1", ADDRESS)
    assert shopper.say("ラッピングしてください").quote.gift_wrap
    assert not shopper.say("ラッピングはもういらない").quote.gift_wrap
    assert shopper.say("Always gift-wrap").quote.gift_wrap


def test_an_order_number_answers_that_order_tomorrow(connect, new_shopper, clock, unused_port):
    today = new_shopper(connect())
    today.say("My order number is A-1042")
    clock.advance(days=1)
    tomorrow = new_shopper(connect(redis_url=f"redis://127.0.0.1:{unused_port}"), today.user_id)
    assert "A-1042" in tomorrow.say("Where is that order?").reply


def test_a_gift_is_recalled_by_month_and_not_offered_again(shopper, clock):
    order = shopper.say("A gift for my dad who likes board games, $40", "1", ADDRESS, "yes").order
    clock.advance(days=200)
    assert order.title in shopper.start("What did I buy in March?").reply
    assert order.title not in shopper.start("What did I buy in July?").reply
    assert shopper.start("Dad loved it").suggestions == []
    suggestions = shopper.start("Another gift for Dad").suggestions
    assert suggestions and order.product_id not in [s.id for s in suggestions]


def test_a_favourite_comes_back_once_for_each_time_that_it_went_down_well(shopper, clock):
    def offered():
        clock.advance(days=100)
        return [each.title for each in shopper.start("A gift for my dad, $40").suggestions]

    title = shopper.say("A gift for my dad who likes chocolate, $40", "1", ADDRESS, "yes").order.title
    shopper.start("Dad loved it")
    assert title in offered()
    assert shopper.say(title, "yes").order.title == title
    assert title not in offered()
    shopper.start("Dad loved it")
    assert title in offered()


def test_a_wishlist_outlives_its_conversation(shopper):
    second = shopper.say("A gift for my dad who likes coffee, $40").suggestions[1]
    shopper.say("Save the second one to his wishlist")
    assert second.title in shopper.start("Show me Dad's wishlist").reply
    shopper.say("Remove the first one from Dad's wishlist")
    assert shopper.recipients()[0].wishlist == []


def test_an_address_outlives_a_quote_that_was_not_taken(shopper):
    shopper.start("A gift for my dad who likes board games, $40", "1", ADDRESS, "no")
    assert shopper.start("Something for Dad", "1").awaiting == "approval"
    assert shopper.start("A gift for my mum who likes board games, $40", "1").awaiting == "address"
