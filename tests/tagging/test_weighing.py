"""What holds however wrong the tagger is."""

from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from giftgenius.language.tagging.labels import LABELS, PURPOSES
from giftgenius.language.tagging.reader import SecondReader
from giftgenius.language.tagging.tagger import Span, Tagged
from giftgenius.nodes.steps.guessing import Background
from tests.english.gist import gist, staged

seeded = settings(max_examples=150, derandomize=True, deadline=None)


def taggings(text):
    span = st.builds(
        Span, st.sampled_from(LABELS[1:]), st.sampled_from(text.split()), st.just(1), st.just(())
    )
    spans = st.lists(span, max_size=3).map(tuple)
    return st.builds(Tagged, st.sampled_from(PURPOSES), st.just(1), spans, chances=st.just(()))


def reread(rules, line, tagged):
    text, situation = staged(line)
    reader = SecondReader(rules, SimpleNamespace(tag=lambda _: tagged))
    return reader.read(text, situation, lambda _: Background())


@pytest.mark.parametrize("line", ["Dad is allergic to peanuts", "confirm> Dad can't have peanuts"])
@seeded
@given(data=st.data())
def test_an_allergy_that_the_rules_read_is_kept(rules, line, data):
    reading = reread(rules, line, data.draw(taggings(staged(line)[0])))
    assert ("allergy", "peanuts", False) in {(c.kind, c.value, c.ended) for c in reading.claims}


@pytest.mark.parametrize("line", ["Dad hates candles", "Dad doesn't like candles eather"])
@seeded
@given(data=st.data())
def test_a_dislike_never_becomes_a_liking(rules, line, data):
    reading = reread(rules, line, data.draw(taggings(line)))
    assert ("likes", "candles") not in {(claim.kind, claim.value) for claim in reading.claims}


@pytest.mark.parametrize(
    "line", ["approval> hmm perhaps so", "address> up the road", "forget Ken", "choice> order number 2"]
)
@seeded
@given(data=st.data())
def test_a_checkout_or_a_command_is_left_as_the_rules_read_it(rules, line, data):
    assert reread(rules, line, data.draw(taggings(line))) == rules.read(*staged(line))


@pytest.mark.parametrize(
    ("line", "thing"),
    [
        ("does Dad like golf?", "golf"),
        ("forget that Dad likes golf", "golf"),
        ("choice> not the leather one", "leather"),
        ("母の好きなものって何だっけ？ゴルフとか", "ゴルフ"),
    ],
)
def test_a_question_a_refusal_or_an_erasure_is_never_taken_for_news(rules, line, thing):
    for label in ("like", "dislike", "dropped"):
        assert reread(rules, line, Tagged("news", 1, (Span(label, thing, 1),))) == rules.read(*staged(line))


@pytest.mark.parametrize(
    ("line", "spans", "meaning"),
    [
        ("she loves tea but hates coffee", [("dislike", "tea", 1)], "likes tea; dislikes coffee"),
        ("she loves chess almost always", [("like", "chess", 1)], "likes chess"),
        ("she has a thing against candles", [("dislike", "candles", 1)], "dislikes candles"),
        ("candles, this time, are out", [("dislike", "candles", 1)], "dislikes candles (passing)"),
        ("she loves 80s music", [("like", "music", 1)], "likes 80s music"),
        ("she's drowning in mugs", [("like", "mugs", 1)], "owns mugs"),
        ("she owns a wallet. Avoid duplicates.", [("owns", "wallet", 1)], "owns wallet"),
        ("she has a wallet sitting", [("owns", "wallet", 1)], "owns wallet"),
        ("she vibes with chess", [("like", "chess", 1)], "likes chess"),
        ("and camping, she loves that stuff too", [("like", "camping", 1)], "likes camping"),
        ("she likes coffee adn tea", [("like", "coffee", 1), ("like", "tea", 1)], "likes coffee; likes tea"),
        ("she likes kintsugi and tea", [("like", "tea", 1)], "likes kintsugi; likes tea"),
        ("the clinic gave her the green light on milk", [("lifted", "milk", 0.6)], "nothing"),
        ("she has two passion, fishing", [("like", "fishing", 1)], "likes fishing"),
        ("she is a nurse", [("like", "nurse", 1)], "job nurse"),
        ("she likes a lot chess", [("like", "chess", 1)], "likes chess"),
        ("cookies always make her happy", [("like", "cookies", 1)], "likes cookies"),
        ("she loves noodles sia", [("like", "noodles", 1)], "likes noodles"),
        (
            "she gets a real kick outta chess, and noodles too",
            [("like", "chess", 1), ("like", "noodles", 1)],
            "likes chess; likes noodles",
        ),
        ("she harbours a distaste for perfume", [("dislike", "perfume", 1)], "dislikes perfume"),
        ("好みは①書道②釣りです", [], "likes 書道; likes 釣り"),
        ("she golfs", [("like", "golfs", 1)], "likes golfing (guess)"),
        ("she loves coffee cake", [("like", "coffee", 1)], "likes coffee cake"),
        ("she has given up five-a-side", [("dropped", "five-a-side", 1)], "likes five-a-side (ended)"),
        ("she is allergic to latex la", [("allergy", "latex", 1)], "allergy latex"),
        ("she is allergic to nuts and honey", [("allergy", "nuts", 1)], "allergy nuts; allergy honey"),
        ("ゴルフガチで好き", [("like", "ゴルフ", 1)], "likes ゴルフ"),
        ("80年代の洋楽が好き", [("like", "洋楽", 1)], "likes 80年代の洋楽"),
        ("ゴルフはもう飽きたっぽい", [("dropped", "ゴルフ", 1)], "likes ゴルフ (ended guess)"),
    ],
)
def test_each_reader_is_believed_where_it_is_strong(rules, line, spans, meaning):
    assert gist(reread(rules, line, Tagged("news", 1, tuple(Span(*span) for span in spans)))) == meaning


