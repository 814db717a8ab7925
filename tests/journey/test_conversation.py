"""Careless shoppers: short answers, detours and changes of mind never end in a dead end."""

import pytest

SISTER = "A gift for my sister, up to $40. She likes yoga and cats."


def ids(turn):
    return [suggestion.id for suggestion in turn.suggestions]


def delivery_address(shopper):
    app = shopper.app
    state = app.graph.get_state({"configurable": {"thread_id": shopper.thread_id}}).values
    reference = state["purchase"]["address_ref"]
    details = app.export(shopper.user_id)["contact_details"]
    return next(detail["address"] for detail in details if detail["reference"] == reference)


@pytest.mark.parametrize(
    ("lines", "name", "postcode"),
    [
        (["Mary Smith", "45 Oak Avenue", "Austin TX 78701"], "Mary Smith", "78701"),
        (["佐藤太郎", "530-0001", "大阪市北区梅田1-1-1"], "佐藤太郎", "530-0001"),
    ],
)
def test_an_address_may_come_a_line_at_a_time(shopper, lines, name, postcode):
    assert shopper.say(SISTER, "1", *lines).awaiting == "approval"
    address = delivery_address(shopper)
    assert (address["name"], address["postal_code"]) == (name, postcode)
    assert address["line_one"]


def test_the_name_before_an_unasked_address_is_no_wish(shopper):
    before = ids(shopper.say(SISTER))
    assert ids(shopper.say("jane doe, 12 elm st, portland or 97205")) == before
    assert shopper.say("1").awaiting == "approval"
    assert delivery_address(shopper)["name"] == "jane doe"


def test_the_answer_to_which_one_completes_the_request_and_buys_nothing(shopper):
    before = ids(shopper.say(SISTER))
    turn = shopper.say("save it to the wishlist", "2")
    assert turn.awaiting == "choice"
    assert "saved" in turn.reply
    assert "Which one" in shopper.say("show me the list again", "I don't like it").reply
    turn = shopper.say("the first")
    assert turn.awaiting == "choice"
    assert before[0] not in ids(turn)
    assert shopper.say("I don't like it", "I'll take the first").step == "finalizing"


def test_a_bare_yes_or_no_to_a_list_is_understood(shopper):
    shopper.say(SISTER)
    assert "Which one" in shopper.say("yes").reply
    assert "show more" in shopper.say("no").reply
    assert len(ids(shopper.start("A telescope for my boss, up to $200"))) == 1
    assert shopper.say("yes").awaiting == "address"


@pytest.mark.parametrize("answer", ["surprise me", "ok"])
def test_the_way_out_that_is_offered_when_nothing_fits_leads_out(shopper, answer):
    assert "surprise me" in shopper.say("A telescope for my boss, under $20").reply
    assert ids(shopper.say(answer))


def test_cheaper_narrows_the_list_and_not_the_budget(shopper):
    dearest = max(shopper.say(SISTER).suggestions, key=lambda suggestion: suggestion.price.amount)
    assert dearest.id not in ids(shopper.say("cheaper"))
    turn = shopper.say("1", "Jo Lee, 1 High St, Seattle, WA 98101")
    assert turn.awaiting == "approval"
    assert "over your budget" not in turn.reply
    assert f"Good choice: {dearest.title}" in shopper.say(f"I'll take the {dearest.title}").reply


def test_coming_back_to_a_question_does_not_skip_it(shopper):
    question = shopper.say("A gift for my aunt").reply
    assert question in shopper.resume().reply
    assert question in shopper.say("She likes jazz", "undo").reply


def test_choosing_with_no_list_keeps_the_open_question(shopper):
    assert shopper.say("order it").reply == "There is no list to choose from yet.\n\nWho is the gift for?"
    reply = shopper.say("my aunt", "I'll take number 2").reply
    assert "no list" in reply
    assert "Who is the gift for" not in reply
    assert "likes jazz" in shopper.say("jazz").reply


def test_correcting_who_it_is_for_keeps_the_budget(shopper):
    turn = shopper.say(SISTER, "actually it's for my aunt", "she likes tea")
    assert "for your aunt, up to $40" in turn.reply
    assert "The budget for your aunt is up to $40" in shopper.say("whats my budget").reply
    assert "$40までとうかがって" in shopper.say("予算いくらだっけ").reply


def test_undoing_an_exception_to_a_rule_keeps_what_was_told_before_it(shopper):
    shopper.say("Never go above $60", "A present for my wife, $100, she likes jewelry", "yes")
    turn = shopper.say("undo")
    assert "for your wife, up to $60" in turn.reply
    assert "withdrawn" not in turn.reply


def test_detours_are_not_nagged(shopper):
    shopper.say(SISTER)
    replies = [shopper.say(text).reply for text in ("tell me more about 1", "why the second?", "bye")]
    assert ["still open" in reply for reply in replies] == [True, False, False]
    assert "Goodbye" in replies[-1]


def test_the_only_idea_outlasts_cheaper_and_its_size_and_address_can_change(shopper):
    only = ids(shopper.say("A t-shirt for my brother, under $40"))
    turn = shopper.say("cheaper")
    assert "nothing cheaper" in turn.reply
    assert ids(turn) == only
    shopper.say("1", "large", "Bob Ray, 1 High St, Seattle, WA 98101")
    assert shopper.say("different size").awaiting == "variant"
    assert shopper.say("yes").order is None
    assert "(S)" in shopper.say("small").reply
    turn = shopper.say("yes but send it to Bob Ray, 9 Pine Rd, Denver, CO 80202")
    assert "that address instead" in turn.reply
    assert turn.awaiting == "approval"


