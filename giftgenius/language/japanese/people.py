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
        if found and (
            _is_reflexive(message, found[-1], person)
            or _only_describes(message, person)
            or _explains(message, found[-1], person)
        ):
            continue
        person = _qualified(message, person)
        while found and (joined := _joined(message, _resolved(message, found, person), person)):
            found.pop()
            person = joined
        found.append(person)
    if found and not _has_antecedent(message, found, situation):
        found = [replace(person, mention=person.mention or _sweetheart(message, person)) for person in found]
    found = _with_households(found)
    for person in found:
        message.take(*person.span)
    return found


def _is_reflexive(message: Message, earlier: Person, person: Person) -> bool:
    """The 自分 of 兄は自分の財布を持っている is the brother."""
    is_subject = message[earlier.span.end].is_particle("は", "が", "も", "に")
    is_near = earlier.span.start >= message.sentence(person.span.start).start
    return is_subject and is_near and message.text(person.span.start, person.span.end + 1) == "自分の"


def _person_at(message: Message, start: int, situation: Situation) -> Person | None:
    if cues("people", "not_people").at(message, start):
        return None
    if hit := cues("people", "pronouns").at(message, start):
        return Person(Span(start, hit.end), None)
    parent = (
        cues("people", "relations").before(message, start - 1)
        if message.text(start - 1, start + 1) == "の子"
        else None
    )
    if parent and parent.label.partition("/")[0] in load("ja", "people")["parents_of_ko"]:
        return Person(Span(start, start + 1), Mention(label="子", relation="child"))
    polite = start + (message[start].normal == "御")
    relations = cues("people", "relations")
    if hit := relations.at(message, start) or relations.at(message, polite):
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


def _with_households(found: list[Person]) -> list[Person]:
    """Nobody calls their own wife 奥様 just after speaking of a client."""
    words, host = load("ja", "people"), None
    placed: list[Person] = []
    for person in found:
        mention = person.mention
        fuller = (
            each.mention
            for each in placed
            if mention and each.mention and each.mention.label.endswith(f"の{mention.label}")
        )
        if again := next(fuller, None) if mention and mention.label in words["respectful"] else None:
            person = replace(person, mention=again)  # 息子のお嫁さん, and then just お嫁さん.
        elif mention and host and mention.label in words["respectful"]:
            person = replace(person, mention=mention.but(of=host))
        elif mention and mention.relation in words["with_own_household"]:
            host = mention
        placed.append(person)
    return placed


def _resolved(message: Message, found: list[Person], following: Person) -> Person:
    """The last person found. 彼のお母さん is not the shopper's mother, so 彼 needs a meaning."""
    last = found[-1]
    if last.mention or message.text(last.span.end, following.span.start) != "の":
        return last
    if not (following.mention and following.mention.relation) or cues("people", "apposed").at(
        message, last.span.start
    ):
        return last
    earlier = (each.mention for each in reversed(found) if each.mention and not each.is_self)
    stranger = Mention(label=message.text(*last.span), relation="acquaintance")
    sweetheart = _sweetheart(message, last)
    return replace(last, mention=next(earlier, sweetheart) if sweetheart else stranger)


def _explains(message: Message, first: Person, second: Person) -> bool:
    """気になる人(サークルの先輩) is one person."""
    bracketed = message[first.span.end].text == "(" and message[second.span.end].text == ")"
    related = first.mention and first.mention.relation and second.mention and not second.mention.name
    return bool(bracketed and related and ")" not in message.text(first.span.end, second.span.start))


def _only_describes(message: Message, person: Person) -> bool:
    """孫です。男の子で… tells of one child."""
    after = message[person.span.end]
    predicative = after.has("助動詞", "stop") or after.text in ("で", ")")
    described = message.text(*person.span) in load("ja", "people")["only_describe"]
    return described and predicative and message[person.span.start - 1].text != "の"


def _joined(message: Message, first: Person, second: Person) -> Person | None:
    """One person named in two parts: 私の母, 姉の息子, 同僚の田中さん, 父と母."""
    link = message.text(first.span.end, second.span.start)
    span = Span(first.span.start, second.span.end)
    right = second.mention or (_sweetheart(message, second) if link == "の" else None)
    if not right or second.is_self:
        return None
    if first.mention and first.is_self and link == "の名前は":
        return Person(span, first.mention.but(name=right.name))
    if not first.mention or first.is_self:
        return Person(span, right) if link == "の" else None
    # 田中さんは上司です says who Tanaka is, and 田中さんは上司に… does not.
    if link == "は" and (cues("people", "roles").at(message, span.end) or message[span.end].text == "の"):
        return None
    label = message.text(*span)
    mention = _named(first.mention, link, right, label) or _related(first.mention, link, right, label)
    return Person(span, mention) if mention else None


def _named(left: Mention, link: str, right: Mention, label: str) -> Mention | None:
    words = load("ja", "people")
    if left.relation and not left.name and not right.relation and link in words["naming_links"]:
        return left.but(name=right.name, label=label if link in ("の", "") else left.label)
    if not left.relation and right.relation and link in words["describing_links"]:
        return right.but(name=left.name, label=left.label if link else label)
    return None


def _related(left: Mention, link: str, right: Mention, label: str) -> Mention | None:
    words, both = load("ja", "people"), f"{left.relation} {right.relation}"
    if link in ("と", "") and both in words["pairs"]:
        return Mention(label=label, relation=words["pairs"][both])
    if link not in ("の", "") or not right.relation:
        return None
    if right.label in words["only_describe"]:  # 後輩の女の子
        return left.but(label=label)
    if both in words["chains"]:
        return right.but(label=label, relation=words["chains"][both])
    if right.relation == "couple" or right.relation in words["serving"]:  # 姉夫婦 includes the sister.
        return right.but(label=label, qualifier=left.label)
    restated = right.relation == left.relation and right.relation in words["restated"]
    return right.but(label=label, of=left.of if restated else left)


def _sweetheart(message: Message, pronoun: Person) -> Mention | None:
    word = message.text(*pronoun.span)
    relation = load("ja", "people")["sweethearts"].get(word)
    return Mention(label=word, relation=relation) if relation else None


def _has_antecedent(message: Message, found: Sequence[Person], situation: Situation) -> bool:
    """彼 and 彼女 mean a boyfriend or girlfriend when there is nobody for them to refer to."""
    under_way = situation.asked not in (None, "recipient") or bool(situation.shown)
    first = next((person for person in found if not person.is_self), None)
    others = first is not None and first.mention is not None
    return under_way or others or bool(cues("people", "unnamed").first(message, Span(0, found[0].span.start)))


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