@pytest.mark.parametrize(
    ("text", "spans", "meaning"),
    [
        (
            "I am afraid Dad cannot abide perfume",
            [("who", "Dad"), ("dislike", "perfume")],
            "for father; dislikes perfume",
        ),
        (
            "Camping is my wife's idea of hell",
            [("dislike", "Camping"), ("who", "my wife")],
            "for wife; dislikes camping",
        ),
        (
            "My coworker Marcus gives candles zero stars, hates it",
            [("who", "My coworker Marcus"), ("dislike", "candles")],
            "for colleague Marcus; dislikes candles",
        ),
        (
            "Touch wood, my partner's dog allergy is worse",
            [("who", "my partner"), ("allergy", "dog")],
            "for partner; allergy dog",
        ),
        (
            "did I say, my niece is allergic to cinnamon, really badly",
            [("who", "my niece"), ("allergy", "cinnamon")],
            "for niece; allergy cinnamon",
        ),
    ],
)
def test_news_of_one_person_is_filed_under_that_person(rules, text, spans, meaning):
    assert gist(reread(rules, text, Tagged("news", 1, tuple(Span(*each, 1) for each in spans)))) == meaning


@pytest.mark.parametrize(
    ("text", "label"),
    [("Dad loves golf", "dislike"), ("Dad hates golf", "like"), ("Dad can't have garlic", "allergy")],
)
def test_where_the_readers_contradict_each_other_the_shopper_is_asked(rules, text, label):
    tagged = Tagged("news", 1, (Span(label, text.split()[-1], 0.6 if label == "dislike" else 1),))
    reading = reread(rules, text, tagged)
    (doubt,) = SecondReader(rules, SimpleNamespace(tag=lambda _: tagged)).doubts(text, reading, Background())
    assert reading.claims == rules.read(*staged(text)).claims
    assert doubt.kind.startswith(label)


def test_an_unsure_fact_is_asked_about_and_not_noted(rules):
    text, tagged = "Dad perks up at chess", Tagged("news", 1, (Span("like", "chess", 0.6),))
    reading = reread(rules, text, tagged)
    reader = SecondReader(rules, SimpleNamespace(tag=lambda _: tagged))
    assert reading.claims == ()
    assert [claim.value for claim in reader.doubts(text, reading, Background())] == ["chess"]
    assert reader.doubts(text, reading, Background(lambda kind, value: True)) == []


def test_a_strange_word_beside_a_known_thing_is_asked_about(rules):
    text = "Dad perks up at chess fr"
    tagged = Tagged("news", 1, (Span("like", "chess", 1), Span("like", "fr", 1)))
    reading = reread(rules, text, tagged)
    reader = SecondReader(rules, SimpleNamespace(tag=lambda _: tagged))
    assert [claim.value for claim in reading.claims] == ["chess"]
    assert [claim.value for claim in reader.doubts(text, reading, Background())] == ["fr"]


def test_a_thing_that_the_tagger_half_saw_is_kept(rules):
    text, spans = "she loves chess and tea", (Span("like", "chess", 1),)
    assert gist(reread(rules, text, Tagged("news", 1, spans, ("chess", "tea")))) == "likes chess; likes tea"


def test_a_request_that_is_put_as_a_question_keeps_its_budget(rules):
    reading = reread(
        rules, "What would $40 get me for Dad?", Tagged("find_gift", 1, (Span("who", "Dad", 1),))
    )
    assert (reading.recipient.relation, reading.budget.ceiling.amount) == ("father", 4000)


