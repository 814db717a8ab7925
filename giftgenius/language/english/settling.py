"""The last word on a reading: acts that the rest of the message takes back or makes idle."""

from giftgenius.domain.reading import Intent, Reading
from giftgenius.language.english.commands import spoken
from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import phrases
from giftgenius.language.english.vocabulary import word_set


def settled(message: Message, reading: Reading) -> Reading:
    intents = list(dict.fromkeys(reading.intents))
    kept = [intent for intent in intents if _stands(message, reading, intent)]
    return reading.but(intents=tuple(kept))


def _stands(message: Message, reading: Reading, intent: Intent) -> bool:
    acts = {each.act for each in reading.intents} - {intent.act}
    informs = bool(
        reading.recipient
        or reading.budget
        or reading.wants
        or any(c.kind != "gender" for c in reading.claims)
    )
    if intent.act == "yes":
        return (
            acts <= {"thanks", "checkout", "greet"}
            and not _unread(message)
            and not informs
            and not _is_asked(message)
        )
    if intent.act == "checkout":
        return not acts & {"no", "cancel", "later"} and not _is_hedged(message)
    if intent.act == "no":
        return not informs and acts <= {"thanks", "cancel", "later"}
    if intent.act in word_set("acts.courtesies"):
        return not informs and acts <= word_set("acts.courtesies") | {"yes", "no"} and not _unread(message)
    if intent.act == "dont_know":
        return not any(found.kind == "likes" for found in reading.claims) and "find_gift" not in acts
    if intent.act == "find_gift":
        return acts.isdisjoint(word_set("acts.not_requests"))
    return True


def _unread(message: Message) -> bool:
    """Whether there is more to the message than its acts, such as the rest of "yes, but in blue"."""
    left = [word for word in spoken(message) if message.is_free([word]) and not word.is_mark]
    idle = {
        word.index
        for name in ("acts.openers", "acts.closers")
        for m in phrases(name).within(left)
        for word in m.words
    }
    return any(word.norm == "but" or (word.index not in idle and word.norm != "and") for word in left)


def _is_asked(message: Message) -> bool:
    return any(word.norm == "?" for word in message.words)


def _is_hedged(message: Message) -> bool:
    free = [word for word in message.words if message.is_free([word])]
    return phrases("acts.hedges").first(free) is not None
