"""The client against servers that differ and fail, over HTTP and without a database."""

import json
from email.utils import formatdate

import pytest

from benchmarks.scripted_model import Fail, Raw, event
from giftgenius.domain.errors import InvalidInputError
from giftgenius.llm import extraction
from giftgenius.llm import model as client
from giftgenius.llm.context import Materials, Persona, Step, compile_prompt
from giftgenius.llm.failures import ModelError
from giftgenius.llm.usage import Tally
from giftgenius.settings import Settings

FOUND = {"wants": ["a scarf"]}


@pytest.fixture
def chat(model):
    return lambda **more: client.ChatModel.configured(Settings.read(**model.settings | more))


@pytest.fixture
def pauses(monkeypatch):
    class Time:
        taken, monotonic = [], client.time.monotonic
        sleep = taken.append

    monkeypatch.setattr(client, "time", Time)
    return Time.taken


def prompt(task, **more):
    return compile_prompt(Materials(persona=Persona.of(Settings.read()), task=task, message="Hello", **more))


def extract(chat):
    return chat.extract(prompt("read", tools=[extraction.record_message()]), Tally(), extraction.parse)


def problem_of(attempt):
    with pytest.raises(ModelError) as raised:
        attempt()
    return raised.value.problem


def way(request):
    return "tools" if "tools" in request else request.get("response_format", {}).get("type", "prompt")


@pytest.mark.parametrize("offered", ["json_schema", "tools", "json_object", "prompt"])
def test_ways_of_asking_for_json_are_tried_in_order_and_the_one_that_works_is_kept(model, chat, offered):
    model.script("read", FOUND)
    refusal = Fail(400, "This response_format type is unavailable now")
    model.refuse = lambda request: None if way(request) == offered else refusal
    one, order = chat(model_retries=0), ["json_schema", "tools", "json_object", "prompt"]
    assert extract(one).wants == extract(one).wants == ("a scarf",)
    assert [way(request) for request in model.requests] == [*order[: order.index(offered) + 1], offered]


def test_a_provider_that_ignores_the_schema_is_asked_through_a_tool(model, chat, pauses):
    model.script("read", lambda request: FOUND if "tools" in request else "Certainly! A scarf it is.")
    one = chat()
    assert extract(one).wants == ("a scarf",)
    assert one.dialect.method == "tools"


@pytest.mark.parametrize(
    "wrapping", ["```json\n%s\n```", "Here you are: %s. Anything else?", '<think>{"facts": 1}</think>%s']
)
def test_json_is_found_in_a_fence_a_sentence_or_after_musing(model, chat, wrapping):
    model.script("read", wrapping % json.dumps(FOUND | {"facts": [{"kind": "mood"}], "intent": "yes"}))
    assert extract(chat()) == extraction.Extraction(wants=("a scarf",))


def test_a_parameter_that_is_refused_is_not_sent_again(model, chat):
    refusals = {
        "max_tokens": "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
        "temperature": "Unsupported value: 'temperature' does not support 0 with this model.",
    }
    model.refuse = lambda request: next(
        (Fail(400, m) for name, m in refusals.items() if name in request), None
    )
    one = chat()
    extract(one), extract(one)
    assert len(model.requests) == 4
    assert "max_completion_tokens" in model.requests[-1]
    assert way(model.requests[-1]) == "json_schema"


def test_a_provider_that_wants_its_reasoning_back_gets_tool_results_as_text(model, chat):
    missing = Fail(400, "Function call is missing a thought_signature in functionCall parts.")
    model.refuse = lambda request: missing if request["messages"][-1]["role"] == "tool" else None
    step = Step(id="call00000", name="get_past_orders", arguments={}, rows=("order 77",))
    assert chat().respond(prompt("answer", steps=[step]), Tally()).text == "I don't know."
    assert "order 77" in model.requests[-1]["messages"][-1]["content"]


