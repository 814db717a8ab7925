"""Reads a Japanese message: first the closed classes (dates, ages, money, people), then the open ones."""

from dataclasses import dataclass

from giftgenius.domain.reading import Intent, Mention, Reading, Situation
from giftgenius.language.japanese import answers, facts, memory, occasions
from giftgenius.language.japanese.agreements import agreements
from giftgenius.language.japanese.amounts import Amount, amounts
from giftgenius.language.japanese.budget import budget
from giftgenius.language.japanese.claims import claims, wants
from giftgenius.language.japanese.cues import Hit
from giftgenius.language.japanese.dates import Day, days
from giftgenius.language.japanese.intents import all_moves, asks_for_a_gift, last_resort
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.people import Person, people
from giftgenius.language.japanese.picks import Pointers, pointers
from giftgenius.language.japanese.roles import recipient, same
from giftgenius.language.japanese.statement import Statement
from giftgenius.language.japanese.tastes import statements
from giftgenius.language.parsers import Parsers

_NOTHING = Reading(language="ja")
_YEARLY = ("birthday", "anniversary")
_CHILDREN = ("baby", "child", "grandchild")
_VITAL = ("allergy", "diet")
_ABOUT_FACTS = ("recall", "forget_fact", "forget_person", "show_profile")


@dataclass(frozen=True)
class _Findings:
    days: list[Day]
    sums: list[Amount]
    occasions: list[Hit]
    people: list[Person]
    pointers: Pointers
    destination: str | None
    statements: list[Statement]


class JapaneseReader:
    def __init__(self, parsers: Parsers) -> None:
        self._parsers = parsers

    def read(self, text: str, situation: Situation) -> Reading:
        in_lower_case = (name.lower() for name in situation.names if name.lower() != name)
        situation = situation.but(names=(*situation.names, *in_lower_case))
        message = Message(text, self._parsers, situation.names)
        if formula := answers.formula(message, situation):
            return _NOTHING.but(intents=(formula,))
        found = _find(message, situation)
        rules = list(agreements(message, found.sums, found.statements, found.people))
        used = [span for span, _ in rules]
        moves = all_moves(message, found.pointers, found.people, found.sums, situation)
        moves = [move for move in moves if not move.span.overlaps(used)]
        if not any(move.intent.pick for move in moves):
            spoken_for = used + [move.span for move in moves]
            moves = [*answers.bare_choice(message, found.pointers, spoken_for, situation), *moves]
        used += [move.span for move in moves]

        # 卵アレルギーなんですが2番は平気？ tells of an allergy as well as asking.
        asked_about = [move.span for move in moves if move.intent.act in _ABOUT_FACTS]
        reading = _information(message, found, used, asked_about, situation).but(
            agreements=tuple(rule for _, rule in rules)
        )
        intents = [*answers.refusal(message, situation), *(move.intent for move in moves)]
        if asks_for_a_gift(message, used) or _opens_a_search(reading, situation):
            intents.insert(0, Intent(act="find_gift"))
        tells_a_date = any(claim.kind in _YEARLY and "は" in claim.quote for claim in reading.claims)
        if tells_a_date and not (intents or situation.asked):
            reading = reading.but(occasion=None, deadline=None)
        if reading.budget:
            intents = [intent for intent in intents if intent.act != "no_budget"]
        if not intents and reading == _NOTHING:
            intents = last_resort(message, situation)
        return reading.but(intents=tuple(dict.fromkeys(intents)))


def _find(message: Message, situation: Situation) -> _Findings:
    """The order matters: each step takes its words, so that 3月 is no price and 母の日 no mother."""
    dated = days(message, situation.today)
    stated = list(facts.ages(message))
    sums = amounts(message, situation)
    festive = occasions.occasions(message)
    found = people(message, situation)
    pointed = pointers(message, situation)
    stated += facts.descriptions(message, found)
    destination = occasions.destination(message)
    stated += occasions.yearly(message, dated, festive)
    stated += statements(message)
    stated += memory.notes(message, stated)
    return _Findings(dated, sums, festive, found, pointed, destination, stated)


def _information(
    message: Message, found: _Findings, used: list[Span], asked_about: list[Span], situation: Situation
) -> Reading:
    """What the message tells, leaving out the words `used` by its commands, questions and agreements."""
    stated = [
        statement
        for statement in found.statements
        if not statement.predicate.overlaps(asked_about if statement.sense.kind in _VITAL else used)
    ]
    vital = [message.sentence(each.span.start) for each in stated if each.sense.kind in _VITAL]
    present = [each for each in found.people if each.span.overlaps(vital) or not each.span.overlaps(used)]
    stated += answers.bare_statements(message, used + [each.span for each in stated], present, situation)
    festive = [hit for hit in found.occasions if not Span(hit.start, hit.end).overlaps(used)]
    dated = [day for day in found.days if not day.span.overlaps(used)]
    occasion = occasions.coming(message, festive)
    receiver = recipient(message, present, situation) or occasions.honoured_on(occasion)
    if occasion == "new baby" and receiver and receiver.relation not in _CHILDREN:
        stated = [each for each in stated if each.sense.kind != "gender"]  # 男の子です tells of the baby.
    return Reading(
        language="ja",
        recipient=receiver,
        people=_introduced(present, receiver),
        claims=claims(message, stated, present, receiver),
        wants=wants(message, stated, present, receiver),
        budget=budget(message, [amount for amount in found.sums if not amount.span.overlaps(used)]),
        occasion=occasion,
        deadline=occasions.deadline(message, dated, festive, situation.today),
        destination=found.destination,
    )


def _introduced(present: list[Person], receiver: Mention | None) -> tuple[Mention, ...]:
    named = (
        person.mention for person in present if person.mention and person.mention.name and not person.is_self
    )
    return tuple(dict.fromkeys(mention for mention in named if not (receiver and same(mention, receiver))))


def _opens_a_search(reading: Reading, situation: Situation) -> bool:
    """父に5000円で asks for a gift without saying so. 父の誕生日は3月3日 only informs."""
    if situation.asked or situation.shown:
        return False
    informs = any(claim.kind in _YEARLY for claim in reading.claims)
    return bool(
        reading.wants or (reading.recipient and (reading.budget or (reading.occasion and not informs)))
    )
