import json
import subprocess
import sys

import pytest

import giftgenius

OPENING = "A gift for my sister who likes tea, up to $40"


@pytest.mark.parametrize("text", ["", "  \n", "\0", "x" * 1_000_000, None, 42], ids=range(6))
def test_a_message_that_cannot_be_used_is_refused_and_loses_nothing(shopper, text):
    before = shopper.say(OPENING)
    with pytest.raises(giftgenius.InvalidInputError):
        shopper.say(text)
    assert shopper.say("2").selected_id == before.suggestions[1].id


@pytest.mark.parametrize(
    "typed",
    [
        "A gift for my sister\0 who likes tea, up to $40",
        "A gift for my sister who likes tea, up to $40 \ud83c",
        "\ufeffA gift for my\u00a0sister who likes tea,\r\nup to $40",
        "Ａ ｇｉｆｔ ｆｏｒ ｍｙ ｓｉｓｔｅｒ ｗｈｏ ｌｉｋｅｓ ｔｅａ， ｕｐ ｔｏ ＄４０",
    ],
    ids=["nul", "half an emoji", "pasted", "full-width"],
)
def test_a_message_as_really_typed_gives_the_clean_ones_result(new_shopper, typed):
    assert new_shopper().say(typed).reply == new_shopper().say(OPENING).reply


def test_user_ids_that_look_alike_share_nothing(app, new_shopper):
    ids = ["a.b@example.com", "a%2Eb@example.com", "a_b@example.com", "a%", "a", "*", "山田"]
    for age, user_id in enumerate(ids, 20):
        new_shopper(user_id=user_id).say(f"My sister is {age} years old and likes tea")
    assert [[r.age_range for r in app.recipients(id)] for id in ids] == [[str(n)] for n in range(20, 27)]


def test_an_unknown_thread_and_another_users_look_the_same(app, shopper):
    shopper.say(OPENING)
    sentences = set()
    for thread_id in ("no-such-thread", shopper.thread_id):
        with pytest.raises(giftgenius.NotFoundError) as error:
            app.ask("hello", user_id="somebody else", thread_id=thread_id)
        sentences.add(str(error.value))
    assert len(sentences) == 1


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("DATABASE_URL", "postgresql://me:hunter2@127.0.0.1:{port}/shop", "Postgres"),
        ("DATABASE_URL", "not a url", "database URL"),
        ("REDIS_URL", "127.0.0.1", "Redis"),
        ("POOL_SIZE", "many", "pool_size"),
        ("TIME_ZONE", "Mars/Olympus", "time_zone"),
    ],
)
def test_a_wrong_setting_gets_one_sentence(environment, unused_port, name, value, cause):
    environment[f"GIFTGENIUS_{name}"] = value.format(port=unused_port)
    command = [sys.executable, "-m", "giftgenius", "ask", "hello", "--json"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in json.loads(done.stdout)["error"]
    assert "hunter2" not in done.stderr
