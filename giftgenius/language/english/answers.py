"""Messages that mean something only as the answer to what was just asked: "2", "jazz and hiking"."""

from itertools import takewhile

from giftgenius.domain.reading import Intent, Pick, Reading
from giftgenius.language.english.commands import spoken
from giftgenius.language.english.lists import things_after
from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Words, phrases
from giftgenius.language.english.stance import claim
from giftgenius.language.english.things import Thing
from giftgenius.language.english.vocabulary import entry, word_set
from giftgenius.language.titles import named


def chosen_outright(message: Message) -> Intent | None:
    """A title or a variant, word for word. It comes first, for a title may look like anything."""
    said = _letters(message.text)
    shown = [at for at, title in enumerate(message.situation.shown) if said and _letters(title) == said]
    return Intent(act="choose", pick=Pick(position=shown[0] + 1)) if shown else None


def with_bare_answer(message: Message, reading: Reading, is_long: bool) -> Reading:
    """Reads the clauses that nothing else has, by the question that they answer."""
    situation = message.situation
    if any(intent.act not in word_set("acts.beside_answers") for intent in reading.intents):
        return reading
    if (
        situation.asked in ("variant", "option")
        and not reading.intents
        and (pick := _variant(message, reading))
    ):
        return reading.but(intents=(Intent(act="choose", pick=pick),), claims=())
    has_likes = any(found.kind == "likes" for found in reading.claims)
    if situation.asked == "interests" or reading.recipient:
        things = _loose_things(message, is_long)
        if has_likes and situation.asked != "interests":  # The likes were told, so a stray phrase is none.
            things = [thing for thing in things if thing.words[0].sentence == 0]
        likes = [claim(message, "likes", thing.value, thing.words) for thing in things]
        return reading.but(claims=(*likes, *reading.claims))
    if situation.asked in (None, "choice", "budget") and all(
        found.kind == "gender" for found in reading.claims
    ):
        return reading.but(
            wants=(*reading.wants, *(thing.value for thing in _loose_things(message, is_long)))
        )
    return reading


def _letters(text: str) -> str:
    return "".join(letter for letter in text.casefold() if letter.isalnum())


def _variant(message: Message, reading: Reading) -> Pick | None:
    words = [
        w
        for w in spoken(message)
        if not w.is_mark and not message.has(w.index, "grammar.function", "acts.around_picks")
    ]
    is_denial = any(message.has(word.index, "grammar.negations") for word in message.words)
    if (
        not words
        or len(words) > 5
        or is_denial
        or reading.budget
        or any(c.kind != "gender" for c in reading.claims)
    ):
        return None
    said, sizes = " ".join(word.text for word in words), entry("acts.sizes")
    other_form = (sizes | {long: short for short, long in sizes.items()}).get(said.lower(), said)
    found = named(said, message.situation.shown) or named(other_form, message.situation.shown)
    return Pick(position=found[0] + 1) if len(found) == 1 else Pick(words=said)


def _loose_things(message: Message, is_long: bool) -> list[Thing]:
    """In a long request only the heading is read this way: the rest has too many stray phrases."""
    things: list[Thing] = []
    for word in message.words:
        is_new = not things or word.index > things[-1].words[-1].index
        is_opening = word.index == 0 or (
            message.has(word.index - 1, "grammar.stops", "grammar.pauses")
            and message.norm(word.index - 1) != "("
        )
        is_heading = message.norm(word.index - 1) == "["
        if is_new and not word.is_mark and (is_heading if is_long else is_opening):
            things += _listed_from(message, word.index)
    return things


def _listed_from(message: Message, at: int) -> list[Thing]:
    while lead := message.at(at, "requests.before_answer"):
        at = lead.end
    if at >= len(message.words):
        return []
    clause = [word for word in message.clause(at) if word.index >= at]
    opening = list(takewhile(lambda word: not message.at(word.index, "requests.after_answer"), clause))
    if not _is_noun_phrase(message, opening):
        return []
    things = [thing for thing in things_after(message, at) if _is_noun_phrase(message, thing.words)]
    return (
        []
        if things
        and message.norm(things[-1].words[-1].index + 1) in (":", "?")
        and message.situation.asked is None
        else things
    )


def _is_noun_phrase(message: Message, words: Words) -> bool:
    closed = (
        "grammar.subjects",
        "grammar.auxiliaries",
        "grammar.negations",
        "things.finite",
        "requests.not_answers",
    )
    if not words or not message.is_free(words[:1]) or any(message.has(word.index, *closed) for word in words):
        return False
    if phrases("things.other_topics").at(words) or any(
        phrases(name).first(words) for name in ("people.relations", "traits.sexes")
    ):
        return False
    tokens = [message.syntax(word) for word in words]
    if tokens[0].tag_ == "VB" and len(words) > 1 and message.has(words[1].index, "grammar.function"):
        return False
    if any(token.tag_ in ("VBD", "VBZ") and token.dep_ == "ROOT" for token in tokens[1:-1]):
        return False
    is_noun = any(token.pos_ in ("NOUN", "PROPN") or token.tag_ == "VBG" for token in tokens)
    is_quality = message.situation.asked == "choice" and tokens[-1].pos_ == "ADJ"
    return is_noun or is_quality or message.situation.asked == "interests"
