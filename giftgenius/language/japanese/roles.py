"""Whom the gift is for, and whom each statement is about."""

from collections.abc import Sequence

from giftgenius.domain.reading import Mention, Situation
from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.grammar import clause
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.people import Person

_RANK = {"receiver": 4, "indirect": 3, "subject": 2, None: 1, "companion": 0}


def recipient(message: Message, found: Sequence[Person], situation: Situation) -> Mention | None:
    """The person most plainly marked as receiving, and the first of those who tie."""
    ranked: list[tuple[int, Mention]] = []
    for person in found:
        role = _role(message, person)
        if (
            not person.mention
            or role == "giver"
            or cues("grammar", "corrections").at(message, person.span.end)
        ):
            continue
        if not person.is_self:
            ranked.append((_RANK[role], person.mention))
        elif cues("people", "for_oneself").at(message, person.span.end):
            ranked.append((_RANK["receiver"], person.mention))
        elif situation.asked == "recipient" and role is None:
            ranked.append((_RANK[None], person.mention))
    if not ranked:
        return None
    chosen = max(ranked, key=lambda entry: entry[0])[1]
    return next((mention for _, mention in ranked if mention.name and same(mention, chosen)), chosen)


def subject(message: Message, found: Sequence[Person], predicate: Span) -> Person | None:
    """The person whom a predicate describes, or else the latest topic, which carries over."""
    for person in found:
        if person.span.start <= predicate.start < person.span.end or _describes(message, predicate, person):
            return person
    for person in reversed(found):
        if person.span.end > predicate.start:
            continue
        if person.is_self and person.span.start < message.sentence(predicate.start).start:
            continue
        role = _role(message, person)
        owns = (
            message[person.span.end].text == "の"
            and person.span.start >= clause(message, predicate.start).start
        )
        if role in ("subject", "receiver") or owns:
            return person
        if role == "indirect" and not person.is_self:
            return None
    return None


def same(one: Mention, other: Mention) -> bool:
    if one.name and other.name:
        return one.name == other.name
    alike = one.relation == other.relation and one.of == other.of and one.another == other.another
    return alike and (one.qualifier == other.qualifier or None in (one.qualifier, other.qualifier))


def _role(message: Message, person: Person) -> str | None:
    after = person.span.end
    if message[after].is_particle("の", "に") and cues("occasions", "occasions").at(message, after + 1):
        return "receiver"
    hit = cues("people", "roles").at(message, after)
    return hit.label if hit else None


def _describes(message: Message, predicate: Span, person: Person) -> bool:
    """花が好きな母, 60代の母 or 花が好きなのは母."""
    if person.span.start == predicate.end:
        return message[predicate.end - 1].inflects("連体形")
    return 0 < person.span.start - predicate.end <= 2 and message.text(predicate.end, person.span.start) in (
        "の",
        "のは",
    )
