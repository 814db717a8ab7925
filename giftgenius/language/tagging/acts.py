"""Where the tagger may overrule the rules on what a message is for. It never orders or erases anything."""

import re

from giftgenius.domain.moves import informs
from giftgenius.domain.reading import Act, Claim, Intent, Question, Reading, Situation
from giftgenius.language.tagging.labels import Purpose
from giftgenius.language.tagging.tagger import CERTAIN, SURE, WORTH_ASKING, Tagged

ANSWERS: tuple[Purpose, ...] = ("yes", "no", "dont_know", "nobody_listed", "choose")
CHECKOUT: tuple[Question, ...] = ("variant", "address", "approval")
_MISTAKEN: tuple[Act, ...] = (
    "open_question", "recall", "went_well", "went_badly", "forget_fact", "merge", "rename", "dont_know",
    "choose", "reject", "why", "show_more", "wishlist_show",
)  # fmt: skip
"""What the rules fall back on, or take idioms for."""
_HARMLESS: tuple[Act, ...] = ("find_gift", "same_person", "greet", "thanks", "small_talk")
_STEERING: tuple[Act, ...] = (
    "pricier", "cheaper", "what_if", "reject_all", "details", "why_not", "wishlist_add", "show_again",
)  # fmt: skip
"""With no list open, "$40 and no more dear" steers nothing."""
_FORGET = re.compile("forget|忘れ", re.IGNORECASE)
"""That asks for an erasure, whereas "take milk off his allergies" may only tell that one has ended."""
_STILL_ASKING = re.compile(r"([?？]|(とか|など|かな|っけ)\W*)\s*$")
"""An example after a question is no answer to it: 母にアレルギーはある？卵とか"""
_GIFT_FOR = re.compile(r"(an? )?(\w+ )?(?<!the )(?<!that )(?<!last )(gift|present)s? for ", re.IGNORECASE)
_BYGONE = re.compile(
    r"\b(was|were|did|went|got|gave|fell|hit|last|flop|fail|\w{3,}ed|\w+n't)\b|た[っの]|ました", re.IGNORECASE
)
"""Without such a word, "gift for Dad, always in his shed" is no verdict."""


def is_open(reading: Reading, asked: Question | None) -> bool:
    """A command, a plain answer and the whole of a checkout are the rules' alone."""
    if asked in CHECKOUT:
        return False
    is_placed = any(
        intent.pick and (intent.pick.position or intent.pick.extreme) for intent in reading.intents
    )
    if reading.intent("no"):
        return len(reading.intents) == 1 and informs(reading)  # "Naw, pal" is about no friend.
    idle = () if asked == "choice" else _STEERING
    return not is_placed and all(intent.act in (*_MISTAKEN, *_HARMLESS, *idle) for intent in reading.intents)


def may_overrule(text: str, ruled: Reading, tagged: Tagged) -> bool:
    """A question, a choice or a wish to have something forgotten must not be taken for news."""
    if ruled.intent("pricier", "cheaper"):
        return bool(ruled.intent("open_question")) and tagged.surely("find_gift")
    if ruled.intent("no"):
        return tagged.surely("no", "nobody_listed")
    if ruled.intent("forget_fact"):
        return tagged.surely("news") and bool(tagged.of("lifted")) and not _FORGET.search(text)
    if any(intent.pick and intent.pick.words for intent in ruled.intents):
        return False
    if ruled.intent("recall") and _STILL_ASKING.search(text):
        is_a_request = ruled.intent("find_gift") or (tagged.sureness >= CERTAIN and not _BYGONE.search(text))
        return tagged.surely("find_gift") and bool(is_a_request)
    if ruled.intent("recall") and tagged.surely("news") and tagged.facts(CERTAIN):
        return True  # 何だっけ、ああそうだ、母はゴルフが好き
    if ruled.intent("open_question") and tagged.of("who") and _is_only_put_as_a_question(tagged):
        return True
    if ruled.intent("wishlist_show"):  # "Amara's favourites? Knitting, easily"
        return tagged.surely("news") and bool(tagged.facts(CERTAIN))
    is_firm = any(intent.act not in _HARMLESS for intent in ruled.intents)
    return tagged.purpose != "other" and (not is_firm or tagged.sureness >= CERTAIN)


