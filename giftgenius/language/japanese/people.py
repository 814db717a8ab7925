"""The people in a message: kinship and work terms, names and pronouns, and chains of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from giftgenius.domain.reading import Mention, Situation
from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.names import name_at
from giftgenius.language.lexicon import load


@dataclass(frozen=True)
class Person:
    span: Span
    mention: Mention | None
    """None for a pronoun."""

    @property
    def is_self(self) -> bool:
        return self.mention is not None and self.mention.relation == "self"


def people(message: Message, situation: Situation) -> list[Person]:
    found: list[Person] = []
    index = 0
    while index < len(message):
        person = None if message.is_taken(index) else _person_at(message, index, situation)
        if not person:
            index += 1
            continue
        index = person.span.end
        person = _qualified(message, person)
        while found and (joined := _joined(message, found[-1], person)):
            found.pop()
            person = joined
        found.append(person)
    found = [_as_sweetheart(message, person, found, situation) for person in found]
    for person in found:
        message.take(*person.span)
    return found


def role_of(message: Message, person: Person) -> str | None:
    hit = cues("people", "roles").at(message, person.span.end)
    if message.is_taken(person.span.end + 1) and cues("occasions", "occasions").at(
        message, person.span.end + 1
    ):
        return "receiver" if message[person.span.end].text in ("の", "に") else hit and hit.label
    return hit.label if hit else None


def _person_at(message: Message, start: int, situation: Situation) -> Person | None:
    if cues("people", "not_people").at(message, start):
        return None
    if hit := cues("people", "pronouns").at(message, start):
        return Person(Span(start, hit.end), None)
    polite = start + (message[start].normal == "御")
    if hit := cues("people", "relations").at(message, start) or cues("people", "relations").at(
        message, polite
    ):
        suffix = cues("people", "honorifics").at(message, hit.end)
        end = suffix.end if suffix else hit.end
        if cues("people", "makes_a_thing").at(message, end):
            return None
        relation, _, qualifier = hit.label.partition("/")
        mention = Mention(label=message.text(start, end), relation=relation, qualifier=qualifier or None)
        return Person(Span(start, end), mention)
    if named := name_at(message, start, situation):
        return Person(*named)
    return None


def _joined(message: Message, first: Person, second: Person) -> Person | None:
    """One person named in two parts: 姉の息子, 同僚の田中さん, 田中部長, 父と母, ケンは同僚."""
    left, right = first.mention, second.mention
    link = message.text(first.span.end, second.span.start) if second.span.start - first.span.end < 5 else "…"
    span = Span(first.span.start, second.span.end)
    label = message.text(*span)
    if not right:  # 友達の彼女
        relation = load("ja", "people")["sweethearts"].get(message.text(*second.span))
        if not (left and relation and link == "の"):
            return None
        right = Mention(label=message.text(*second.span), relation=relation)
        second = Person(second.span, right)
    if not left or first.is_self:
        return replace(second, span=span) if link == "の" and not second.is_self else None
    words = load("ja", "people")
    if left.relation and not left.name and not right.relation and link in words["naming_links"]:
        return Person(span, left.but(name=right.name, label=label if link in ("の", "") else left.label))
    if not left.relation and right.relation and link in words["describing_links"] and not second.is_self:
        if link != "は" or not cues("people", "roles").at(message, second.span.end):
            return Person(span, right.but(name=left.name, label=left.label if link else label))
    if link in ("と", "") and (pair := words["pairs"].get(f"{left.relation} {right.relation}")):
        return Person(span, Mention(label=label, relation=pair))
    if link in ("の", "") and right.relation and not second.is_self:
        if in_law := words["in_laws"].get(f"{left.relation} {right.relation}"):
            return Person(span, right.but(label=label, relation=in_law))
        if right.relation == left.relation and right.relation in words["restated"]:
            return Person(span, right.but(label=label, of=left.of))
        return Person(span, right.but(label=label, of=left))
    return None


def _qualified(message: Message, person: Person) -> Person:
    """Takes in the words before a person: 別の友達, 義理の母, 大学時代の友人."""
    mention, (start, end) = person.mention, person.span
    hit = cues("people", "modifiers").before(message, start)
    if not mention or not hit or person.is_self:
        return person
    span = Span(hit.start, end)
    if hit.label == "another":
        return Person(span, mention.but(another=True))
    if hit.label == "in-law":
        return Person(span, mention.but(label=message.text(*span), relation=f"{mention.relation}-in-law"))
    if hit.label == "work":
        return Person(span, mention)
    qualifier = message.text(hit.start, start).removesuffix("の") if hit.label == "circle" else hit.label
    return Person(span, mention.but(label=message.text(*span), qualifier=qualifier))


def _as_sweetheart(message: Message, person: Person, found: Sequence[Person], situation: Situation) -> Person:
    """彼 and 彼女 mean a boyfriend or girlfriend when there is nobody for them to refer to."""
    word = message.text(*person.span)
    relation = load("ja", "people")["sweethearts"].get(word)
    if person.mention or not relation:
        return person
    under_way = situation.asked not in (None, "recipient") or bool(situation.shown)
    others = any(other.mention and not other.is_self for other in found)
    introduced = situation.asked == "recipient" or any(
        not other.mention and role_of(message, other) in ("receiver", "indirect") for other in found
    )
    if under_way or others or not (introduced or cues("acts", "gift_words").first(message)):
        return person
    return replace(person, mention=Mention(label=word, relation=relation))
