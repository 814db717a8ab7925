"""The context compiler: one pure function from all that the agent knows to a prompt that fits."""

from collections.abc import Iterator
from typing import Any, Literal, Self

from pydantic import Field

from giftgenius.domain.value import Value
from giftgenius.language import lexicon
from giftgenius.llm.tokens import PER_MESSAGE, as_json, count
from giftgenius.settings import Settings

Json = dict[str, Any]
Task = Literal["read", "opening", "question", "chat", "answer", "card", "summary"]
Section = Literal[
    "tools", "identity", "task", "agreements", "allergies", "facts", "summary",
    "recent", "recalled", "present", "shown", "draft", "message", "calls", "results",
]  # fmt: skip

_SHARES: dict[Section, float] = {
    "results": 1, "draft": 0.2, "shown": 0.25, "facts": 0.25,
    "recent": 0.25, "summary": 0.15, "recalled": 0.1,
}  # fmt: skip
"""What may be cut, the most needed first. Each gets its weight's share of the room, and then what is left."""
_LEAST_OF_A_MESSAGE = 300


class Persona(Value):
    name: str
    tone: str
    rules: str
    prompt_tokens: int

    @classmethod
    def of(cls, settings: Settings) -> Self:
        name, tone, rules = settings.agent_name, settings.agent_tone, settings.agent_rules
        return cls(name=name, tone=tone, rules=rules, prompt_tokens=settings.prompt_tokens)


class Step(Value):
    """One call of a tool, and the rows that it returned."""

    id: str
    name: str
    arguments: Json
    rows: tuple[str, ...] = ()


class Materials(Value):
    """Facts, recalled history and rows come best first; the summary and exchanges, oldest first."""

    persona: Persona
    task: Task
    tools: tuple[Json, ...] = ()
    agreements: tuple[str, ...] = ()
    allergies: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()
    summary: tuple[str, ...] = ()
    recent: tuple[tuple[str, str], ...] = ()
    recalled: tuple[str, ...] = ()
    present: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()
    draft: tuple[str, ...] = ()
    message: str = ""
    steps: tuple[Step, ...] = ()


class Piece(Value):
    section: Section
    text: str
    tokens: int
    included: bool = True
    why: str = "never cut"
    rank: tuple[int, int] = Field(default=(0, 0), exclude=True)
    """Within its section, the lowest goes in first."""


class Prompt(Value):
    task: Task
    budget: int
    tokens: int
    """Estimated. It passes the budget only if what is never cut does so alone."""
    messages: list[Json]
    tools: list[Json]
    pieces: list[Piece]


def compile_prompt(materials: Materials) -> Prompt:
    """What changes least comes first, so that a provider's cache of the prefix serves turn after turn."""
    budget, pieces = materials.persona.prompt_tokens, list(_pieces(materials))
    frame = count(" ".join(_words()["headings"].values())) + 3 * PER_MESSAGE + 15

    def spent() -> int:
        return frame + sum(piece.tokens for piece in pieces if piece.included)

    said = next(i for i, piece in enumerate(pieces) if piece.section == "message")
    pieces[said] = _shortened(pieces[said], max(_LEAST_OF_A_MESSAGE, budget - spent() + pieces[said].tokens))
    room = left = budget - spent()
    present = {piece.section for piece in pieces}
    weight = sum(share for section, share in _SHARES.items() if section in present) or 1
    for by_share in (True, False):
        for section, share in _SHARES.items():
            allowance = min(left, int(room * share / weight)) if by_share else left
            left -= _admit(pieces, section, allowance)
    messages, tools = _messages(materials, pieces), list(materials.tools)
    return Prompt(
        task=materials.task, budget=budget, tokens=spent(), messages=messages, tools=tools, pieces=pieces
    )


def _words() -> dict[str, Any]:
    return lexicon.load("en", "prompts")


