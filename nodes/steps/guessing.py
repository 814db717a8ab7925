"""Has the tagger read the message too, in the light of what is known about the person."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from giftgenius.catalog.allergens import allergens_named
from giftgenius.catalog.scanning import scan
from giftgenius.catalog.vocabulary import is_a
from giftgenius.domain.errand import Asked
from giftgenius.domain.people import who_could_be
from giftgenius.domain.reading import Claim, FactKind, Mention, Reading, Situation
from giftgenius.language.assent import may_agree
from giftgenius.language.tagging.reader import SecondReader
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.cues import cued
from giftgenius.privacy import references


@dataclass(frozen=True)
class Background:
    """The tagger's `Context`. By default nothing is known of anybody."""

    is_held: Callable[[FactKind, str], bool] | None = None

    def holds(self, kind: FactKind, value: str) -> bool:
        return bool(self.is_held and self.is_held(kind, value))

    def is_a_thing(self, words: str) -> bool:
        return _names(words, "food", "things", "subjects")

    def is_a_pastime(self, words: str) -> bool:
        return _names(words, "subjects")

    def is_an_object(self, words: str) -> bool:
        return _names(words, "things")

    def is_a_food(self, words: str) -> bool:
        return _names(words, "food")

    def is_a_taste(self, words: str) -> bool:
        return _names(words, "subjects", "food")

    def is_an_allergen(self, words: str) -> bool:
        return bool(allergens_named(words))

    def is_for_now(self, text: str) -> bool:
        return cued("for_now", text)

    def is_a_wish(self, text: str) -> bool:
        return cued("wishing", text)

    def is_for_oneself(self, text: str) -> bool:
        return cued("for_oneself", text)


def _names(words: str, *sorts: str) -> bool:
    return any(is_a(word.id.lstrip("-"), sort) for word in scan(words) for sort in sorts)


def read_both_ways(scene: Scene, words: str, situation: Situation) -> Reading:
    """What is left around an address is no sentence, and so is for the rules alone."""
    if (reader := scene.services.second_reader) and not references.find(scene.text, "address"):
        reading = reader.read(words, situation, partial(_background, scene))
        is_weak_yes = reading.intent("yes") and not _is_yes_enough(scene.talk.asked, words, reader)
        if not is_weak_yes and not (reading.intent("no") and _is_a_costly_guess(scene.talk.asked, words)):
            return reading
    return scene.services.reader.read(words, situation)


def sounds_like_yes(scene: Scene) -> bool:
    reader = scene.services.second_reader
    return bool(reader and reader.is_surely_yes(scene.words))


def sounds_like_an_allergy(scene: Scene, words: str) -> bool:
    reader = scene.services.second_reader
    is_a_question = words.endswith(("?", "？")) and not scene.talk.reading.intent("open_question")
    return bool(reader and not is_a_question and reader.surely_tells_of_an_allergy(words))


def sounds_like_a_naming(scene: Scene, words: str) -> bool:
    reader = scene.services.second_reader
    return bool(reader and reader.may_give_a_nickname(words))


def people_in(scene: Scene, words: str) -> list[Mention]:
    reader, situation = scene.services.second_reader, Situation(today=scene.today, names=scene.profile.names)
    return reader.people_in(words, situation) if reader else []


def doubtful_claims(scene: Scene, words: str) -> list[Claim]:
    reader, reading = scene.services.second_reader, scene.talk.reading
    return reader.doubts(words, reading, _background(scene, reading)) if reader else []


def _background(scene: Scene, reading: Reading) -> Background:
    def is_held(kind: FactKind, value: str) -> bool:
        named = (
            who_could_be(reading.recipient, scene.profile.people) if reading.recipient else [scene.recipient]
        )
        held = (each for person in named if person for each in scene.portrait(person).values(kind))
        return any(scene.same_thing(each, value) for each in held)

    return Background(is_held)


def _is_a_costly_guess(asked: Asked | None, words: str) -> bool:
    """A no to "the same person?" begins a second one, with none of the first one's allergies."""
    return bool(asked and asked.topic == "same_person") and not cued("denial", words)


def _is_yes_enough(asked: Asked | None, words: str, reader: SecondReader) -> bool:
    """A guess erases nothing and waives no rule. To lift an allergy, a yes must be said in so many words."""
    if not asked or asked.kind != "confirm":
        return True  # The tagger gives no other yes.
    if any(change.kind == "allergy" and change.ended for change in asked.changes):
        return may_agree(words) and reader.is_surely_yes(words)
    return asked.topic in ("same_person", "change_fact")