def _is_only_put_as_a_question(tagged: Tagged) -> bool:
    """ "Can you save Ted as a nickname for Edward?", "Would it help to know that Dad owns a kayak?" """
    is_a_naming = tagged.surely("nickname") and bool(tagged.of("alias"))
    is_news = tagged.surely("news") and bool(tagged.facts(CERTAIN))
    return tagged.surely("find_gift") or is_a_naming or is_news


def with_purpose(text: str, reading: Reading, tagged: Tagged, situation: Situation) -> Reading:
    if tagged.sureness < SURE:
        only_names = reading.recipient and reading.but(recipient=None) == reading.only()
        may_ask = tagged.purpose == "find_gift" and tagged.sureness >= WORTH_ASKING
        return reading.but(intents=(Intent(act="find_gift"),)) if only_names and may_ask else reading
    theirs = (claim for claim in reading.claims if not (claim.about and claim.about.relation == "self"))
    purpose, is_told = tagged.purpose, any(claim.kind != "gender" for claim in theirs)
    harmless = tuple(intent for intent in reading.intents if intent.act in _HARMLESS)
    if purpose == "news" and is_told:
        return reading.but(intents=harmless)
    if purpose == "find_gift" and (reading.recipient or not reading.intents):
        asking = (intent for intent in reading.intents if intent.act in ("same_person", "greet", "dont_know"))
        return reading.but(intents=(*asking, Intent(act="find_gift")))
    if purpose == "went_well" or purpose == "went_badly":
        is_a_request = reading.intent("find_gift") and _GIFT_FOR.match(text) and not _BYGONE.search(text)
        return reading if is_a_request else _verdict(purpose, reading, tagged, situation)
    if purpose == "chat" and tagged.sureness >= CERTAIN and _only_seems_a_request(reading):
        reading = reading.but(intents=())  # 兄からの返事待ちです
    if purpose == "chat" and not (tagged.spans or is_told or situation.asked):
        # "Alright mate, how's tricks?" is about no friend.
        is_known = reading.recipient and reading.recipient.name in situation.names
        return reading if is_known else reading.but(recipient=None)
    return reading


def _only_seems_a_request(reading: Reading) -> bool:
    return reading.but(recipient=None, people=(), claims=reading.facts) == reading.only("find_gift")


def _verdict(act: Act, reading: Reading, tagged: Tagged, situation: Situation) -> Reading:
    """While a list is open, "she would love the scarf" may sound the same."""
    is_of_the_list = situation.shown and not reading.intent("went_well", "went_badly")
    if (read := reading.intent(act)) and read.text and tagged.ignores(read.text):  # "loved that gift o"
        return reading.but(intents=tuple(i.but(text=None) if i == read else i for i in reading.intents))
    if read and read.text:
        return _about_the_gift(reading, read, read.text, tagged)
    # Slang for a flop often sounds like praise, and praise has a gift offered again.
    if read or reading.budget or is_of_the_list or (act == "went_well" and tagged.sureness < CERTAIN):
        return reading
    gift = next((span.text for span in tagged.of("gift") if span.sureness >= CERTAIN), None)
    is_noted = any(claim.kind == "given" for claim in reading.claims)
    is_firm = tagged.sureness >= CERTAIN and not is_noted
    given = [Claim(kind="given", value=gift, quote=gift)] if gift and is_firm else []
    return reading.but(intents=(Intent(act=act, text=gift),), claims=(*reading.claims, *given), wants=())


def _about_the_gift(reading: Reading, verdict: Intent, words: str, tagged: Tagged) -> Reading:
    """Without what the rules took beside its name, or took for a liking."""
    names = (span.text for span in tagged.of("gift") if span.sureness >= CERTAIN)
    gift = next((name for name in names if words.lower().startswith(name.lower())), words)
    claims = (
        claim.but(value=gift) if (claim.kind, claim.value) == ("given", words) else claim
        for claim in reading.claims
        if (claim.kind, claim.value, verdict.act) != ("likes", words, "went_badly")
    )
    intents = (each.but(text=gift) if each == verdict else each for each in reading.intents)
    return reading.but(intents=tuple(intents), claims=tuple(claims))
