"""Whom the gift is for, and whom each statement is about."""

from collections import Counter
from collections.abc import Sequence

from giftgenius.domain.people import WITNESSES
from giftgenius.domain.reading import Mention, Situation
from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.grammar import clause
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.people import Person

_RANK = {"receiver": 5, "celebrant": 4, "indirect": 3, "subject": 2, None: 1, "companion": 0}
_LONGEST_ASIDE = 16


def recipient(message: Message, found: Sequence[Person], situation: Situation) -> Mention | None:
    """The person most plainly marked as receiving. A tie goes to the most mentioned, then to the first."""
    ranked: list[tuple[int, Mention]] = []
    for person in found:
        role = _role(message, person)
        if role == "receiver" and ranked and cues("people", "pointing_back").at(message, person.span.start):
            ranked.append((_RANK[role], ranked[-1][1]))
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
        return None if situation.asked or situation.shown else _lone_speaker(message, found)
    times = Counter(mention.relation for _, mention in ranked)
    chosen = max(ranked, key=lambda entry: (entry[0], times[entry[1].relation]))[1]
    return next((mention for _, mention in ranked if mention.name and same(mention, chosen)), chosen)


def _lone_speaker(message: Message, found: Sequence[Person]) -> Mention | None:
    """With nobody else in hand, 編み物が好きだと母が言ってました is about her."""
    others = [person for person in found if not person.is_self]
    speaks = len(others) == 1 and cues("people", "of_themselves").at(message, others[0].span.end)
    return others[0].mention if speaks else None


def subject(
    message: Message, found: Sequence[Person], predicate: Span, receiver: Mention | None
) -> Person | None:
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
        if role == "subject" and _has_left_the_stage(message, person, predicate, receiver):
            continue
        owns = (
            message[person.span.end].text == "の"
            and person.span.start >= clause(message, predicate.start).start
        )
        if role in ("subject", "celebrant", "receiver") or owns:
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
    after = _past_the_aside(message, person.span.end)
    if message[after].is_particle("の", "に") and cues("occasions", "occasions").at(message, after + 1):
        return "receiver"
    if message[after].is_particle("に", "から") and (
        _is_passive(message, after + 1) or _has_told(message, after + 1)
    ):
        return "giver"
    if message[after].is_particle("の") and cues("acts", "gift_words").at(message, after + 1):
        return "receiver"
    if _diagnoses(message, person):
        return "giver"
    if not (hit := cues("people", "roles").at(message, after)):
        return None
    rest = Span(after, clause(message, after).end)
    celebrates = hit.label == "subject" and cues("occasions", "occasions").first(message, rest)
    return "celebrant" if celebrates and not person.is_self else hit.label


def _past_the_aside(message: Message, index: int) -> int:
    """The は of 甥(小1)は."""
    within = range(index + 1, index + _LONGEST_ASIDE) if message[index].text == "(" else ()
    return next((closer + 1 for closer in within if message[closer].text == ")"), index)


def _is_passive(message: Message, start: int) -> bool:
    """The sister of 姉に止められて is the one who acts. The mother of 母に喜ばれる receives."""
    verb = start + message[start].has("サ変可能")
    passive = message[verb].has("動詞") and message[verb + 1].normal in ("れる", "られる")
    return passive and not cues("people", "pleased").at(message, verb)


def _diagnoses(message: Message, person: Person) -> bool:
    """Where an allergy is reported, a doctor or a teacher is its source unless they are the topic."""
    if not person.mention or person.mention.relation not in WITNESSES:
        return False
    is_reported = cues("people", "of_allergy").first(message) and cues("people", "reporting").first(message)
    return bool(is_reported) and not message[person.span.end].is_particle("は", "も", "へ")


def _has_told(message: Message, start: int) -> bool:
    """The doctor of 医者に卵アレルギーと言われた has no allergy."""
    told = cues("people", "told_by").first(message, Span(start, clause(message, start).end))
    return bool(told) and not cues("acts", "gift_words").first(message, Span(start, start + 2))


def _has_left_the_stage(message: Message, person: Person, predicate: Span, receiver: Mention | None) -> bool:
    """A bystander who does or says something is no topic for the next sentence: 祖父母が買うそうです."""
    sentence = message.sentence(person.span.start)
    if predicate.start < sentence.end or not person.mention or not receiver or same(person.mention, receiver):
        return False
    rest = Span(person.span.end, sentence.end)
    aside = cues("people", "relations").first(message, Span(sentence.start, person.span.start))
    return message[person.span.end].text != "は" or bool(
        aside or cues("people", "speaking").first(message, rest)
    )


def _describes(message: Message, predicate: Span, person: Person) -> bool:
    """花が好きな母, 60代の母 or 花が好きなのは母."""
    if person.span.end < predicate.start < _past_the_aside(message, person.span.end):
        return True
    if person.span.start == predicate.end:
        return message[predicate.end - 1].inflects("連体形")
    return 0 < person.span.start - predicate.end <= 2 and message.text(predicate.end, person.span.start) in (
        "の",
        "のは",
    )
