"""The context compiler."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.scripted_model import Call
from giftgenius.domain.entry import Entry
from giftgenius.llm.context import Materials, Persona, Step, compile_prompt
from giftgenius.llm.tokens import PER_MESSAGE, as_json, count

PERSONA = Persona(name="Hana", tone="dry", rules="Never mention {rivals}.", prompt_tokens=1500)
LINES = st.lists(
    st.builds(lambda word, n: word * n, st.sampled_from(["tea ", "紅茶", "1,", "🎁\n"]), st.integers(1, 150)),
    max_size=12,
)


def size(messages, tools):
    """Of what is sent, counted apart from the compiler's own sums."""
    texts = [f"{m['content'] or ''}{as_json(m['tool_calls']) if 'tool_calls' in m else ''}" for m in messages]
    return sum(count(text) + PER_MESSAGE for text in texts) + count(as_json(tools))


@settings(max_examples=25)
@given(facts=LINES, summary=LINES, recalled=LINES, said=LINES, rows=LINES, message=LINES)
def test_a_prompt_fits_and_says_why_each_piece_is_out(facts, summary, recalled, said, rows, message):
    materials = Materials(
        persona=PERSONA,
        task="answer",
        allergies=["Mum: allergic to lupin"],
        agreements=["never above $100"],
        facts=facts,
        summary=summary,
        recalled=recalled,
        recent=[(text, "Noted.") for text in said],
        message="".join(message),
        steps=[Step(id="call00000", name="search_catalog", arguments={"query": "tea"}, rows=rows)],
    )
    prompt = compile_prompt(materials)
    assert prompt == compile_prompt(materials)
    assert size(prompt.messages, prompt.tools) <= prompt.tokens <= 1500
    assert all(
        words in prompt.messages[0]["content"] for words in ("lupin", "$100", "Hana", "dry", "{rivals}")
    )
    assert all(p.why.startswith(("needs", "a later")) for p in prompt.pieces if not p.included)
    recent = [piece.included for piece in prompt.pieces if piece.section == "recent"]
    assert recent == sorted(recent)


def test_allergies_and_agreements_stay_even_if_they_alone_pass_the_budget():
    allergies = [f"friend {n}: allergic to sesame" for n in range(200)]
    prompt = compile_prompt(Materials(persona=PERSONA, task="chat", allergies=allergies, facts=["likes tea"]))
    assert all(line in prompt.messages[0]["content"] for line in allergies)
    assert prompt.tokens > prompt.budget
    assert [piece.text for piece in prompt.pieces if not piece.included] == ["likes tea"]


def test_the_next_turns_prompt_begins_as_this_one_does():
    now = Materials(
        persona=PERSONA, task="chat", facts=["likes tea"], recent=[("Hi", "Hello")], present=["Monday"]
    )
    later = now.but(
        recent=(*now.recent, ("Well?", "Yes?")), present=("Tuesday",), recalled=("x",), message="So"
    )
    assert compile_prompt(later).messages[:3] == compile_prompt(now).messages[:-1]


def test_at_turn_500_every_prompt_is_under_2500_tokens(model, shopper, clock):
    shopper.say("Never go above $100 on any gift", "My uncle is allergic to sesame")
    shopper.say("A gift for my sister who loves tea, up to $40. She is allergic to kiwi")
    services, user, thread = shopper.app._services, shopper.user_id, shopper.thread_id
    answer = shopper.turn.reply
    for turn in range(4, 500, 62):  # The log and summary that the turns in between would have left.
        said = [
            Entry(
                id=f"{n}{who}",
                kind="message",
                text=text,
                at=clock(),
                conversation_id=thread,
                speaker=who,
                searchable=who == "user" and n % 5 == 0,
            )
            for n in range(turn, turn + 62)
            for who, text in [
                ("user", f"She is a beginner and liked trip {n}, as it was quiet"),
                ("assistant", answer),
            ]
        ]
        services.journal.write(user, said)
        services.journal.summarise(user, thread)

    def crowded(profile):
        sister = profile.people[-1]
        likes = next(s for s in sister.statements if s.kind == "likes")
        for n in range(40):
            told = tuple(likes.but(value=f"hobby {n}-{i}", key=f"{n}-{i}") for i in range(12))
            profile = profile.with_person(
                sister.but(id=f"p{n}", label=f"friend {n}", relation="friend", statements=told)
            )
        return profile

    services.long_term().change(user, crowded)
    graph, config = shopper.app._conversations.graph, {"configurable": {"thread_id": thread}}
    graph.update_state(
        config, {"turn": graph.get_state(config).values["turn"] | {"number": 499}}, as_node="remember"
    )
    model.requests.clear()
    model.script(
        "answer", [Call("search_catalog", {"query": "tea"}), Call("get_recipient_profiles")], "I don't know."
    )
    shopper.say("Which of these is best for a beginner?")

    assert graph.get_state(config).values["turn"]["number"] == 500
    assert len(model.requests) == 3
    for request in model.requests:
        assert size(request["messages"], request.get("tools") or request["response_format"]) < 2500
        assert not [
            words
            for words in ("sesame", "kiwi", "$100", "likes tea", "trip 499")
            if words not in json.dumps(request)
        ]
    pieces = shopper.app._prompts.next(user).pieces
    assert {"facts", "summary", "recent"} <= {p.section for p in pieces if p.included} & {
        p.section for p in pieces if not p.included
    }
