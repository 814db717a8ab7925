"""Likes, dislikes, possessions, past gifts, allergies and wishes: a cue, a stance and a list of things."""

from dataclasses import dataclass, field
from typing import cast

from giftgenius.domain.reading import Claim, FactKind
from giftgenius.language.english.message import Message
from giftgenius.language.english.people import People
from giftgenius.language.english.phrases import Match, phrases
from giftgenius.language.english.stance import GUESS, Stance, claim, stance_at
from giftgenius.language.english.things import Thing, things_after, things_before
from giftgenius.language.english.vocabulary import entry, word_set


@dataclass
class Tastes:
    claims: list[Claim] = field(default_factory=list)
    wants: list[str] = field(default_factory=list)


class TasteReader:
    def __init__(self, message: Message, people: People) -> None:
        self._message, self._people = message, people
        self._tastes = Tastes()
        self._last: list[Thing] = []
        self._last_meaning = ""

    def read(self) -> Tastes:
        at = 0
        while at < len(self._message.words):
            cues = [
                (cue, reader)
                for name, reader in (("tastes.cues", self._forwards), ("tastes.cues_after", self._backwards))
                for cue in phrases(name).all_at(self._message.words, at)
                if self._message.is_free(cue.words)
            ]
            cues.sort(key=lambda each: -each[0].end)
            at = next((cue.end for cue, reader in cues if reader(cue)), at + 1)
        return self._tastes

    def _forwards(self, cue: Match) -> bool:
        """Reads "hates mugs". Tells whether the cue was one."""
        stance = stance_at(self._message, self._people, cue.start)
        if not _fits(self._message, cue, stance):
            return False
        things = self._objects(cue)
        if not stance.is_unreal or cue.label == "purpose":
            self._note(cue, stance, things, self._meaning(cue, stance, things))
        return bool(things)

    def _backwards(self, cue: Match) -> bool:
        """Reads "mugs are out" and "a jazz fan"."""
        message = self._message
        is_compound = cue.label in ("fan", "type")
        things = things_before(
            message, cue.start, is_list=not is_compound or message.norm(cue.start - 2) == "and"
        )
        if not things:
            return False
        start = things[0].words[0].index
        while message.has(start - 1, "tastes.before_noun"):
            start -= 1
        stance = stance_at(message, self._people, start)
        is_noun = message.syntax(things[-1].words[-1]).pos_ in ("NOUN", "PROPN")
        if cue.label == "type" and not (is_noun and stance.lead & word_set("traits.copulas")):
            return False
        if not stance.is_unreal:
            self._note(cue, stance, things, self._meaning(cue, stance, things))
        return True

    def _objects(self, cue: Match) -> list[Thing]:
        message = self._message
        if cue.label == "ellipsis":
            return self._last
        if cue.label == "purpose" and cue.words[1].norm != "for":
            words = message.clause(cue.start)
            words = [word for word in words if word.index >= cue.end - 1]
            return (
                [Thing(message.said(words), words)] if 1 < len(words) <= 9 and message.is_free(words) else []
            )
        things = things_after(message, cue.end)
        if message.has(cue.end, "tastes.anaphors") and not things:
            return (
                self._last
                if cue.label in ("likes", "dislikes", "plenty", "allergy", "consumes", "bears", "refused")
                else []
            )
        is_intransitive = message.at(cue.end, "tastes.no_object") or message.is_edge(cue.end)
        if message.norm(cue.end - 1) in ("drink", "drinks", "drinking") and is_intransitive:
            return [Thing("alcohol", cue.words)]
        return things

    def _meaning(self, cue: Match, stance: Stance, things: list[Thing]) -> str:
        """A kind of fact or "wants", then any of "ended", "guess" and "passing"; empty for nothing."""
        if cue.label in ("except", "ellipsis"):
            return self._contrary(cue)
        label = _sense(self._message, cue, stance)
        rest = self._message.clause(things[-1].words[-1].index) if things else ()
        has_changed = stance.is_denied and phrases("tastes.any_more").first(rest) is not None
        if label == "likes" and has_changed and not stance.is_over:
            return "dislikes"
        meanings: list[str] = entry("tastes.meanings")[label]
        return meanings[2 if stance.is_over or has_changed else int(stance.is_denied)]

    def _contrary(self, cue: Match) -> str:
        """ "Tea but not coffee", "hates sport except tennis", "I love it, she doesn't"."""
        is_near = bool(self._last) and self._last[-1].words[0].sentence == cue.words[0].sentence
        last = self._last_meaning.partition(" ")[0] if is_near or cue.label == "ellipsis" else ""
        form = f"{cue.label}, not" if cue.words[-1].norm == "not" else cue.label
        return str(entry("tastes.contraries")[form].get(last or "nothing", ""))

    def _note(self, cue: Match, stance: Stance, things: list[Thing], meaning: str) -> None:
        message = self._message
        if things:
            self._last, self._last_meaning = things, meaning
        kind, *marks = meaning.split() or [""]
        for thing in things:
            if not kind or not _is_of_kind(message, cue, thing, kind):
                continue
            if kind == "wants":
                self._tastes.wants.append(thing.value)
            else:
                self._tastes.claims.append(_claim(message, cue, stance, thing, kind, marks))
            message.take(thing.words)


