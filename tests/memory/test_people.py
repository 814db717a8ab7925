import pytest

import giftgenius


def test_mum_my_mother_and_haha_are_one_person_and_a_mother_in_law_another(shopper):
    for text in (
        "Mum likes tea",
        "My mother likes jazz",
        "母は園芸が好きです",
        "My mother-in-law likes golf",
    ):
        shopper.start(text)
    interests = {person.recipient_type: person.interests for person in shopper.recipients()}
    assert interests == {"mother": ["tea", "jazz", "園芸"], "mother-in-law": ["golf"]}


def test_my_friend_gets_a_question_when_there_are_two(shopper):
    shopper.start("A gift for my friend Anna who likes yoga, $40")
    shopper.start("A gift for my friend Tom who likes coffee, $30")
    asked = shopper.start("Something for my friend")
    assert (asked.awaiting, len(asked.options), asked.suggestions) == ("details", 2, [])
    turn = shopper.say("Anna")
    assert (turn.recipient.interests, turn.budget.max, turn.awaiting) == (["yoga"], 4000, "choice")


def test_a_sisters_son_is_found_as_a_nephew_and_through_her(app, shopper):
    shopper.start("My sister's son Leo loves dinosaurs")
    shopper.start("My dad loves trains")
    assert "dinosaurs" in shopper.start("What do you know about my nephew?").reply
    assert "dinosaurs" in app.memory.search(shopper.user_id, "my sister", k=1)[0].text


def test_a_known_taste_tells_two_friends_apart_in_a_request_but_not_in_news(shopper):
    shopper.start("My friend Anna likes yoga")
    shopper.start("My friend Tom likes coffee")
    assert shopper.start("A gift for my friend who likes yoga, $40").recipient.interests == ["yoga"]
    assert shopper.turn.awaiting == "choice"
    assert len(shopper.start("My friend is mad about yoga").options) == 2
    assert shopper.say("Tom").recipient.interests == ["coffee", "yoga"]


def test_a_taste_that_turned_has_one_present_and_a_past(shopper, clock):
    shopper.start("My dad loves golf and jazz")
    clock.advance(days=400)
    shopper.start("Dad hates golf now")
    (dad,) = shopper.recipients()
    assert (dad.interests, dad.dislikes) == (["jazz"], ["golf"])
    assert "Likes golf" in shopper.start("What did Dad like last year?").reply


def test_an_allergy_is_lifted_only_on_confirmation(shopper):
    shopper.say("My mum likes baking. She is allergic to nuts.", "She isn't allergic to nuts after all")
    assert shopper.say("cheaper please").recipient.allergies == ["nuts"]
    assert shopper.say("She isn't allergic to nuts after all", "yes").recipient.allergies == []


def test_repeats_small_talk_and_the_agents_words_add_no_facts(app, shopper):
    for text in ("My mum loves tea", "Mum loves tea!", "My mother really likes tea"):
        shopper.start(text, "$30", "lovely weather today", "thanks")
    assert [fact.value for fact in app._people.facts(shopper.user_id, past=True)] == ["tea"]
    report = app._services.metrics.report(shopper.user_id)
    assert (report.facts_repeated, report.contradictions, report.questions_repeated) == (2, 0, 0)


def test_what_is_said_for_one_gift_does_not_last(shopper):
    turn = shopper.say("A gift for my dad who likes cooking, $40", "No books this time")
    assert (turn.recipient.dislikes, shopper.recipients()[0].dislikes) == (["books"], [])


def test_news_is_noted_without_a_list_of_gifts(shopper):
    shopper.start("A gift for my friend Tom who likes coffee, $30")
    turn = shopper.start("Tom moved to Leeds")
    assert (turn.suggestions, turn.awaiting) == ([], None)
    assert "Leeds" in shopper.say("Where does Tom live?").reply
    assert shopper.say("ok, show me some ideas").suggestions


def test_what_was_never_said_is_not_known(shopper):
    shopper.start("My dad loves golf")
    assert "I don't know" in shopper.start("What is my dad's favourite colour?").reply


def test_a_corrected_fact_keeps_its_past(app, shopper, clock):
    shopper.say("My dad loves golf")
    clock.advance(days=1)
    (fact,) = app._people.facts(shopper.user_id)
    app._people.correct(shopper.user_id, fact.id, "tennis")
    facts = app._people.facts(shopper.user_id, past=True)
    assert [(fact.value, fact.status) for fact in facts] == [("golf", "replaced"), ("tennis", "current")]
    assert shopper.recipients()[0].interests == ["tennis"]


def test_merged_people_are_one_under_either_name(app, shopper):
    shopper.start("My friend Bob likes chess")
    shopper.start("My colleague Robert is allergic to nuts")
    robert, bob = shopper.recipients()
    app._people.merge(shopper.user_id, bob.id, robert.id)
    found = shopper.start("A gift for Robert, $30").recipient
    assert (found.id, found.interests, found.allergies) == (bob.id, ["chess"], ["nuts"])


