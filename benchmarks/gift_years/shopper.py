"""The simulated shopper: says a visit's lines, and answers the agent from the truth."""

from dataclasses import dataclass, field, replace
from random import Random

from benchmarks.gift_years.scoring import LISTS, Finding, is_true, judge_facts, judge_list, judge_question
from benchmarks.gift_years.story import Line, Person, Truth, Visit, amount, phrase
from benchmarks.gift_years.world import LANGUAGES, WARES, WORLD, word
from giftgenius import GiftGenius, Turn
from giftgenius.domain.facts import Statement
from giftgenius.nodes.state import Talk

PATIENCE = 5
"""Questions in a row, after which the shopper gives up."""
_PLAIN_YES = {"en": "yes", "ja": "はい"}
_IDENTITY = ("which", "same_person", "confirm", "recipient")


@dataclass
class Past:
    """What the shopper has done for one person."""

    answered: set[str] = field(default_factory=set)
    given: dict[str, bool] = field(default_factory=dict)
    """Each gift, and whether it was said to have gone down well."""


def question_in(turn: Turn) -> str | None:
    if turn.awaiting != "details":
        return "address" if turn.awaiting == "address" else None
    if turn.options:
        return "which"
    last = turn.reply.split("\n\n")[-1].casefold()
    return next(
        (kind for kind, cues in WORLD["questions"].items() if any(c in last for c in cues)), "unknown"
    )