def _fits(message: Message, cue: Match, stance: Stance) -> bool:
    """Whether the word is the verb that it looks like: "like" is also "such as", and "has" an auxiliary."""
    first, label = cue.words[0].norm, cue.label
    if label in ("has", "does", "consumes", "owns", "plenty"):
        return _fits_doing(message, cue, stance)
    if label == "giving":
        has_receiver = len(cue.words) > 1 and cue.words[1].norm not in ("with", "for")
        return has_receiver or (
            stance.subject == "shopper" and bool(stance.lead) and (first != "do" or stance.is_denied)
        )
    if label == "ellipsis":
        return stance.subject == "somebody" and message.is_edge(
            cue.end + message.has(cue.end, "grammar.adverbs")
        )
    if (
        label in ("refused", "except")
        and first in ("no", "not", "nothing")
        and message.norm(cue.start + 1) != "to"
    ):
        return (
            message.is_edge(cue.start - 1)
            or message.has(cue.start - 1, "tastes.before_no")
            or not message.is_free(message.words[cue.start - 1 : cue.start])
        )
    if first in ("like", "love", "into", "fancy"):
        is_bare = bool(stance.lead) or first != "like" or message.norm(cue.end) == "to"
        return stance.subject in ("shopper", "somebody") or (stance.subject == "unsaid" and is_bare)
    return (
        label != "likes"
        or stance.subject != "other"
        or first.endswith("s")
        or bool(stance.lead)
        or len(cue.words) > 1
    )


def _is_of_kind(message: Message, cue: Match, thing: Thing, kind: str) -> bool:
    """One can have a cold or two children, but neither is a thing to leave off the list."""
    head = thing.words[-1]
    if cue.label == "purpose":
        return not message.has(head.index, "tastes.not_goods") and not message.before(
            head.index + 1, "people.relations"
        )
    if kind not in ("owns", "given", "wants") and cue.label not in (
        "refused",
        "except",
        "idea",
        "wants",
        "giving",
        "sought",
        "needs",
    ):
        return not message.before(head.index + 1, "people.relations") or kind != "likes"
    if (
        thing.is_verb
        or message.norm(cue.end) == "to"
        or (message.has(head.index, "tastes.not_goods") and not _is_goods_anyway(cue, thing))
    ):
        return False
    if message.before(head.index + 1, "people.relations") or message.before(head.index + 1, "time.occasions"):
        return False
    has_article = message.has(thing.words[0].index - 1, "tastes.before_noun")
    is_noun = message.syntax(head).pos_ in ("NOUN", "PROPN", "NUM", "X")
    if kind == "wants" and any(message.has(word.index, "grammar.auxiliaries") for word in thing.words):
        return False
    return (
        is_noun
        or has_article
        or cue.label in ("refused", "plenty")
        or message.norm(cue.end - 1) == "something"
    )


def _claim(message: Message, cue: Match, stance: Stance, thing: Thing, kind: str, marks: list[str]) -> Claim:
    if kind == "owns" and message.has(thing.words[-1].index, "tastes.pets"):
        kind, marks = "likes", [*marks, "guess"]
    ends = (stance.start, cue.end - 1, thing.words[0].index, thing.words[-1].index)
    about = None if cue.label in entry("tastes.impersonal").split(", ") else stance.about
    found = claim(message, cast(FactKind, kind), thing.value, message.words[min(ends) : max(ends) + 1], about)
    return found.but(
        ended="ended" in marks,
        lasting=found.lasting and "passing" not in marks,
        confidence=GUESS if "guess" in marks else found.confidence,
    )


def _sense(message: Message, cue: Match, stance: Stance) -> str:
    """The cue's label, unless its setting changes it: "would love" is a wish, "I usually get him" a past gift."""
    if (
        cue.label in ("likes", "does")
        and stance.lead & {"would", "might", "will", "may"}
        and not stance.is_denied
    ):
        return "wants"
    later = {word.norm for word in message.sentence(cue.start) if word.index >= cue.end}
    is_dropped = cue.label == "idea" or (cue.label == "giving" and stance.lead & {"was", "were", "wanted"})
    if is_dropped and later & {"but", "however", "until"}:
        return "dropped idea"
    is_habit = stance.lead & word_set("tastes.habitually") or stance.subject in ("somebody", "other")
    return "given" if cue.label == "giving" and is_habit and not stance.is_denied else cue.label


def _fits_doing(message: Message, cue: Match, stance: Stance) -> bool:
    first = cue.words[0].norm
    if stance.subject in ("shopper", "other"):
        return stance.subject == "shopper" and stance.about is None and cue.label != "has"
    if cue.label == "has":
        following = message.words[cue.end : cue.end + 1]
        is_auxiliary = any(message.syntax(word).tag_ in ("VBN", "VBD", "TO", "RB") for word in following)
        return (stance.subject == "somebody" or first == "has") and (
            not is_auxiliary or message.has(cue.end, "tastes.quantities")
        )
    return bool(stance.lead) or (
        not first.endswith("ing")
        and (stance.subject == "somebody" or first.endswith("s") or cue.label == "plenty")
    )


def _is_goods_anyway(cue: Match, thing: Thing) -> bool:
    """ "Spa days" can be given, and "gift cards" refused."""
    return (
        len(thing.words) > 1
        and cue.label not in ("has", "wants", "needs")
        and thing.words[-1].norm in word_set("tastes.goods_in_compounds")
    )
