"""The people named in a message: "my little sister Amy", "Ken's boss", "a friend from school"."""

from dataclasses import dataclass, replace

from giftgenius.domain.reading import Mention
from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Match, Words, phrases
from giftgenius.language.english.vocabulary import entry, word_set
from giftgenius.language.english.words import Word

_MOST_MODIFIERS = 6


@dataclass(frozen=True)
class Person:
    mention: Mention
    start: int
    end: int
    determiner: str = ""
    modifiers: Words = ()
    is_introduced: bool = False
    """The words only say who it is: "Ken is on my team"."""


def find_people(message: Message) -> list[Person]:
    found: list[Person] = []
    at = 0
    while at < len(message.words):
        floor = found[-1].end if found else 0
        noun = _noun(message, at)
        person = _described(message, noun, floor) if noun else _named(message, at)
        if person and found and message.norm(floor) == "'s" and person.start == floor + 1:
            person = _owned(message, found.pop(), person)
        elif person and found and (joined := _joined(message, found[-1], person)):
            found.pop()
            person = joined
        if person and found and person.determiner in ("his", "her", "their"):
            person = replace(person, mention=person.mention.but(of=found[-1].mention.of or found[-1].mention))
        if person:
            found.append(person)
        at = person.end if person else at + 1
    return found


def is_job(word: Word) -> bool:
    return word.norm in word_set("people.jobs") or (
        len(word.norm) > 7 and word.norm.endswith(("ologist", "ician"))
    )


def _noun(message: Message, at: int) -> Match | None:
    """The noun for a person that starts here, unless it only describes the next: "teacher friend"."""
    if message.at(at, "people.not_people") or message.before(at + 1, "people.not_people"):
        return None
    noun = message.at(at, "people.relations") or _other_noun(message, at)
    following = message.at(noun.end, "people.relations") if noun else None
    is_compound = noun and following and not message.at(noun.end, "people.not_people")
    return None if is_compound and noun and not message.has(at, "people.own_heads") else noun


def _other_noun(message: Message, at: int) -> Match | None:
    """A person who is in no table, such as "my piano tuner": a noun of the right shape in the right place."""
    word = message.words[at]
    is_listed = message.has(at, "people.others") or is_job(word)
    if not is_listed:
        has_shape = len(word.norm) > 4 and word.norm.endswith(tuple(word_set("people.endings")))
        if not has_shape or message.has(at, "people.things") or not message.before(at, "people.gift_for_my"):
            return None
    ahead = range(at + 1, at + 3)
    if any(message.has(i, "people.others") or message.at(i, "people.relations") for i in ahead[:1]):
        return None
    if not is_listed and message.syntax(word).pos_ not in ("NOUN", "PROPN"):
        return None
    return Match(word.norm.removesuffix("s") if word.norm[-2:] != "ss" else word.norm, [word], {})


def _described(message: Message, noun: Match, floor: int) -> Person:
    start = noun.start
    while start > max(floor, noun.start - _MOST_MODIFIERS) and _is_modifier(
        message, message.words[start - 1]
    ):
        start -= 1
    modifiers = message.words[start : noun.start]
    determiner = message.norm(start - 1) if message.has(start - 1, "people.determiners") else ""
    after = message.at(noun.end, "people.qualifiers_after")
    end = after.end if after else noun.end
    name = _name_after(message, end)
    before = phrases("people.qualifiers").first(modifiers)
    is_at_work = (noun.label == "friend" or noun.label in word_set("people.anybody")) and (
        (after and after.label == "work") or "work" in [word.norm for word in modifiers]
    )
    qualifier = (
        before.label if before else message.said(after.words) if after and after.label == "place" else None
    )
    kept = [word for word in modifiers if is_job(word) or (before and word in before.words)]
    mention = Mention(
        label=message.said(message.words[kept[0].index if kept else noun.start : end]),
        relation="colleague" if is_at_work else noun.label,
        name=_proper(message, name) if name else None,
        qualifier=qualifier,
        another=any(
            word.norm in word_set("people.another") for word in message.words[max(start - 1, 0) : noun.start]
        ),
    )
    return Person(
        mention, start - bool(determiner), name[-1].index + 1 if name else end, determiner, modifiers
    )


def _is_modifier(message: Message, word: Word) -> bool:
    if message.has(word.index, "people.modifiers") or is_job(word):
        return True
    if word.number is not None:
        return message.has(word.index + 1, "people.modifiers") and message.norm(word.index - 1) not in "$£€"
    if word.is_mark or message.has(
        word.index, "grammar.function", "people.determiners", "people.not_modifiers"
    ):
        return False
    token = message.syntax(word)
    return token.pos_ in ("ADJ", "NOUN", "PROPN") or (
        token.dep_ in ("amod", "compound") and token.tag_ != "VBZ"
    )


def _name_after(message: Message, at: int) -> Words:
    if link := message.at(at, "people.called"):
        return _name(message, link.end, is_expected=True)
    is_set_off = message.norm(at) in (",", "(")
    name = _name(message, at + is_set_off)
    if name and is_set_off:
        is_closed = message.is_edge(name[-1].index + 1)
        return name if is_closed and _is_person_name(message, name[0]) else []
    return name


def _is_person_name(message: Message, word: Word) -> bool:
    token = message.syntax(word)
    return token.pos_ == "PROPN" and token.ent_type_ in ("PERSON", "")


