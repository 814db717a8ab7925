"""The whole journey, with every turn in a process of its own."""

import json
import subprocess
import sys
from datetime import UTC, datetime

import psycopg
import pytest
import redis

import giftgenius

STORIES = {
    "en": (
        "A gift for a developer colleague, up to $50. He likes board games and caffeine.",
        "He hates mugs and already has piles of notebooks.",
        "I'll take the first one, but I'll finish later.",
        "Same person as last time, and my budget went up to $90.",
    ),
    "ja": (
        "エンジニアの同僚へのプレゼント、予算は50ドルまで。ボードゲームとカフェインが好きです。",
        "マグカップは嫌いで、ノートはもうたくさん持っています。",
        "1番にします。続きはまた後で。",
        "前回と同じ人に。予算は90ドルに上がりました。",
    ),
}


def ids(turn):
    return [suggestion["id"] for suggestion in turn["suggestions"]]


@pytest.mark.parametrize("language", STORIES)
def test_a_choice_survives_a_stop_and_the_recipient_a_week(language, environment, installation, clock):
    opening, limits, choice, a_week_later = STORIES[language]
    user = f"story-{language}@example.com"

    def run(*arguments):
        command = [sys.executable, "-m", "giftgenius", *arguments, "--user", user, "--json"]
        return json.loads(subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE).stdout)

    first = run("ask", opening)
    assert (first["awaiting"], first["locale"], len(ids(first))) == ("choice", language, 10)
    assert first["recipient"]["recipient_type"] == "colleague"
    assert all(s["reasons"] and s["price"]["amount"] <= 5000 for s in first["suggestions"])

    second = run("ask", limits, "--thread", first["thread_id"])
    assert len(ids(second)) == 10
    assert (len(second["recipient"]["dislikes"]), len(second["recipient"]["owns"])) == (1, 1)

    chosen = run("ask", choice, "--thread", first["thread_id"])
    assert chosen["selected_id"] == ids(second)[0]

    with redis.from_url(installation["redis_url"]) as cache:
        for key in cache.scan_iter(f"*{first['thread_id']}*"):
            cache.delete(key)
    resumed = run("resume")
    assert resumed["selected_id"] == chosen["selected_id"]

    clock.now = datetime.now(UTC)
    clock.advance(days=7)
    with giftgenius.connect(**installation, clock=clock) as app:
        later = app.ask(a_week_later, user_id=user).model_dump(mode="json")
        titles = {product.id: product.title.lower() for product in app.catalog.products()}
    assert (later["awaiting"], len(ids(later)), later["budget"]["max"]) == ("choice", 10, 9000)
    assert later["recipient"]["id"] == first["recipient"]["id"]
    for id in ids(second) + ids(later):
        assert not any(word in titles[id] for word in ("mug", "notebook", "slow sunday coffee set"))


@pytest.mark.parametrize("language", STORIES)
def test_mugs_and_notebooks_vanish_from_the_list_and_it_fills_up_again(language, app, shopper, tmp_path):
    places = ["Harbour", "Castle", "Orchard", "Desert", "Glacier"]
    names = [f"{place} {kind}" for place in places for kind in ("Coffee", "Board Game")]
    names += ["Clay Teapot", "Espresso Cups"]
    extras = {0: "Comes with a mug.", 1: "Includes a notebook."}
    rows = (f"p{number},{name},20,{extras.get(number, '')}\n" for number, name in enumerate(names))
    (tmp_path / "shop.csv").write_text("id,title,price,description\n" + "".join(rows))
    app.catalog.import_file(tmp_path / "shop.csv")
    first, second = ({s.id for s in shopper.say(line).suggestions} for line in STORIES[language][:2])
    assert {"p0", "p1"} <= first
    assert second == {f"p{number}" for number in range(2, 12)}


def test_resume_tells_todays_price(app, shopper, tmp_path):
    def stock(price):
        (tmp_path / "shop.csv").write_text(f"id,title,price\nc1,Chess Set,{price}\nc2,Chess Clock,20\n")
        app.catalog.import_file(tmp_path / "shop.csv", currency="USD")

    stock(30)
    shopper.say("A gift for my dad who likes chess, up to $50", "I'll take the chess set, but finish later")
    stock(34)
    turn = shopper.resume()
    assert turn.selected_id == "c1"
    assert "$30" in turn.reply and "$34" in turn.reply


def test_only_what_is_lacking_is_asked_for(shopper):
    assert "Who" in shopper.say("I need a gift").reply
    assert "enjoy" in shopper.say("my aunt").reply
    assert "spend" in shopper.say("birdwatching").reply
    turn = shopper.say("40")
    assert (turn.awaiting, turn.budget.max, turn.recipient.interests) == ("choice", 4000, ["birdwatching"])


def test_with_redis_down_the_replies_are_the_same(connect, new_shopper, unused_port):
    def replies(app):
        shopper = new_shopper(app)
        return [shopper.say(text).reply for text in STORIES["en"][:3]] + [shopper.resume().reply]

    assert replies(connect(redis_url=f"redis://127.0.0.1:{unused_port}")) == replies(connect())


def test_a_checkpoint_is_written_after_every_node(app, shopper, installation):
    shopper.say(STORIES["en"][0])
    history = app.history(shopper.thread_id, user_id=shopper.user_id)
    journey = ["collect_profile", "generate_candidates", "filter_candidates", "reply", "remember"]
    assert [checkpoint.node for checkpoint in reversed(history)][-5:] == journey
    with psycopg.connect(installation["database_url"]) as connection:
        assert connection.execute("SELECT count(*) FROM checkpoints").fetchone() == (len(history),)


@pytest.mark.parametrize("question", ["whats your return policy", "what is your retrun and refund policy?"])
def test_a_careless_question_is_answered_in_the_shoppers_language(shopper, question):
    assert shopper.say(question).sources[0]["title"].isascii()