def _pieces(materials: Materials) -> Iterator[Piece]:
    persona, steps = materials.persona, materials.steps
    identity = _words()["identity"].format(name=persona.name, tone=persona.tone)
    rules = [f"{_words()['rules']}\n{persona.rules}"] if persona.rules else []
    sections: dict[Section, Any] = {
        "tools": map(as_json, materials.tools),
        "identity": [identity, *rules],
        "task": [_words()["tasks"][materials.task]],
        "agreements": materials.agreements,
        "allergies": materials.allergies,
        "facts": materials.facts,
        "summary": materials.summary,
        "recent": [f"{said}\n{answer}" for said, answer in materials.recent],
        "recalled": materials.recalled,
        "present": materials.present,
        "shown": materials.shown,
        "draft": materials.draft,
        "message": [materials.message],
        "calls": [f"{step.id} {step.name} {as_json(step.arguments)}" for step in steps],
        "results": [row for step in steps for row in step.rows],
    }
    ranks = {
        "summary": [(-place, 0) for place in range(len(materials.summary))],
        "recent": [(-place, 0) for place in range(len(materials.recent))],
        # Each call's best row before any call's second, so that one long result starves no other.
        "results": [(row, -call) for call, step in enumerate(steps) for row in range(len(step.rows))],
    }
    for section, texts in sections.items():
        wrapping = {"recent": 2 * PER_MESSAGE, "calls": 6 * PER_MESSAGE}.get(section, 3)
        for place, text in enumerate(texts):
            rank = ranks[section][place] if section in ranks else (place, 0)
            piece = Piece(section=section, text=text, tokens=count(text) + wrapping, rank=rank)
            yield piece.but(included=False) if section in _SHARES else piece


def _admit(pieces: list[Piece], section: Section, allowance: int) -> int:
    """Takes in what fits of a section, and says how many tokens that took."""
    waiting = [i for i, piece in enumerate(pieces) if piece.section == section and not piece.included]
    taken, broken = 0, False
    for i in sorted(waiting, key=lambda i: pieces[i].rank):
        piece = pieces[i]
        if broken:
            pieces[i] = piece.but(why="a later exchange did not fit")
        elif piece.tokens > allowance - taken:
            pieces[i] = piece.but(
                why=f"needs {piece.tokens} tokens, and {max(0, allowance - taken)} were left"
            )
            broken = section == "recent"  # A gap would make an answer follow the wrong question.
        else:
            pieces[i], taken = piece.but(included=True, why="fits"), taken + piece.tokens
    return taken


def _shortened(piece: Piece, most: int) -> Piece:
    """The rules have read all of a long message. The model gets its two ends."""
    whole, half = piece.text, len(piece.text) // 2
    while piece.tokens > most:
        half = half * 9 // 10
        text = f"{whole[:half]} … {whole[len(whole) - half :]}"
        piece = piece.but(text=text, tokens=count(text) + 3, why="its middle did not fit")
    return piece


def _messages(materials: Materials, pieces: list[Piece]) -> list[Json]:
    def taken(section: Section) -> Iterator[bool]:
        return (piece.included for piece in pieces if piece.section == section)

    def block(section: Section) -> str:
        texts = [piece.text for piece in pieces if piece.section == section and piece.included]
        heading = _words()["headings"].get(section)
        if not (heading and texts) or section == "message":
            return "\n".join([heading, *texts] if heading and texts else texts)
        # One line each, so that nobody's text can pass for a heading.
        return "\n".join([heading, *(f"- {' '.join(text.split())}" for text in texts)])

    def message(role: str, *sections: Section) -> Json:
        return {"role": role, "content": "\n\n".join(filter(None, map(block, sections)))}

    messages = [message("system", "identity", "task", "agreements", "allergies", "facts", "summary")]
    for (said, answer), included in zip(materials.recent, taken("recent"), strict=True):
        if included:
            messages += [{"role": "user", "content": said}, {"role": "assistant", "content": answer}]
    messages.append(message("user", "recalled", "present", "shown", "draft", "message"))
    rows_taken = taken("results")
    for step in materials.steps:
        rows = [row for row in step.rows if next(rows_taken)]
        rows += [_words()["rows_left_out"]] if len(rows) < len(step.rows) else []
        function = {"name": step.name, "arguments": as_json(step.arguments)}
        call = {"id": step.id, "type": "function", "function": function}
        messages.append({"role": "assistant", "content": "", "tool_calls": [call]})
        result = "\n".join(rows) or _words()["no_rows"]
        messages.append({"role": "tool", "tool_call_id": step.id, "content": result})
    return messages