def test_a_wishlist_can_be_ordered_from_later_within_that_persons_limits(shopper):
    first, second = shopper.say(SISTER).suggestions[:2]
    shopper.say("save the first for later", "save the second for later", "she hates mugs")
    assert "Mug" in first.title
    assert "you ruled out" in shopper.start("show my wishlist", "order the first one").reply
    assert f"Good choice: {second.title}" in shopper.start("show my wishlist", "2").reply


def test_forgetting_a_recipient_takes_the_pieces_of_their_address(shopper):
    shopper.say(SISTER, "1", "Mary Smith", "45 Oak Avenue", "Austin TX 78701")
    shopper.start("forget my sister")
    assert shopper.app.export(shopper.user_id)["contact_details"] == []


@pytest.mark.parametrize(
    ("first", "second", "request_", "yes"),
    [
        ("My boyfriend likes golf", SISTER, "I broke up with my boyfriend so forget him", "yes"),
        (
            "彼氏はゴルフが好きです",
            "姉へのプレゼント、ヨガが好き、5000円",
            "彼氏とは別れたので、彼のことは忘れて",
            "はい",
        ),
    ],
)
def test_forget_him_asks_first_and_means_whoever_was_spoken_of(shopper, first, second, request_, yes):
    shopper.say(first)
    shopper.start(second, request_)
    assert len(shopper.recipients()) == 2
    shopper.say(yes)
    assert [person.recipient_type for person in shopper.recipients()] == ["sister"]


def test_forget_her_forgets_nobody_without_a_yes(shopper):
    assert "your sister" in shopper.say(SISTER, "forget her").reply
    shopper.say("no")
    assert [person.interests for person in shopper.recipients()] == [["yoga", "cats"]]


@pytest.mark.parametrize(("answer", "allergies"), [("yes", [["dairy"]]), ("no", [[], ["dairy"]])])
def test_a_new_name_in_the_middle_of_a_gift_may_be_the_recipients(shopper, answer, allergies):
    turn = shopper.say("For my nephew, 8, who loves chocolate, $30", "Leo has a dairy allergy")
    assert turn.awaiting == "details"
    shopper.say(answer)
    assert sorted(person.allergies for person in shopper.recipients()) == allergies


def test_two_couples_are_not_taken_for_one(shopper):
    shopper.start("Tom and Amy are allergic to nuts")
    assert shopper.start("My sister and her husband love jazz").awaiting == "details"
    shopper.say("no")
    shopper.start("Tom and Amy love golf")
    held = [(person.allergies, person.interests) for person in shopper.recipients()]
    assert sorted(held) == [([], ["jazz"]), (["nuts"], ["golf"])]


@pytest.mark.parametrize(
    ("told", "asked"),
    [
        ("My mom is allergic to nuts", "A gift for my parents, who love snacks, $50"),
        ("My parents are allergic to nuts", "A gift for my dad, who loves snacks, $50"),
        ("My son is allergic to nuts", "A gift for the kids, who love snacks, $50"),
        ("My sister is allergic to nuts", "A gift for my sister and her husband, who love snacks, $50"),
        ("My friend Amy is allergic to nuts", "A gift for Tom and Amy, who love snacks, $50"),
        ("Tom and Amy are allergic to nuts", "A gift for Amy, who loves snacks, $50"),
        ("Mum and Dad are both allergic to nuts", "A gift for my dad, who loves snacks, $50"),
        ("My brother and my sister are allergic to nuts", "A gift for my brother, who loves snacks, $50"),
        ("兄も姉もナッツアレルギーです", "兄へのプレゼント、おつまみが好き、8000円"),
        ("健さんと美咲さんはナッツアレルギーです", "健さんへのプレゼント、おつまみが好き、8000円"),
        ("母はナッツアレルギーです", "両親へのプレゼント、おつまみが好き、8000円"),
        ("姉はナッツアレルギーです", "姉夫婦へのプレゼント、おつまみが好き、8000円"),
    ],
)
def test_a_group_and_its_members_keep_each_others_allergies(shopper, told, asked):
    assert "smoked-nuts" in ids(shopper.say(asked))
    shopper.start(told)
    turn = shopper.start(asked)
    assert turn.suggestions
    assert "smoked-nuts" not in ids(turn)


def test_her_husband_is_not_the_shoppers_own(shopper):
    shopper.say("My husband is allergic to nuts")
    assert "nuts" not in shopper.start("A gift for my sister and her husband, who like tea, $50").reply


def test_she_in_a_command_is_whoever_the_message_names(shopper):
    shopper.say(SISTER, "my mom hates pottery, forget that she likes yoga")
    assert ["yoga", "cats"] in [person.interests for person in shopper.recipients()]


@pytest.mark.parametrize(("before", "now"), [("girlfriend", "wife"), ("husband", "partner")])
def test_a_partner_under_a_new_word_is_asked_about_once(shopper, before, now):
    shopper.say(f"My {before} is allergic to nuts")
    request = "A gift for my {}, who loves snacks, $50"
    assert not shopper.start(request.format(now)).suggestions
    for turn in (shopper.say("yes"), *(shopper.start(request.format(word)) for word in (now, before))):
        assert turn.suggestions
        assert (turn.recipient.recipient_type, turn.recipient.allergies) == (now, ["nuts"])