def test_another_users_recipient_cannot_be_read_or_changed(app, shopper):
    shopper.say("My dad loves golf")
    (fact,), people = app._people.facts(shopper.user_id), app._people
    dad = fact.recipient_id
    for attempt in (
        lambda: people.facts("other", dad),
        lambda: people.correct("other", fact.id, "tennis"),
        lambda: people.rename("other", dad, "Al"),
        lambda: people.merge("other", dad, dad),
        lambda: people.wishlist("other", dad),
        lambda: people.unwish("other", dad, "any"),
    ):
        with pytest.raises(giftgenius.NotFoundError):
            attempt()


def test_an_allergen_in_an_unread_sentence_gets_a_question(shopper):
    shopper.start("My brother likes cooking")
    assert "allergic to sesame?" in shopper.start("My brother and sesame, well, that is a long story").reply
    assert shopper.say("yes").recipient.allergies == ["sesame"]


def test_an_interest_in_an_unread_sentence_gets_a_question(shopper):
    shopper.start("My brother likes chess and cooking")
    assert shopper.start("The less said about my brother and chess the better").awaiting == "details"
    assert shopper.say("yes").recipient.interests == ["cooking"]


def test_small_talk_about_somebody_known_begins_no_gift(shopper):
    shopper.start("My brother likes cooking")
    assert shopper.start("I bumped into my brother at the station").awaiting is None


def test_a_guess_against_an_old_statement_gets_a_question(shopper, clock):
    shopper.start("My dad loves golf")
    assert shopper.start("I think my dad might hate golf").recipient.interests == ["golf"]
    clock.advance(days=400)
    assert shopper.start("I think my dad might hate golf", "yes").recipient.dislikes == ["golf"]


def test_the_old_name_still_finds_somebody_renamed(app, shopper):
    robert = shopper.say("My friend Robert is allergic to nuts").recipient
    app._people.rename(shopper.user_id, robert.id, "Bob")
    assert shopper.start("A gift for Robert").recipient.allergies == ["nuts"]


def test_a_new_name_may_belong_to_the_unnamed_colleague_with_the_allergy(new_shopper):
    for answer, allergies in (("yes", ["eggs"]), ("no", [])):
        shopper = new_shopper()
        shopper.start("My colleague is allergic to eggs")
        assert (
            shopper.start("A gift for my colleague Priya, who likes baking", answer).recipient.allergies
            == allergies
        )


@pytest.mark.parametrize(
    ("met", "again"),
    [
        (
            "My friend Priya is allergic to sesame. She likes jazz",
            "Priya has a new flat. She likes chess now",
        ),
        ("My friend Tom is allergic to sesame. He likes jazz", "Tom has a new flat. He likes chess now"),
        (
            "My colleague is allergic to sesame. She likes jazz",
            "A gift for my colleague. She likes jazz and chess",
        ),
    ],
)
def test_the_same_pronoun_as_before_meets_the_same_person(shopper, met, again):
    shopper.start(met)
    shopper.start(again)
    assert [(p.allergies, p.interests) for p in shopper.recipients()] == [(["sesame"], ["jazz", "chess"])]


def test_a_known_name_with_the_other_pronoun_is_asked_about(shopper):
    shopper.start("My friend Sam is allergic to sesame. She likes jazz")
    assert "same person" in shopper.start("A gift for my friend Sam. He likes chess, $40").reply
    assert shopper.say("yes").recipient.allergies == ["sesame"]
    assert len(shopper.recipients()) == 1


def test_a_relative_and_a_name_met_apart_become_one_when_said_together(shopper):
    shopper.start("My brother is allergic to peanuts")
    shopper.start("Robert likes chess")
    turn = shopper.start("A gift for my brother Robert, $40")
    assert (turn.recipient.allergies, turn.recipient.interests) == (["peanuts"], ["chess"])
    assert len(shopper.recipients()) == 1


def test_a_latin_name_typed_in_lower_case_among_japanese_is_the_same_person(shopper):
    shopper.start("兄のWilliamはチェスが好きです")
    shopper.start("williamの興味はチェスから釣りに移ったみたいです")
    assert [person.interests for person in shopper.recipients()] == [["釣り"]]


@pytest.mark.parametrize(
    ("answer", "chooses"),
    [
        ("The person at number 2", True),
        ("that'd be the second one", True),
        ("not 2", False),
        ("I meant someone else", False),
    ],
)
def test_any_short_answer_with_one_number_says_which_person(shopper, answer, chooses):
    shopper.start("My friend Anna likes yoga")
    shopper.start("My friend Tom likes coffee")
    second = shopper.start("Something for my friend").options[1]
    met = shopper.say(answer).recipient
    assert bool(met and met.interests and met.interests[0] in second) == chooses


@pytest.mark.parametrize(("answer", "allergies", "people"), [("yes", ["peanuts"], 1), ("no", [], 2)])
def test_a_new_name_once_said_of_somebody_is_asked_about_once(shopper, answer, allergies, people):
    shopper.start("My brother Robert is allergic to peanuts")
    shopper.start("My brother signs all his cards with a big Bobcat these days")
    assert "same person" in shopper.start("A gift for Bobcat, $40").reply
    shopper.say(answer)
    turn = shopper.start("Something for Bobcat, $40")
    assert ("same person" in turn.reply, turn.recipient.allergies) == (False, allergies)
    assert len(shopper.recipients()) == people