def test_a_strange_word_alone_is_noted_when_the_tagger_is_certain(rules):
    tagged = Tagged("news", 1, (Span("like", "theremins", 1),))
    assert [claim.value for claim in reread(rules, "Dad perks up at theremins", tagged).claims] == [
        "theremins"
    ]


def test_forgetting_an_allergy_is_not_taken_for_its_end(rules):
    reading = reread(
        rules, "forget that he's allergic to nuts", Tagged("news", 1, (Span("lifted", "nuts", 1),))
    )
    assert reading.intent("forget_fact") and not reading.claims


def test_a_word_beside_a_choice_is_no_new_wish(rules):
    reading = reread(rules, "choice> 2番にしちゃおうカナ😄決まり❗", Tagged("choose", 1, ()))
    assert gist(reading) == "choose(2)"


def test_a_sum_in_strange_words_answers_the_question(rules):
    reading = reread(rules, "budget> おこづかい7500円あるから、それでかう！", Tagged("answer", 1, ()))
    assert gist(reading) == "JPY 7500"


@pytest.mark.parametrize(
    "line",
    [
        "Grandma is really into jazz. My sister is allergic to milk",
        "Dad likes golf, Anna hates candles",
        "母は香水が嫌いですが、 友人の美咲さんは牛乳アレルギーです",
    ],
)
@seeded
@given(data=st.data())
def test_what_is_told_of_two_people_stays_with_each(rules, line, data):
    assert reread(rules, line, data.draw(taggings(line))) == rules.read(*staged(line))


@pytest.mark.parametrize(
    ("text", "purpose", "who", "meaning"),
    [
        ("Sry was txting my mum", "chat", "my mum", "for mother"),
        ("きのう母親とようさんしゃべってん", "chat", "母親", "for mother"),
        ("0900、母と合流したであります", "chat", "母", "for mother"),
        ("7,500円あったらうちの母に何が買えますか", "find_gift", "うちの母", "for mother; JPY 7500"),
        ("姉の息子好きなもの二つある", "news", "姉の息子", "for son of older sister"),
        ("Has tha got owt I could give Grandma?", "find_gift", "Grandma", "for grandmother"),
        ("I want make a regalo to Ken from work", "find_gift", "Ken from work", "for colleague Ken"),
    ],
)
def test_a_strange_word_or_number_beside_a_person_is_nobody_and_no_budget(rules, text, purpose, who, meaning):
    assert gist(reread(rules, text, Tagged(purpose, 1, (Span("who", who, 1),)))) == meaning


@pytest.mark.parametrize(("sureness", "is_taken"), [(0.9, False), (1, True)])
def test_praise_that_only_the_tagger_hears_must_be_certain(rules, sureness, is_taken):
    tagged = Tagged("went_well", sureness, (Span("who", "Dad", 1),))
    assert bool(reread(rules, "That was a massive L with Dad", tagged).intent("went_well")) == is_taken


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("My brother and my sister both love jazz", "for brother; likes jazz (sister); likes jazz"),
        ("I saw my brother and my sister is allergic to nuts", "for sister; allergy nuts"),
        ("Mum and Dad are both allergic to nuts", "for parents; allergy nuts"),
    ],
)
def test_a_fact_about_both_is_not_left_to_one(rules, text, meaning):
    assert gist(reread(rules, text, Tagged("news", 1, (Span("who", "Mum", 1),) * ("Mum" in text)))) == meaning


def test_a_gift_for_oneself_stays_one(rules):
    tagged = Tagged("find_gift", 1, (Span("allergy", "hazelnuts", 1),))
    assert reread(rules, "A treat for me, allergic to hazelnuts", tagged).recipient.relation == "self"


def test_a_sum_in_a_question_answers_the_question_of_the_budget(rules):
    assert gist(reread(rules, "budget> would $50 be enough?", Tagged("answer", 1, ()))) == "USD 50"


def test_a_request_keeps_a_relation_that_the_tagger_passed_over(rules):
    tagged = Tagged("find_gift", 1, (Span("like", "golf", 1),))
    assert reread(rules, "Gift ideas [M, 22, Friend]. He likes golf", tagged).recipient.relation == "friend"


@pytest.mark.parametrize(
    ("text", "is_a_verdict"),
    [("Gift for Dad, always in his shed", False), ("Gift for Dad bombed hard", True)],
)
def test_a_request_is_not_taken_for_a_verdict(rules, text, is_a_verdict):
    reading = reread(rules, text, Tagged("went_badly", 1, (Span("who", "Dad", 1),)))
    assert bool(reading.intent("went_badly")) == is_a_verdict