class Conversation:
    def __init__(self, app: GiftGenius, user_id: str, half: str, visit: Visit, past: Past) -> None:
        self.app, self.user_id, self.half, self.visit, self.past = app, user_id, half, visit, past
        self.chance = Random(visit.at.isoformat())
        self.truth = visit.truth
        self.findings: list[Finding] = []
        self.log: list[tuple[str, str]] = []
        self.told: list[Line] = []
        """The lines that gave the agent something to remember."""
        self.struck: set[str] = set()
        """Products that a baseline's memory takes off every list."""
        self._thread_id: str | None = None
        self._settled = set() if visit.vague else {"which", "same_person", "recipient"}

    def tell(self, lines: tuple[Line, ...]) -> None:
        """News, small talk or a verdict. Only questions about who is meant, or a change, get an answer."""
        for line in lines:
            self.truth = line.truth
            self.told += [] if line.kind.startswith("chat") else [line]
            self._settled.discard("confirm")
            self.past.answered |= {"budget"} if "budget" in line.kind else set()
            turn = self._answer_all(self._say(line.text), _IDENTITY if self.visit.person else ())
            if self.visit.person and turn.awaiting == "choice":
                self._judge_list(turn)

    def ask_for_ideas(self) -> Turn:
        (request,) = self.visit.lines
        if "budget" in request.kind:
            self.past.answered.add("budget")
            self.told.append(request)
        turn = self._answer_all(self._say(request.text), (*_IDENTITY, "budget", "interests"))
        self.findings.append(("request", ""))
        if turn.suggestions:
            self._judge_list(turn)
        else:
            self.findings.append(("no_list", ""))
        return turn

    def buy(self, turn: Turn) -> str | None:
        """Picks one of the first three without a second look, as somebody who trusts the agent would."""
        if not turn.suggestions:
            return None
        place = self.chance.randrange(min(3, len(turn.suggestions)))
        turn = self._say(self._phrase("choose", x=place + 1, y=turn.suggestions[place].title))
        turn = self._answer_all(turn, ("address",))
        if turn.awaiting == "approval":
            turn = self._say(self._phrase("yes"))
        if turn.awaiting == "approval":
            self.findings.append(("yes_repeated", ""))
            turn = self._say(_PLAIN_YES[self.visit.language])
        self.findings.append(("order" if turn.order else "no_order", ""))
        if not turn.order:
            return None
        self.past.given[turn.order.product_id] = self.past.given.pop(turn.order.product_id, False)
        return turn.order.product_id

    def give_verdict(self) -> None:
        if not self.past.given:
            return
        product, loved = next(reversed(self.past.given)), self.chance.random() < 0.7
        title = WARES[product].titles[LANGUAGES.index(self.visit.language)].lower()
        kind = "loved" if loved else "flopped"
        self.past.given[product] = loved
        self.tell((Line(kind, self._phrase(kind, x=title), self.truth),))

    def _say(self, text: str) -> Turn:
        turn = self.app.ask(text, user_id=self.user_id, thread_id=self._thread_id)
        self._thread_id = turn.thread_id
        self.log.append((text, turn.reply))
        return turn

    def _phrase(self, kind: str, **slots: object) -> str:
        visit = self.visit
        return phrase(
            self.chance, self.half, visit.language, kind, visit.person, **{"who": visit.who, **slots}
        )

    def _judge_list(self, turn: Turn) -> None:
        shown = [s.id for s in turn.suggestions if s.id not in self.struck]
        self.findings += judge_list(self.truth, shown, self.past.given)

    def _judge_facts(self, turn: Turn) -> None:
        held = {name: getattr(turn.recipient, name) for name in LISTS} if turn.recipient else {}
        self.findings += judge_facts(self.truth, held, self.past.given)

    def _answer_all(self, turn: Turn, kinds: tuple[str, ...]) -> Turn:
        # Facts are judged once it is clear who is meant, and before the shopper has to repeat any.
        unjudged = "interests" in kinds
        for _ in range(PATIENCE):
            kind = question_in(turn)
            if unjudged and kind not in _IDENTITY:
                unjudged = False
                self._judge_facts(turn)
            if kind == "unknown":
                self.findings.append(("unknown_question", ""))
            if kind is None or self.visit.person is None:
                break
            answered = self.past.answered | self._settled | ({"interests"} if self.truth.interests else set())
            self.findings += judge_question(kind, answered, answering=kind in kinds)
            if kind not in kinds:
                break
            (self._settled if kind in _IDENTITY else self.past.answered).add(kind)
            turn = self._say(self._answer(kind, turn, self.visit.person))
        if unjudged:
            self._judge_facts(turn)
        return turn

    def _answer(self, kind: str, turn: Turn, person: Person) -> str:
        language, role = self.visit.language, WORLD["roles"][person.role]
        match kind:
            case "which":
                places = [n for n, option in enumerate(turn.options, 1) if _describes(option, person)]
                return self._phrase("option", x=places[0]) if places else self._phrase("someone_else")
            case "same_person":
                return self._phrase("yes" if _describes(turn.reply.split("\n\n")[-1], person) else "no")
            case "confirm":
                return self._phrase(
                    "yes" if all(is_true(self.truth, each) for each in self._changes()) else "no"
                )
            case "recipient":
                return self._phrase("recipient", who=role[language]["first"][0].format(name=person.name))
            case "address":
                return str(
                    WORLD["addresses"][language].format(number=list(WORLD["roles"]).index(person.role) + 1)
                )
            case "budget":
                text = self._phrase("budget", x=amount(self.chance, language))
                self.told += [self.visit.lines[0], Line("budget", text, self.truth)]
                return text
        return self._interests(self.truth)

    def _changes(self) -> tuple[Statement, ...]:
        """What the open question puts to the shopper in words."""
        state = self.app.graph.get_state({"configurable": {"thread_id": self._thread_id}})
        asked = Talk.of(state.values).asked
        return asked.changes if asked else ()

    def _interests(self, truth: Truth) -> str:
        words = [word(thing, self.visit.language) for thing in sorted(truth.interests)]
        both = {"en": " and ", "ja": "と"}[self.visit.language].join(words)
        text = self._phrase("interests", x=both) if words else self._phrase("no_idea")
        self.told += [replace(self.visit.lines[0], kind="request"), Line("interests", text, truth)]
        return text


def _describes(option: str, person: Person) -> bool:
    """By the relation, or by name where two people share one."""
    cues = [*(WORLD["roles"][person.role]["shown"] or [person.name]), person.nickname]
    return any(cue and cue.casefold() in option.casefold() for cue in cues)
