"""Tokens and cost, and the commands. A scripted answer is 100 tokens in, 40 of them cached, and 10 out."""

import json
from decimal import Decimal

import pytest
from click.testing import CliRunner

from benchmarks.scripted_model import Fail
from giftgenius.cli.main import main
from giftgenius.domain.errors import InvalidInputError
from giftgenius.language.voice import voice

REQUEST = "A gift for my sister who loves tea, up to $40"
PRICES = {"input": 2, "cached": 1, "output": 10}
A_CALL = Decimal(60 * 2 + 40 * 1 + 10 * 10) / 1_000_000


@pytest.fixture
def command(environment, model):
    settings = environment | {"GIFTGENIUS_MODEL": "scripted", "OPENAI_BASE_URL": model.url}
    return lambda *words: CliRunner().invoke(main, words, env=settings).stdout


def test_usage_adds_up_by_turn_conversation_and_user_and_outlives_the_process(
    with_model, new_shopper, command
):
    app = with_model(model_prices=PRICES)
    one, other = new_shopper(app), new_shopper(app)
    first = one.say("Hello", REQUEST).thread_id
    one.start("Hello"), other.say("Hello")

    def calls(*words):
        report = json.loads(command("usage", *words, "--json"))
        assert Decimal(report["total"]["cost"]) == A_CALL * report["total"]["calls"]
        return sorted(row["calls"] for row in report["rows"])

    assert (calls(first), calls("--user", one.user_id), calls()) == ([1, 2], [1, 3], [1, 4])
    assert json.loads(command("usage", first, "--user", other.user_id, "--json"))["rows"] == []
    assert "Total" in command("usage")
    assert app.graph.get_state({"configurable": {"thread_id": first}}).values["tokens"] == 330


@pytest.mark.parametrize("scope", ["turn", "conversation", "user"])
def test_a_cap_stops_the_model_and_not_the_shopping(model, with_model, new_shopper, clock, scope):
    model.usage["prompt_tokens"] = 5000
    shopper = new_shopper(with_model(token_caps={scope: 5000}))
    turn = shopper.say(REQUEST)
    assert turn.suggestions and len(model.requests) == 1
    assert voice("en").say(f"model_problem.{scope}_cap") in turn.reply
    shopper.app = with_model(token_caps={scope: 5000})
    called = []
    for go_on in (shopper.say, shopper.start, lambda text: (clock.advance(days=31), shopper.start(text))):
        before = len(model.requests)
        go_on("Hello")
        called.append(len(model.requests) > before)
    assert called == [scope == "turn", scope != "user", True]


def test_cost_is_capped_too_once_there_are_prices(model, with_model, new_shopper):
    with pytest.raises(InvalidInputError, match="MODEL_PRICES"):
        with_model(cost_caps={"user": 1})
    model.usage["completion_tokens"] = 100_000
    shopper = new_shopper(with_model(cost_caps={"user": 1}, model_prices=PRICES))
    assert voice("en").say("model_problem.user_cap") in shopper.say("Hello", "Hello").reply
    assert len(model.requests) == 1


def test_a_provider_that_gives_no_counts_is_estimated(model, shopper):
    model.usage = {}
    shopper.say("Hello")
    used = shopper.app._services.meter.report(shopper.user_id).total
    assert used.estimated and used.input_tokens > used.output_tokens > 0 and used.cost is None


def test_the_prompt_command_shows_the_pieces_and_calls_no_model(model, shopper, command):
    assert "identity" in command("prompt", "--user", shopper.user_id)
    shopper.say(f"{REQUEST}. She is allergic to nuts")
    asked = len(model.requests)
    prompt = json.loads(
        command("prompt", "--user", shopper.user_id, "--message", "Mail a@example.com", "--json")
    )
    assert [p["why"] for p in prompt["pieces"] if p["section"] == "allergies"] == ["never cut"]
    assert "example.com" not in json.dumps(prompt) and len(model.requests) == asked
    assert "error" in json.loads(command("prompt", shopper.thread_id, "--user", "stranger", "--json"))


def test_the_doctor_tries_the_model(model, command):
    model.refuse = lambda _: Fail(404, "model 'scripted' not found")
    (check,) = [
        check for check in json.loads(command("doctor", "--json"))["checks"] if check["name"] == "Model"
    ]
    assert not check["ok"] and "GIFTGENIUS_MODEL" in check["detail"]