@pytest.mark.parametrize(
    "question", ["What did Dad like before?", "what did dad use to like", "父は以前何が好きでしたか"]
)
def test_a_former_taste_is_found_without_a_date(shopper, clock, question):
    shopper.start("Dad likes golf")
    clock.advance(days=400)
    shopper.start("Dad has given up golf and loves chess now")
    assert "golf" not in shopper.start("What does Dad like?").reply
    assert "golf" in shopper.start(question).reply


def test_a_japanese_word_for_a_relative_leaves_a_sentence_english(shopper):
    shopper.start("My mother-in-law likes golf")
    shopper.start("Mum likes jazz")
    turn = shopper.start("I need a gift for お母さん")
    assert (turn.locale, turn.recipient.interests) == ("en", ["jazz"])
    known = shopper.start("What do you know about 母?").reply
    assert "jazz" in known and "golf" not in known


@pytest.mark.parametrize(
    ("text", "is_asked"),
    [
        ("My dad is a golf nut", False),
        ("Dad's nuts about chess", False),
        ("Dad is the big cheese and likes sailing", False),
        ("Dad is a golf nut. Then there is the nut thing", True),
        ("Dad likes golf. Then there is the nut thing", True),
    ],
)
def test_a_saying_that_names_a_food_raises_no_doubt_of_an_allergy(shopper, text, is_asked):
    assert ("allergic" in shopper.start(text).reply) == is_asked


def test_a_sisters_boy_is_her_son_and_a_nephew(shopper):
    shopper.start("My sister's boy loves dinosaurs")
    assert "dinosaurs" in shopper.start("What does my nephew like?").reply
    assert "dinosaurs" in shopper.start("What does my sister's son like?").reply
    assert "dinosaurs" not in shopper.start("What does my niece like?").reply


def test_asking_who_is_on_the_team_makes_no_recipient_of_it(shopper):
    shopper.start("Ken is on my team, he likes espresso")
    assert "Ken" in shopper.start("who's on my team?").reply
    shopper.start("Ken's actually spelled Kenn")
    assert [person.name for person in shopper.recipients()] == ["Kenn"]


@pytest.mark.parametrize(
    ("answer", "interests"),
    [
        ("その中なら2番です。", ["coffee"]),
        ("もちろん１番！", ["yoga"]),
        ("naturally that would have to be 2", ["coffee"]),
        ("Ah, 1 of course.", ["yoga"]),
        ("uh the 2 the number 2", ["coffee"]),
        ("hang on 2 secs", None),
        ("I have 2 of them", None),
        ("2人います", None),
        ("2番ではないです", None),
        ("it would have to be 7", None),
    ],
)
def test_a_lone_number_in_unread_words_says_who_is_meant(shopper, answer, interests):
    shopper.start("A gift for my friend Anna who likes yoga, $40")
    shopper.start("A gift for my friend Tom who likes coffee, $30")
    shopper.start("Something for my friend")
    turn = shopper.say(answer)
    assert (turn.recipient.interests if turn.suggestions else None) == interests


@pytest.mark.parametrize(
    ("known", "news", "answer"),
    [
        (["My friend Ken likes golf", "My colleague Ken likes jazz"], "Ken likes chess", "someone else"),
        (["My friend Ken likes golf", "My colleague Ken likes jazz"], "Ken likes chess", "neither of them"),
        (["友人の健さんはゴルフが好き", "同僚の健さんはジャズが好き"], "健さんはchessが好き", "別の人です"),
        (["My friend Alex likes golf, he is 40"], "Alex likes chess, she is 30", "no"),
    ],
)
def test_somebody_who_is_none_of_their_namesakes_is_met_as_a_new_person(shopper, known, news, answer):
    for text in known:
        shopper.start(text)
    assert shopper.start(news).awaiting == "details"
    assert shopper.say(answer).recipient.interests == ["chess"]
    assert [len(person.interests) for person in shopper.recipients()] == [1] * (len(known) + 1)


def test_news_is_not_lost_in_silence_when_the_question_of_whose_it_is_goes_unanswered(shopper):
    shopper.start("My friend Ken likes golf")
    shopper.start("My colleague Ken likes jazz")
    shopper.start("Ken is allergic to peanuts")
    assert "haven't noted" in shopper.say("A gift for Mum, who likes tea").reply
    assert not any(person.allergies for person in shopper.recipients())


@pytest.mark.parametrize("answer", ["I had my brother Robert in mind", "Let's start with my brother Robert"])
def test_the_only_person_in_an_answer_is_whom_the_gift_is_for(shopper, answer):
    shopper.start("My brother Robert likes golf")
    shopper.start("I need a gift")
    assert shopper.say(answer).recipient.interests == ["golf"]


def test_a_liking_does_not_single_out_the_namesake_who_hates_it(shopper):
    shopper.start("My friend Ken hates camping")
    shopper.start("My colleague Ken likes jazz")
    assert len(shopper.start("A gift for Ken, who loves camping").options) == 2
