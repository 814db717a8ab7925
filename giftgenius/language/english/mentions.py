"""The people named in a message: "my little sister Amy", "Ken's boss", "a friend from school"."""

from dataclasses import dataclass, replace

from giftgenius.domain.reading import Mention
from giftgenius.language.english.message import Message
from giftgenius.language.english.names import is_job, is_placed, name_after, name_at, proper, sounds_like_name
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
        elif person and found and _is_had_by(message, found[-1], person):
            person = replace(person, mention=person.mention.but(of=found[-1].mention))
        if person:
            found.append(person)
        at = person.end if person else at + 1
    return found


def _is_had_by(message: Message, owner: Person, person: Person) -> bool:
    """ "My sister has a son called Leo" """
    link = [word.norm for word in message.words[owner.end : person.start]]
    return (
        link in (["has"], ["has", "got"]) and person.determiner in ("a", "an") and bool(person.mention.name)
    )


def _noun(message: Message, at: int) -> Match | None:
    """The noun for a person that starts here, unless it only describes the next: "teacher friend"."""
    if message.at(at, "people.not_people") or message.before(at + 1, "people.not_people"):
        return None
    if message.said(message.words[at : at + 1]) in entry("people.names_like_words"):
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
    name = name_after(message, end)
    before = phrases("people.qualifiers").first(modifiers)
    is_at_work = (noun.label == "friend" or noun.label in word_set("people.anybody")) and (
        (after and after.label == "work") or "work" in [word.norm for word in modifiers]
    )
    qualifier = (
        before.label if before else message.said(after.words) if after and after.label == "place" else None
    )
    kept = [word for word in modifiers if is_job(word) or (before and word in before.words)]
    label = message.said(message.words[kept[0].index if kept else noun.start : end])
    is_as_name = noun.label in word_set("people.as_names") and not (kept or determiner)
    mention = Mention(
        label=label if is_as_name else label.lower(),
        relation="colleague" if is_at_work else noun.label,
        name=proper(message, name) if name else None,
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


def _named(message: Message, at: int) -> Person | None:
    """Somebody who is given by name alone, where only a person could stand."""
    is_answer = message.situation.asked == "recipient" and at == 0
    if message.at(at, "people.myself") and (message.before(at, "people.before_myself") or is_answer):
        return Person(Mention(label=message.norm(at), relation="self"), at, at + 1)
    is_object = message.before(at, "people.before_name") is not None
    is_subject = (at == 0 or message.has(at - 1, "grammar.stops", "grammar.turns")) and message.at(
        at + 1, "people.after_any_name"
    ) is not None
    name = name_at(message, at, (is_answer and message.is_edge(1)) or is_object or is_subject)
    if not name:
        return None
    said, end = proper(message, name), name[-1].index + 1
    if tie := message.at(end, "people.ties"):
        is_alone = at == 0 and all(word.is_mark for word in message.words[tie.end :])
        is_told = is_alone or tie.words[0].norm != "from"  # "Ken from work loved it" says more.
        return Person(Mention(label=said, name=said, relation=tie.label), at, tie.end, is_introduced=is_told)
    is_known = said.lower() in {name.lower() for name in message.situation.names}
    verdict = message.at(end, "tastes.cues_after")
    if verdict and verdict.label in ("harms", "dislikes", "ruled out") and not is_known:
        return None  # "Shellfish would kill him"
    if not (
        is_known
        or is_answer
        or ((is_object or is_placed(message, at, end)) and sounds_like_name(message, name[-1]))
    ):
        return None
    return Person(Mention(label=said, name=said), at, end)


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
    if (
        link not in ("and", "&")
        or message.at(second.end, "people.are_one")
        or message.norm(first.start - 1) in ("merge", "combine")
    ):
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
