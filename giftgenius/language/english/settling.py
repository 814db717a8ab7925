"""The last word on a reading: acts that the rest of the message takes back or makes idle."""

from typing import cast

from giftgenius.domain.reading import Act, Intent, Pick, Reading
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
        if instead == "more_like" and any(each.act == instead and each.pick != Pick() for each in intents):
            intents = [each for each in intents if each != Intent(act="more_like", pick=Pick())]
    if _only_insists(message, reading):
        return reading.but(intents=(Intent(act="no"),))
    return reading.but(intents=tuple(intent for intent in intents if _stands(message, reading, intent)))


def _only_insists(message: Message, reading: Reading) -> bool:
    """ "No, I'm sure" is a no. It takes a "yes" or a "go ahead" to take one back."""
    is_both = [intent.act for intent in reading.intents][:1] == ["no"] and reading.intent("yes")
    return bool(is_both) and not (
        reading.intent("checkout") or phrases("acts.reversals").first(message.words)
    )


def _instead_of_choosing(message: Message, reading: Reading) -> Act | None:
    """ "I like the second, but it's too dear" and "1 or 3?" choose nothing yet."""
    if reading.intent("cheaper", "pricier", "show_more", "more_like"):
        return "more_like"
    picks = {each.pick for each in reading.intents if each.act == "choose"}
    is_torn = len(picks) > 1 and any(word.norm in ("or", "between", "vs") for word in message.words)
    doubt = None if reading.intent("checkout") else phrases("acts.doubts").first(message.words)
    return "details" if is_torn else cast(Act, doubt.label) if doubt else None


def _is_last_word(reading: Reading, intent: Intent) -> bool:
    """Of "order it, actually no" and "no, yes, go ahead" the later stands."""
    answers = [each.act == "no" for each in reading.intents if each.act in ("yes", "checkout", "no")]
    return answers[-1] == (intent.act == "no")


def _stands(message: Message, reading: Reading, intent: Intent) -> bool:
    acts = {each.act for each in reading.intents} - {intent.act}
    kinds = {found.kind for found in reading.claims} - {"gender"}
    informs = bool(reading.recipient or reading.budget or reading.wants or kinds)
    if intent.act in ("yes", "checkout", "no"):
        return _is_last_word(reading, intent) and _is_meant(message, intent.act, acts, informs)
    if intent.act in word_set("acts.courtesies"):
        return not informs and acts <= word_set("acts.courtesies") | {"yes", "no"} and not _unread(message)
    if intent.act == "reject" and intent.pick == Pick():
        return not reading.recipient  # "It's not for me, it's for a friend"
    if intent.act == "open_question":
        return "details" not in acts
    if intent.act == "dont_know" and phrases("acts.unknown_tastes").first(message.words):
        return "likes" not in kinds
    if intent.act == "dont_know":
        return not (reading.budget or kinds & {"likes", "dislikes"} or acts & {"find_gift", "choose"})
    if intent.act == "cheaper":
        is_opening = "find_gift" in acts or reading.budget or (kinds and not message.situation.asked)
        return bool(message.situation.shown) or not is_opening
    return intent.act != "find_gift" or acts.isdisjoint(word_set("acts.not_requests"))


def _is_meant(message: Message, act: Act, others: set[Act], informs: bool) -> bool:
    """Whether a yes, a no or an "order it" comes with nothing that qualifies it."""
    asked = message.situation.asked
    if act == "no":
        beside = {"thanks", "cancel", "later", "yes", "checkout", "small_talk"}
        return asked == "confirm" or (not informs and others <= beside)
    wavers = asked in ("approval", "confirm") and phrases("acts.wavering").first(message.words) is not None
    is_qualified = wavers or _unread(message) or _is_asked(message)
    if act == "yes":
        beside = (
            {"thanks", "checkout", "greet", "no"}
            if asked in ("confirm", "approval", "address")
            else {"checkout"}
        )
        return others <= beside and not informs and not is_qualified
    is_withdrawn = others & {"cancel", "later", "cheaper"} or _is_hedged(message)
    return not (is_withdrawn or (is_qualified and asked == "approval"))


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
