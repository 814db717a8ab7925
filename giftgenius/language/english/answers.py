"""Messages that mean something only as the answer to what was just asked: "2", "jazz and hiking"."""

from giftgenius.domain.reading import Intent, Pick, Reading
from giftgenius.language.english.commands import spoken
from giftgenius.language.english.loose import is_remark, loose_things
from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import phrases
from giftgenius.language.english.stance import claim
from giftgenius.language.english.vocabulary import entry, word_set
from giftgenius.language.titles import named

_SHORT_ANSWER = 8


def chosen_outright(message: Message) -> Intent | None:
    """A title or a variant, word for word. It comes first, for a title may look like anything."""
    said = _letters(message.text)
    shown = [at for at, title in enumerate(message.situation.shown) if said and _letters(title) == said]
    return Intent(act="choose", pick=Pick(position=shown[0] + 1)) if shown else _option(message)


def is_assent(message: Message) -> bool:
    """However many ways it says yes, and to whom: "och aye, no worries, pal"."""
    if message.situation.asked not in ("approval", "confirm"):
        return False
    said = list(phrases("acts.assent").within(message.words))
    known = {word.index for match in said for word in match.words}
    rest = [word for word in spoken(message) if word.index not in known]
    return any(match.label == "yes" for match in said) and all(word.norm in ",.!" for word in rest)


def _option(message: Message) -> Intent | None:
    """Asked which of some people is meant, a short answer with one number in it gives that one."""
    words, shown = message.words, message.situation.shown
    if message.situation.asked != "option" or len(words) > _SHORT_ANSWER:
        return None
    if message.find("acts.nobody_listed") and not phrases("people.relations").first(words):
        return Intent(act="no")
    if any(message.has(word.index, "grammar.negations", "grammar.turns", "things.finite") for word in words):
        return None
    if any(word.number and message.at(word.index + 1, "acts.counted") for word in words):
        return None
    places = [
        word.ordinal or word.number for word in words if word.norm != "one" and (word.ordinal or word.number)
    ]
    is_place = len(places) == 1 and places[0] in range(1, len(shown) + 1)
    return Intent(act="choose", pick=Pick(position=int(places[0] or 0))) if is_place else None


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
        things = loose_things(message, is_long)
        if has_likes and situation.asked != "interests":  # The likes were told, so a stray phrase is none.
            things = [thing for thing in things if thing.words[0].sentence == 0]
        if situation.asked != "interests" and not reading.intent("find_gift"):
            things = [thing for thing in things if not is_remark(message, thing)]
        likes = [claim(message, "likes", thing.value, thing.words) for thing in things]
        return reading.but(claims=(*likes, *reading.claims))
    is_goods = situation.asked == "recipient" and message.norm(0) in ("a", "an", "some")
    if (is_goods or situation.asked in (None, "choice", "budget")) and not reading.facts:
        return reading.but(wants=(*reading.wants, *(thing.value for thing in loose_things(message, is_long))))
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
    if not words or len(words) > 5 or is_denial or reading.budget or reading.facts:
        return None
    said, sizes = " ".join(word.text for word in words), entry("acts.sizes")
    other_form = (sizes | {long: short for short, long in sizes.items()}).get(said.lower(), said)
    found = named(said, message.situation.shown) or named(other_form, message.situation.shown)
    return Pick(position=found[0] + 1) if len(found) == 1 else Pick(words=said)