def _name(message: Message, at: int, is_expected: bool = False) -> Words:
    """The words from `at` that could be a name."""
    known = {name.lower() for name in message.situation.names}
    name: list[Word] = []
    for word in message.words[at : at + 3]:
        is_first = all(message.has(each.index, "people.titles") for each in name)
        is_capital = (word.is_title and not word.text.isupper()) or not word.norm.isascii()
        is_known = word.norm in known and (word.is_title or not message.has(word.index, "grammar.function"))
        if not is_known and not (
            (is_capital or (is_expected and is_first)) and _could_be_name(message, word)
        ):
            break
        name.append(word)
    return name if name and not message.has(name[-1].index, "people.titles") else []


def _could_be_name(message: Message, word: Word) -> bool:
    at = word.index
    if (
        not word.norm.isalpha()
        or len(word.norm) < 2
        or message.has(at, "grammar.function", "people.not_names")
    ):
        return False
    taken = ("people.relations", "time.occasions", "tastes.cues", "time.days")
    return not (
        is_job(word) or message.has(at, "people.others") or any(message.at(at, name) for name in taken)
    )


def _proper(message: Message, name: Words) -> str:
    said = message.said(name)
    return said.title() if said.islower() else said


def _named(message: Message, at: int) -> Person | None:
    """Somebody who is given by name alone, where only a person could stand."""
    is_answer = message.situation.asked == "recipient" and at == 0
    if message.at(at, "people.myself") and (message.before(at, "people.before_myself") or is_answer):
        return Person(Mention(label=message.norm(at), relation="self"), at, at + 1)
    is_object = message.before(at, "people.before_name") is not None
    is_subject = (at == 0 or message.has(at - 1, "grammar.stops", "grammar.turns")) and message.at(
        at + 1, "people.after_any_name"
    ) is not None
    name = _name(message, at, (is_answer and message.is_edge(1)) or is_object or is_subject)
    if not name:
        return None
    said, end = _proper(message, name), name[-1].index + 1
    if tie := message.at(end, "people.ties"):
        return Person(Mention(label=said, name=said, relation=tie.label), at, tie.end, is_introduced=True)
    is_known = said.lower() in {name.lower() for name in message.situation.names}
    if not (
        is_known
        or is_answer
        or ((is_object or _is_placed(message, at, end)) and _sounds_like_name(message, name[-1]))
    ):
        return None
    return Person(Mention(label=said, name=said), at, end)


def _sounds_like_name(message: Message, word: Word) -> bool:
    token = message.syntax(word)
    is_mid_sentence = word.is_title and not message.is_shouted and not message.is_edge(word.index - 1)
    if token.ent_type_ in ("GPE", "DATE", "NORP", "LANGUAGE") and not message.at(
        word.index + 1, "people.after_any_name"
    ):
        return token.ent_type_ == "GPE" and message.before(word.index, "people.gift_for") is not None
    return (
        token.pos_ == "PROPN"
        or is_mid_sentence
        or message.at(word.index + 1, "people.after_any_name") is not None
    )


def _owned(message: Message, owner: Person, person: Person) -> Person:
    """ "My sister's son"."""
    first = owner.start + bool(owner.determiner)
    label = f"{message.said(message.words[first : owner.end])}'s {person.mention.label}"
    mention = person.mention.but(label=label, of=owner.mention)
    return replace(person, mention=mention, start=owner.start, determiner=owner.determiner or "my")


def _joined(message: Message, first: Person, second: Person) -> Person | None:
    """Two mentions that are one: "Ken, my boss", "mum and dad", "a friend of my sister"."""
    link = " ".join(word.norm for word in message.words[first.end : second.start])
    one, two = first.mention, second.mention
    label = message.said(message.words[first.start + bool(first.determiner) : second.end])
    if (
        link in entry("people.same_links")
        and not one.relation
        and two.relation
        and second.determiner in ("my", "our")
    ):
        return (
            replace(
                second, mention=two.but(name=one.name), start=first.start, is_introduced=link.startswith("is")
            )
            if not two.name
            else None
        )
    if link == "of" and one.relation and (second.determiner == "my" or not two.relation):
        return replace(first, mention=one.but(label=label, of=two), end=second.end)
    if link not in ("and", "&"):
        return None
    pair = {one.relation, two.relation}
    if pair in ({"mother", "father"}, {"grandmother", "grandfather"}):
        together = "parents" if "mother" in pair else "grandparents"
    elif pair in ({None}, {"aunt", "uncle"}) or (
        second.determiner in ("his", "her") and two.relation in word_set("people.spouses")
    ):
        together = "couple"
    else:
        return None
    return replace(first, mention=Mention(label=label, relation=together), end=second.end)


def _is_placed(message: Message, start: int, end: int) -> bool:
    """Whether a capital word stands where people do, and not in a list of likes."""
    if message.before(start, "people.before_second_name") and _name(message, start - 2):
        return message.before(start - 2, "people.before_name") is not None or start == 2
    if message.has(start - 1, "people.before_object"):
        return (
            message.syntax(message.words[start]).ent_type_ == "PERSON"
            or message.is_edge(end)
            or message.has(end, "people.determiners")
        )
    opens = start == 0 or message.has(start - 1, "grammar.stops", "grammar.turns", "people.before_subject")
    return (opens and bool(message.at(end, "people.after_name"))) or bool(
        message.at(end, "people.after_any_name")
    )
