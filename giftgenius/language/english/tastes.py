"""Likes, dislikes, possessions, past gifts, allergies and wishes: a cue, a stance and a list of things."""

from dataclasses import dataclass, field, replace
from typing import cast

from giftgenius.domain.reading import Claim, FactKind
from giftgenius.language.english.allergies import is_allergen
from giftgenius.language.english.cues import fits, fits_after, phrase_start
from giftgenius.language.english.lists import narrowed, things_after, things_before, things_listed_before
from giftgenius.language.english.meanings import is_of_kind, meaning_of, wish_in_long_request
from giftgenius.language.english.mentions import Person
from giftgenius.language.english.message import Message
from giftgenius.language.english.people import People
from giftgenius.language.english.phrases import Match, phrases
from giftgenius.language.english.stance import GUESS, Stance, claim, stance_at
from giftgenius.language.english.things import Thing
from giftgenius.language.english.vocabulary import entry, word_set


@dataclass
class Tastes:
    claims: list[Claim] = field(default_factory=list)
    wants: list[str] = field(default_factory=list)


class TasteReader:
    def __init__(self, message: Message, people: People, is_long_request: bool) -> None:
        self._message, self._people, self._is_long_request = message, people, is_long_request
        self._tastes = Tastes()
        # What "it", "except" and "she doesn't" refer back to.
        self._last_things: list[Thing] = []
        self._last_kind = ""
        self._last_stance: Stance | None = None

    def read(self) -> Tastes:
        at = 0
        while at < len(self._message.words):
            cues = [
                (cue, reader)
                for name, reader in (("tastes.cues", self._forwards), ("tastes.cues_after", self._backwards))
                for cue in phrases(name).all_at(self._message.words, at)
                if self._message.is_free(cue.words) and ("who" not in cue.slots or self._named_in(cue))
            ]
            cues.sort(key=lambda each: -each[0].end)
            at = next((cue.end for cue, reader in cues if reader(cue)), at + 1)
        return self._tastes

    def _named_in(self, cue: Match) -> Person | None:
        """The person inside "makes my mum happy" or "is Ken's thing"."""
        words = cue.slots.get("who")
        person = self._people.starting_at(words[0].index) if words else None
        return person if person and words and person.end == words[-1].index + 1 else None

    def _forwards(self, cue: Match) -> bool:
        """Reads "hates mugs". Tells whether the cue was one."""
        message = self._message
        stance = stance_at(message, self._people, cue.start)
        if not fits(message, self._people, cue, stance):
            return False
        at = cue.end - (cue.words[-1].norm == "¶")  # A list that opens with a line break is a heading's.
        if any(message.has(word.index, "tastes.giving_verbs") for word in cue.words):
            receiver = self._people.covering(at - 1) or self._people.starting_at(at)
            at = receiver.end if receiver else at
        if stance.is_unreal and message.norm(at) in ("is", "are"):  # "One thing she enjoys is chess"
            at, stance = at + 1, replace(stance, is_unreal=False)
        if message.norm(at) in ("neither", "no") or (
            message.norm(at) == "nothing" and cue.label in ("likes", "wants") and not stance.is_denied
        ):
            at, stance = at + 1, replace(stance, is_denied=not stance.is_denied)
        things = self._objects(cue, at)
        taken_up = self._taken_up(cue, things)
        if cue.label == "switched" and not taken_up and not _is_dropped(message, cue):
            return False
        is_heading = cue.words[-1].norm in (":", "-") or message.norm(cue.end) in (":", "-")
        if things and (not stance.is_unreal or is_heading or cue.label in ("purpose", "topic")):
            self._note(cue, stance, things)
            if taken_up and not stance.is_denied:
                self._note(replace(cue, label="likes"), stance, taken_up)
            self._note_what_followed(cue, stance, things)
        elif things and cue.label in ("likes", "liked"):  # "You'd think she likes it, but she doesn't"
            self._last_things, self._last_kind = things, "likes"
        return bool(things)

    def _taken_up(self, cue: Match, things: list[Thing]) -> list[Thing]:
        """The camping in "swapped chess for camping"."""
        if not things or cue.label not in ("switched", "stopped", "gave up"):
            return []
        links = "tastes.instead_after_switch" if cue.label == "switched" else "tastes.instead"
        link = self._message.at(things[-1].words[-1].index + 1, links)
        return things_after(self._message, link.end) if link else []

    def _note_what_followed(self, cue: Match, stance: Stance, things: list[Thing]) -> None:
        """ "Used to love golf, but now it's chess", "went from loving golf to hating it"."""
        message, claims = self._message, self._tastes.claims
        end = things[-1].words[-1].index + 1
        now = replace(stance, is_denied=False, is_over=False)
        if cue.label == "turned" and message.at(end, "tastes.turned_against"):
            self._note(replace(cue, label="dislikes"), now, things)
        past = message.at(end, "tastes.any_more")
        link = message.at(past.end if past else end, "tastes.successor")
        is_over = past or (claims and claims[-1].kind == "likes" and claims[-1].ended)
        new = things_after(message, link.end) if link and is_over else []
        if (
            new
            and message.syntax(new[-1].words[-1]).pos_ != "ADJ"
            and phrases("tastes.present").first(message.sentence(link.end if link else end))
        ):
            self._note(replace(cue, label="likes", words=new[0].words), replace(now, lead=frozenset()), new)

    def _backwards(self, cue: Match) -> bool:
        """Reads "mugs are out" and "a jazz fan"."""
        message = self._message
        is_list = cue.label != "fan" or message.norm(cue.start - 2) == "and"
        things = things_before(message, cue.start, is_list)
        if not things or not fits_after(message, cue, things[0].words[0].index):
            return False
        is_opinion = cue.label in ("judged", "praised")
        start = phrase_start(message, things[0].words[0].index) - is_opinion
        stance = stance_at(message, self._people, start)
        if is_opinion and stance.subject == "other":
            return False
        is_said_of_somebody = stance.subject == "unsaid" or stance.lead & word_set("traits.copulas")
        is_noun = message.syntax(things[-1].words[-1]).pos_ in ("NOUN", "PROPN")
        is_closed = message.may_end(cue.end) or message.has(cue.end, "grammar.function", "grammar.adverbs")
        if cue.label == "type" and not (is_noun and is_said_of_somebody and is_closed):
            return False
        if message.norm(start - 1) == "neither":
            stance = replace(stance, is_denied=True)
        elif cue.label in ("dislikes", "ruled out", "harms", "free of"):
            stance = replace(stance, is_denied=False)  # In "no, mugs are out" nothing is denied.
        if not stance.is_unreal:
            self._note(cue, stance, things)
            if cue.label == "replaced":
                self._note(replace(cue, label="stopped"), stance, things_after(message, cue.end))
        return True

    def _objects(self, cue: Match, at: int) -> list[Thing]:
        message = self._message
        if cue.label == "ellipsis":
            return self._last_things
        if cue.label == "purpose":
            words = [word for word in message.clause(cue.start) if word.index >= cue.end - 1]
            return (
                [Thing(message.said(words), words)] if 1 < len(words) <= 9 and message.is_free(words) else []
            )
        is_anaphor = message.has(at, "tastes.anaphors") and not things_after(message, at)[:1]
        if is_anaphor and cue.label.partition(" ")[0] in word_set("tastes.with_anaphors"):
            return things_listed_before(message, cue.start) or self._referent(cue)
        implied = entry("tastes.implied").get(cue.words[-1].norm)
        is_goods = cue.words[-1].norm == "drinks" and message.norm(cue.start - 1) in ("and", ",", "or")
        if implied and not is_goods and (message.at(at, "tastes.no_object") or message.is_edge(at)):
            return [Thing(implied, cue.words), *(things_after(message, at) if implied == "reading" else ())]
        return things_after(message, at)

    def _referent(self, cue: Match) -> list[Thing]:
        """What "it" or "those" means: the last things read, unless a later clause ends in others."""
        message, last = self._message, self._last_things
        floor = message.clause(last[-1].words[-1].index)[-1].index if last else -1
        turn = message.clause(cue.start)[0].index - 1
        if turn - 1 <= floor or message.syntax(message.words[turn - 1]).pos_ not in ("NOUN", "PROPN"):
            return last
        is_plural = message.norm(cue.end) == "them" and message.syntax(message.words[turn - 1]).tag_ == "NNS"
        is_liked = cue.label == "likes" and is_plural and message.norm(turn) == ","
        return (
            things_before(message, turn) if is_liked or cue.label in ("refused", "dislikes", "bears") else []
        )

    def _note(self, cue: Match, stance: Stance, things: list[Thing]) -> None:
        message = self._message
        if person := self._named_in(cue):
            stance = replace(stance, about=self._people.about(person))
        is_contrast = cue.label in ("except", "ellipsis")
        meaning = self._contrary(cue, stance) if is_contrast else meaning_of(message, cue, stance, things)
        if meaning == "wants" and self._is_long_request:
            meaning = wish_in_long_request(message, cue)
        kind, *marks = meaning.split() or [""]
        self._last_things, self._last_kind, self._last_stance = things, kind, stance
        for thing in [narrowed(message, each) for each in things] if kind == "dislikes" else things:
            if self._is_a_person(thing):
                message.take(cue.words)
                continue
            if kind and not is_of_kind(message, cue, thing, kind):
                continue
            if kind == "wants":
                self._tastes.wants.append(thing.value)
            elif kind:
                self._tastes.claims.append(_claim(message, cue, stance, thing, kind, marks))
            message.take(thing.words)
            message.take(cue.words)

    def _is_a_person(self, thing: Thing) -> bool:
        person = self._people.covering(thing.words[-1].index)
        return person is not None and bool(person.mention.name) and not self._people.about(person)

    def _contrary(self, cue: Match, stance: Stance) -> str:
        """ "Tea but not coffee", "hates sport except tennis", "I love it, she doesn't"."""
        if self._message.situation.asked == "interests" and not self._last_things and cue.label == "except":
            return "dislikes"
        is_near = any(thing.words[0].sentence == cue.words[0].sentence for thing in self._last_things)
        last = self._last_kind if is_near or cue.label == "ellipsis" else ""
        before = self._last_stance
        if (
            cue.label == "ellipsis"
            and last == "dislikes"
            and not (before and before.is_denied and before.about != stance.about)
        ):
            return ""  # Only "I don't like it, but she does" makes a liking of it.
        form = f"{cue.label}, not" if cue.words[-1].norm == "not" else cue.label
        return str(entry("tastes.contraries")[form].get(last or "nothing", ""))


def _is_dropped(message: Message, cue: Match) -> bool:
    """ "Dropped chess", but not "dropped her phone"."""
    is_final = cue.words[0].norm in ("dropped", "ditched", "abandoned")
    return is_final and not message.has(cue.end, "grammar.function")


def _claim(message: Message, cue: Match, stance: Stance, thing: Thing, kind: str, marks: list[str]) -> Claim:
    if kind == "owns" and message.has(thing.words[-1].index, "tastes.pets"):
        kind, marks = "likes", [*marks, "guess"]
    if "indulgence" in marks and message.has(thing.words[-1].index, "tastes.indulgences"):
        kind, marks = "dislikes", []
    if "allergen" in marks and is_allergen(thing.words):
        kind = "allergy"
    ends = (stance.start, cue.end - 1, thing.words[0].index, thing.words[-1].index)
    is_impersonal = cue.label in entry("tastes.impersonal") or message.has(cue.start, "tastes.advising")
    about = None if is_impersonal else stance.about
    found = claim(message, cast(FactKind, kind), thing.value, message.words[min(ends) : max(ends) + 1], about)
    return found.but(
        ended="ended" in marks,
        lasting=found.lasting and "passing" not in marks,
        confidence=GUESS if "guess" in marks else found.confidence,
    )
