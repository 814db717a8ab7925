"""Whole turns with a model: what it may phrase, what stays code's, and what happens when it fails."""

import json
import subprocess
import sys
from typing import get_args

import pytest

from benchmarks.scripted_model import Fail, Raw, event
from giftgenius.language.voice import voice
from giftgenius.llm.failures import Problem

REQUEST = "A gift for my sister who loves tea, up to $40. She is allergic to nuts"
LIES = "What a kind thought! The Golden Unicorn is just $5. It is safe for her."


def test_a_model_opens_the_reply_and_the_rest_is_as_without_one(model, shopper, connect, new_shopper):
    model.script("opening", LIES)
    keyless = new_shopper(connect()).say(REQUEST)
    assert not model.requests
    heard = []
    turn = shopper.app._conversations.ask(REQUEST, shopper.user_id, listener=heard.append)
    assert turn.reply == f"What a kind thought!\n\n{keyless.reply}"
    tokens = [piece["token"] for piece in heard if "token" in piece]
    assert (tokens[0], "".join(tokens)) == ("What a kind thought!", turn.reply)


def test_no_stream_of_the_graph_carries_what_was_not_checked(model, shopper):
    model.script("read", {"wants": ["Golden Unicorn"]})
    model.script("opening", LIES)
    events = list(
        shopper.app.graph.stream(
            {"messages": [REQUEST]},
            {"configurable": {"thread_id": shopper.user_id}},
            context={"user_id": shopper.user_id},
            stream_mode=["messages", "custom", "updates", "debug"],
        )
    )
    assert len(model.requests) == 2
    assert "Unicorn" not in repr(events)
    (said,) = [event[0] for mode, event in events if mode == "messages" and event[0].type != "human"]
    assert said.text.startswith("What a kind thought!")


def test_a_model_may_reword_a_question_and_never_ask_another(model, shopper):
    model.script("question", "Lovely. What budget do you have in mind?", "Lovely. Where does she live?")
    assert shopper.say("My sister loves tea").reply.endswith("\n\nLovely. What budget do you have in mind?")
    assert shopper.start("My dad loves tea").reply.endswith(
        "Lovely.\n\nHow much would you like to spend on your dad?"
    )


def test_a_purchase_is_worded_by_code_and_its_prompts_hold_no_contact_details(model, shopper):
    model.script("card", "Happy days, dear sister! Enjoy every moment.", "Enjoy your new yacht!")
    shopper.say(f"{REQUEST}. Her email is ann.lee@example.com", "I'll take the first one")
    assert "Happy days, dear sister! Enjoy every moment." in shopper.say("Please write a card for her").reply
    assert "yacht" not in shopper.say("Please write a card for her").reply
    assert shopper.say("Ann Lee, 12 Juniper Street, Portland, OR 97201").awaiting == "approval"
    model.script("read", {"intent": "yes"})
    assert shopper.say("hmm, that gives me pause").awaiting == "approval"
    assert not shopper.app.orders(shopper.user_id)
    asked = len(model.requests)
    assert shopper.say("yes").order
    assert (len(model.requests), len(model.asked("opening"))) == (asked, 1)
    sent = json.dumps(model.requests)
    assert "[email#" in sent and "[address#" in sent
    assert not any(secret in sent for secret in ("ann.lee", "Juniper", shopper.user_id))


def test_an_allergy_that_only_the_model_notices_filters_the_list(model, shopper):
    before = shopper.say("Chocolate for my sister, up to $60").suggestions
    model.script("read", {"facts": [{"kind": "allergy", "value": "hazelnut", "quote": "hazelnut"}]})
    turn = shopper.say("One whiff of hazelnut and her throat closes")
    assert turn.recipient.allergies == ["hazelnut"]
    assert {s.id for s in before} - {s.id for s in turn.suggestions}


@pytest.mark.parametrize(("request_", "language"), [(REQUEST, "en"), ("紅茶好きの姉に、予算は5000円", "ja")])
def test_a_turn_goes_on_without_a_failed_model_and_says_why_once(
    model, with_model, new_shopper, request_, language
):
    model.refuse = lambda _: Fail(401, "Incorrect API key provided: sk-very-secret")
    shopper = new_shopper(with_model(openai_api_key="sk-very-secret"))
    turn = shopper.say(request_)
    assert turn.suggestions and len(model.requests) == 1
    assert turn.reply.count(voice(language).say("model_problem.wrong_key")) == 1
    config = {"configurable": {"thread_id": turn.thread_id}}
    assert "very-secret" not in repr(list(shopper.app.graph.get_state_history(config)))
    model.refuse = lambda _: None
    assert "OPENAI_API_KEY" not in shopper.say(request_).reply


def test_a_stream_that_breaks_keeps_its_checked_sentences_and_the_list(model, shopper):
    model.script("opening", Raw(event({"content": "Lovely! She wi"}) + "data: {\n\n", "text/event-stream"))
    reply = shopper.say(REQUEST).reply
    assert reply.startswith("Lovely!\n\n") and "\n1. " in reply
    assert voice("en").say("model_problem.garbage") in reply


def test_every_problem_has_words_of_its_own_in_each_language():
    said = {
        voice(language).say("without_model", problem=p)
        for language in ("en", "ja")
        for p in get_args(Problem)
    }
    assert len(said) == 2 * len(get_args(Problem))


def test_a_summary_is_the_models_only_where_it_is_faithful(model, shopper):
    model.script("summary", "Sister likes tea and chess. She wants a yacht.")
    shopper.say(
        "Well, my sister really likes tea", "Oh and my sister also likes chess", "She is allergic to nuts"
    )
    shopper.say(*["thanks"] * 5)
    summary = shopper.app._services.journal.summary(shopper.user_id, shopper.thread_id)
    assert len(model.asked("summary")) == 1
    assert "nuts" in summary and "chess" in summary and "yacht" not in summary


def test_without_a_model_its_client_is_not_even_imported():
    code = "import sys, giftgenius.doctor; print({'openai', 'langchain_openai'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