@pytest.mark.parametrize(
    ("answer", "problem", "requests"),
    [
        (Fail(401, "Incorrect API key provided: sk-very-secret"), "wrong_key", 1),
        (Fail(400, "API key not valid. Please pass a valid API key."), "wrong_key", 1),
        (Fail(404, "The model `gpt-9` does not exist or you do not have access to it."), "unknown_model", 1),
        (Fail(400, "Model Not Exist"), "unknown_model", 1),
        (Fail(400, "This model's maximum context length is 4096 tokens; reduce max_tokens."), "too_long", 1),
        (Fail(500, "the request exceeds the available context size"), "too_long", 1),
        (Fail(429, "insufficient_quota"), "no_credit", 1),
        (Fail(400, "No."), "refused", 4),
        (Fail(429, "Rate limit reached"), "rate_limited", 3),
        (Fail(503), "unreachable", 3),
        ("I am a teapot", "garbage", 3),
        ("[" * 5000 + '{"a":' * 3000, "garbage", 3),
        ({"weather": "fine"}, "garbage", 3),
        (Raw("<html>Welcome to nginx</html>", "text/html"), "garbage", 3),
        (Raw('{"choices": []}'), "garbage", 3),
    ],
    ids=lambda value: str(value)[:30],
)
def test_each_failure_has_its_name_and_only_passing_ones_are_retried(
    model, chat, pauses, caplog, answer, problem, requests
):
    model.script("read", answer)
    with pytest.raises(ModelError) as raised:
        extract(chat(openai_api_key="sk-very-secret"))
    assert (raised.value.problem, len(model.requests)) == (problem, requests)
    assert "very-secret" not in f"{raised.value} {raised.value.__context__} {caplog.text}"


def test_retry_after_is_waited_for(model, chat, pauses):
    past = formatdate(0, usegmt=True)
    model.script(
        "read", Fail(429, headers={"Retry-After": "3"}), Fail(503, headers={"Retry-After": past}), FOUND
    )
    assert extract(chat()).wants
    assert pauses == [3, 0]


def test_a_long_retry_after_is_honoured_without_keeping_the_shopper_waiting(model, chat, pauses):
    model.script("read", Fail(429, headers={"Retry-After": "3600"}), FOUND)
    one = chat()
    assert [problem_of(lambda: extract(one)) for _ in range(2)] == ["rate_limited"] * 2
    assert (pauses, len(model.requests)) == ([], 1)


def test_keep_alives_do_not_stretch_the_time_out(model, chat):
    model.script("read", Raw(stall=True))
    assert problem_of(lambda: extract(chat(model_timeout_seconds=0.3, model_retries=0))) == "timeout"


def test_a_model_that_is_down_is_tried_once_a_turn_until_it_is_back(model, chat, pauses):
    model.script("read", *[Fail(502)] * 4, FOUND, Fail(502), FOUND)
    one = chat()
    assert [problem_of(lambda: extract(one)) for _ in range(2)] == ["unreachable"] * 2
    assert len(model.requests) == 4
    assert extract(one) == extract(one)


def test_a_model_that_hangs_in_two_turns_running_is_left_alone_for_a_while(model, chat):
    model.script("read", Fail(408))
    one = chat(model_retries=0)
    assert [problem_of(lambda: extract(one)) for _ in range(3)] == ["timeout"] * 3
    assert len(model.requests) == 2


def test_a_closed_port_is_unreachable(chat, pauses, unused_port):
    assert (
        problem_of(lambda: extract(chat(openai_base_url=f"http://127.0.0.1:{unused_port}/v1")))
        == "unreachable"
    )


def test_a_stream_that_breaks_is_not_begun_again_and_is_still_paid_for(model, chat):
    model.script("chat", Raw(event({"content": "Hello. And"}) + "data: {oops\n\n", "text/event-stream"))
    tally, heard = Tally(), []
    assert problem_of(lambda: heard.extend(chat().stream(prompt("chat"), tally))) == "garbage"
    assert (heard, len(model.requests)) == (["Hello. And"], 1)
    assert tally.tokens > 0


def test_a_server_that_will_not_stream_is_asked_for_the_whole(model, chat):
    model.refuse = lambda request: Fail(400, "Streaming is not enabled.") if request["stream"] else None
    one = chat()
    assert [list(one.stream(prompt("chat"), Tally())) for _ in range(2)] == [["Happy to help."]] * 2
    assert len(model.requests) == 3


def test_a_url_and_a_key_work_as_people_paste_them(model, chat):
    extract(chat(openai_base_url=f" {model.url}/chat/completions/ ", openai_api_key="sk-1\n"))
    extract(chat())
    assert model.keys == ["Bearer sk-1", "Bearer none"]


@pytest.mark.parametrize(
    "setting",
    [
        {"openai_base_url": "localhost:8080"},
        {"openai_base_url": "http://127.0.0.1:port/v1"},
        {"openai_api_key": "“sk-1”"},
    ],
)
def test_a_setting_that_cannot_work_is_named(chat, setting):
    with pytest.raises(InvalidInputError, match=next(iter(setting)).upper()):
        chat(**setting)
