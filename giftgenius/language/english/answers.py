"""Messages that mean something only as the answer to what was just asked: "2", "jazz and hiking"."""

from giftgenius.domain.reading import Intent, Pick, Reading
from giftgenius.language.english.commands import spoken
from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Words, phrases
from giftgenius.language.english.stance import claim
from giftgenius.language.english.things import Thing, things_after
from giftgenius.language.titles import named


def chosen_outright(message: Message) -> Intent | None:
    """A title or a variant, word for word. It comes first, for a title may look like anything."""
    said = _letters(message.text)
    shown = [at for at, title in enumerate(message.situation.shown) if said and _letters(title) == said]
    return Intent(act="choose", pick=Pick(position=shown[0] + 1)) if shown else None


def with_bare_answer(message: Message, reading: Reading) -> Reading:
    """Reads the clauses that nothing else has, by the question that they answer."""
    situation = message.situation
    if reading.claims and any(
        found.kind in ("likes", "dislikes", "owns", "allergy") for found in reading.claims
    ):
        things = _leading_things(message) if situation.asked == "interests" else []
    elif reading.wants or (reading.intents and not reading.intent("no", "dont_know", "find_gift", "greet")):
        return reading
    else:
        things = _loose_things(message)
    if situation.asked in ("variant", "option") and not reading.intents and (pick := _variant(message)):
        return reading.but(intents=(Intent(act="choose", pick=pick),), claims=())
    if situation.asked == "interests" or (reading.recipient and not situation.shown):
        known = {found.value for found in reading.claims}
        likes = [
            claim(message, "likes", thing.value, thing.words) for thing in things if thing.value not in known
        ]
        return reading.but(claims=(*likes, *reading.claims))
    if situation.asked in (None, "choice") and not reading.recipient and not reading.claims:
        return reading.but(wants=tuple(thing.value for thing in things))
    return reading


def _letters(text: str) -> str:
    return "".join(letter for letter in text.casefold() if letter.isalnum())


def _variant(message: Message) -> Pick | None:
    words = [
        word
        for word in spoken(message)
        if not word.is_mark and not message.has(word.index, "grammar.function")
    ]
    if (
        not words
        or len(words) > 5
        or any(message.has(word.index, "grammar.negations") for word in message.words)
    ):
        return None
    found = named(said := " ".join(word.text for word in words), message.situation.shown)
    return Pick(position=found[0] + 1) if len(found) == 1 else Pick(words=said)


def _leading_things(message: Message) -> list[Thing]:
    """ "Jazz and hiking, but he hates mugs"."""
    return _listed_from(message, 0)


def _loose_things(message: Message) -> list[Thing]:
    things: list[Thing] = []
    for word in message.words:
        is_new = not things or word.index > things[-1].words[-1].index
        is_opening = word.index == 0 or message.has(word.index - 1, "grammar.stops", "grammar.pauses")
        if is_new and is_opening and not word.is_mark:
            things += _listed_from(message, word.index)
    return things


def _listed_from(message: Message, at: int) -> list[Thing]:
    while lead := message.at(at, "requests.before_answer"):
        at = lead.end
    if at >= len(message.words) or not _is_noun_phrase(
        message, message.clause(at)[at - message.clause(at)[0].index :]
    ):
        return []
    return [thing for thing in things_after(message, at) if _is_noun_phrase(message, thing.words)]


def _is_noun_phrase(message: Message, words: Words) -> bool:
    closed = (
        "grammar.subjects",
        "grammar.auxiliaries",
        "grammar.negations",
        "things.finite",
        "requests.not_answers",
    )
    if not message.is_free(words[:1]) or any(message.has(word.index, *closed) for word in words):
        return False
    others = ("people.relations", "things.other_topics", "traits.sexes")
    if any(phrases(name).first(words) for name in others):
        return False
    return message.situation.asked == "interests" or any(
        message.syntax(word).pos_ in ("NOUN", "PROPN") or word.norm.endswith("ing") for word in words
    )
