"""The last word on a reading: acts that the rest of the message takes back or makes idle."""

from giftgenius.domain.reading import Intent, Reading
from giftgenius.language.english.commands import spoken
from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import phrases
from giftgenius.language.english.vocabulary import word_set


def settled(message: Message, reading: Reading) -> Reading:
    intents = list(dict.fromkeys(reading.intents))
    if reading.intent("cheaper", "pricier", "show_more"):  # "I like the second, but it's too dear"
        intents = [each.but(act="more_like", text=None) if each.act == "choose" else each for each in intents]
    return reading.but(intents=tuple(intent for intent in intents if _stands(message, reading, intent)))


def _stands(message: Message, reading: Reading, intent: Intent) -> bool:
    acts = {each.act for each in reading.intents} - {intent.act}
    facts = [found for found in reading.claims if found.kind != "gender"]
    informs = bool(reading.recipient or reading.budget or reading.wants or facts)
    if intent.act == "yes":
        is_invited = message.situation.asked in ("confirm", "approval", "address")
        is_alone = acts <= ({"thanks", "checkout", "greet"} if is_invited else {"checkout"})
        return is_alone and not informs and not _unread(message) and not _is_asked(message)
    if intent.act == "checkout":
        return not acts & {"cancel", "later", "cheaper"} and not _is_hedged(message)
    if intent.act == "no":
        return message.situation.asked == "confirm" or (not informs and acts <= {"thanks", "cancel", "later"})
    if intent.act in word_set("acts.courtesies"):
        return not informs and acts <= word_set("acts.courtesies") | {"yes", "no"} and not _unread(message)
    if intent.act == "dont_know":
        return not (reading.budget or "find_gift" in acts or any(found.kind == "likes" for found in facts))
    if intent.act == "cheaper":
        return "find_gift" not in acts or bool(message.situation.shown)
    return intent.act != "find_gift" or acts.isdisjoint(word_set("acts.not_requests"))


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
