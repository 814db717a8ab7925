"""The last word on a reading: acts that the rest of the message takes back or makes idle."""

from giftgenius.domain.reading import Act, Intent, Reading
from giftgenius.language.english.commands import spoken
from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import phrases
from giftgenius.language.english.vocabulary import word_set


def settled(message: Message, reading: Reading) -> Reading:
    intents = list(dict.fromkeys(reading.intents))
    if len(intents) > 1 and intents[0].act == "small_talk":  # "Great, let's do it"
        intents = intents[1:]
        reading = reading.but(intents=tuple(intents))
    if instead := _instead_of_choosing(message, reading):
        intents = [each.but(act=instead, text=None) if each.act == "choose" else each for each in intents]
    return reading.but(intents=tuple(intent for intent in intents if _stands(message, reading, intent)))


def _instead_of_choosing(message: Message, reading: Reading) -> Act | None:
    """ "I like the second, but it's too dear" and "1 or 3?" choose nothing yet."""
    if reading.intent("cheaper", "pricier", "show_more"):
        return "more_like"
    picks = {each.pick for each in reading.intents if each.act == "choose"}
    is_torn = len(picks) > 1 and any(word.norm in ("or", "between", "vs") for word in message.words)
    has_doubt = phrases("acts.doubts").first(message.words) is not None
    return "details" if is_torn or (has_doubt and not reading.intent("checkout")) else None


def _is_last_word(reading: Reading, intent: Intent) -> bool:
    """Of "order it, actually no" and "no, yes, go ahead" the later stands."""
    answers = [each.act == "no" for each in reading.intents if each.act in ("yes", "checkout", "no")]
    return answers[-1] == (intent.act == "no")


def _stands(message: Message, reading: Reading, intent: Intent) -> bool:
    acts = {each.act for each in reading.intents} - {intent.act}
    facts = [found for found in reading.claims if found.kind != "gender"]
    informs = bool(reading.recipient or reading.budget or reading.wants or facts)
    if intent.act in ("yes", "checkout", "no") and not _is_last_word(reading, intent):
        return False
    if intent.act == "yes":
        is_invited = message.situation.asked in ("confirm", "approval", "address")
        is_alone = acts <= ({"thanks", "checkout", "greet", "no"} if is_invited else {"checkout"})
        return is_alone and not informs and not _unread(message) and not _is_asked(message)
    if intent.act == "checkout":
        is_qualified = message.situation.asked == "approval" and (_unread(message) or _is_asked(message))
        return not (acts & {"cancel", "later", "cheaper"} or is_qualified or _is_hedged(message))
    if intent.act == "no":
        return message.situation.asked == "confirm" or (
            not informs and acts <= {"thanks", "cancel", "later", "yes", "checkout", "small_talk"}
        )
    if intent.act in word_set("acts.courtesies"):
        return not informs and acts <= word_set("acts.courtesies") | {"yes", "no"} and not _unread(message)
    if intent.act == "open_question":
        return "details" not in acts
    if intent.act == "dont_know" and phrases("acts.unknown_tastes").first(message.words):
        return not any(found.kind == "likes" for found in facts)
    if intent.act == "dont_know":
        return not (
            reading.budget
            or any(found.kind == "dislikes" for found in facts)
            or "find_gift" in acts
            or any(found.kind == "likes" for found in facts)
        )
    if intent.act == "cheaper":
        return not ("find_gift" in acts or (facts and not message.situation.asked)) or bool(
            message.situation.shown
        )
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
