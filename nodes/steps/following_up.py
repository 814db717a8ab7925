"""A few words that go on from what the last message told: "and eggs", "so is Dad", "sorry, I meant Dad"."""

from giftgenius.catalog.allergens import allergens_named
from giftgenius.domain.facts import Statement
from giftgenius.domain.people import Person, who_could_be
from giftgenius.domain.reading import Act, Claim, Intent, Reading
from giftgenius.memory.identity import mention_of
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.cues import cued

_LONGEST = 50
"""Characters. A longer message stands by itself."""
_IDLE: tuple[Act, ...] = ("no", "yes", "small_talk", "thanks")


def followed_up(scene: Scene, reading: Reading, words: str) -> Reading:
    is_idle = all(intent.act in _IDLE for intent in reading.intents) and not reading.budget
    if len(words) > _LONGEST or not is_idle or not (last := _just_told(scene)):
        return reading
    person, told = last
    if not reading.recipient:
        return _with_another_allergen(reading, words, told) or reading
    is_only_named = not (reading.facts or reading.wants)
    if not is_only_named or person in who_could_be(reading.recipient, scene.profile.people):
        return reading
    claims = tuple(_claim(each, words) for each in told)
    if cued("mistake", words):
        # Going back a step takes the facts from the wrong person, but for an allergy, which is asked about.
        ended = (c.but(about=mention_of(person), ended=True) for c in claims if c.kind == "allergy")
        undone = reading.but(intents=(Intent(act="undo"),), budget=scene.talk.errand.budget)
        return undone.but(claims=(*claims, *ended))
    if not cued("likewise", words):
        return reading
    if any(claim.kind == "allergy" for claim in claims):  # "To nuts", "and eggs", "so is Dad"
        held = scene.portrait(person).values("allergy")
        claims = tuple(Claim(kind="allergy", value=each, quote=words) for each in held)
    return reading.but(intents=(), claims=claims)


def _just_told(scene: Scene) -> tuple[Person, list[Statement]] | None:
    """What the last message newly told of whoever is in hand, unless a question about it is open."""
    person, asked, last = scene.recipient, scene.talk.asked, (scene.thread_id, scene.turn.number - 1)
    if not person or (asked and asked.topic) or scene.talk.purchase.under_way:
        return None
    fresh = (each for each in person.statements if (each.source.thread_id, each.source.turn) == last)
    told = [each for each in fresh if each.kind != "gender" and not each.ended]
    return (person, told) if told else None


def _with_another_allergen(reading: Reading, words: str, told: list[Statement]) -> Reading | None:
    """Taken for an answer to "what does she like?", it would have the allergen suggested."""
    allergies = [each for each in told if each.kind == "allergy"]
    old = {name.casefold() for each in allergies for name in allergens_named(each.value)}
    new = [name for name in allergens_named(words) if name.casefold() not in old]
    is_mended = cued("mistake", words)
    if not (allergies and new and (is_mended or cued("likewise", words))) or cued("a_taste", words):
        return None
    if any(claim.kind == "allergy" for claim in reading.claims):
        return None
    added = (Claim(kind="allergy", value=name, quote=words) for name in new)
    ended = (_claim(each, words).but(ended=True) for each in allergies if is_mended)
    return reading.only().but(claims=(*added, *ended))


def _claim(statement: Statement, quote: str) -> Claim:
    return Claim(quote=quote, **statement.model_dump(include={"kind", "value", "confidence", "important"}))
