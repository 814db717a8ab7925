"""Reads an English message in passes. Each takes the words that it has understood from the later ones."""

from giftgenius.domain.moves import is_plain_yes
from giftgenius.domain.reading import Claim, Intent, Mention, Reading, Situation
from giftgenius.language.english.acts import ActReader
from giftgenius.language.english.agreements import read_agreements
from giftgenius.language.english.allergies import with_allergies
from giftgenius.language.english.answers import chosen_outright, is_assent, with_bare_answer
from giftgenius.language.english.budget import read_budget
from giftgenius.language.english.habits import read_habits
from giftgenius.language.english.message import Message
from giftgenius.language.english.occasions import read_timing
from giftgenius.language.english.pastimes import read_pastimes
from giftgenius.language.english.people import People
from giftgenius.language.english.places import read_destination
from giftgenius.language.english.questions import read_questions
from giftgenius.language.english.requests import (
    asks_for_gift,
    goods_for_somebody,
    is_long_request,
    read_notes,
)
from giftgenius.language.english.settling import settled
from giftgenius.language.english.tastes import TasteReader
from giftgenius.language.english.traits import read_traits
from giftgenius.language.english.vocabulary import entry
from giftgenius.language.parsers import Parsers


class EnglishReader:
    def __init__(self, parsers: Parsers) -> None:
        self._parsers = parsers

    def read(self, text: str, situation: Situation) -> Reading:
        message = Message(text, situation, self._parsers)
        if choice := chosen_outright(message):
            return Reading(language="en", intents=(choice,))
        for aside in message.find("grammar.asides"):
            message.take(aside.words)
        is_long = is_long_request(message)
        people = People(message, is_request=is_long or asks_for_gift(message))
        agreements = read_agreements(message)
        intents = ActReader(message, people, is_long).read()
        is_supposing = any(intent.act == "what_if" for intent in intents)
        intents += [] if is_long or is_supposing else read_questions(message)
        reading = Reading(language="en", intents=tuple(intents), agreements=tuple(agreements))
        if any(not word.is_mark and message.is_free([word]) for word in message.words):
            reading = _with_information(message, people, reading, is_long)
        reading = settled(message, reading)
        return reading.only("yes") if not is_plain_yes(reading) and is_assent(message) else reading


def _with_information(message: Message, people: People, reading: Reading, is_long: bool) -> Reading:
    is_request = is_long or asks_for_gift(message)
    budget = read_budget(message)
    recipient, others = people.recipient, people.others
    goods = goods_for_somebody(message, people)
    destination = read_destination(message)
    is_request = is_request or bool(goods) or bool(recipient and budget and not message.situation.asked)
    timing = read_timing(message, people, is_request)
    is_request = is_request or bool(recipient and timing.occasion and not message.situation.asked)
    traits = read_traits(message, people)
    tastes = TasteReader(message, people, is_long).read()
    claims = [*traits, *timing.claims, *tastes.claims, *_past_gifts(message, reading)]
    claims += read_habits(message, people)
    claims += read_pastimes(message, people)
    claims = with_allergies(message, people, claims)
    claims += read_notes(message, people, claims)
    if recipient and people.is_only_introduced() and not (is_request or claims or tastes.wants):
        others, recipient = [recipient, *others], None
    people.take_words()
    reading = reading.but(
        intents=(*reading.intents, *([Intent(act="find_gift")] if is_request else [])),
        recipient=recipient or _honoured(message, timing.occasion),
        people=tuple(others),
        claims=_distinct(claims),
        wants=_not_refused([*goods, *tastes.wants], claims),
        budget=budget,
        occasion=timing.occasion,
        deadline=timing.deadline,
        destination=destination,
    )
    return with_bare_answer(message, reading, is_long)


def _distinct(claims: list[Claim]) -> tuple[Claim, ...]:
    """Of "likes coffee, no, hates coffee" the later stands."""
    latest = {}
    for claim in claims:
        is_taste = claim.kind in ("likes", "dislikes") and claim.lasting and not claim.ended
        latest["taste" if is_taste else claim.kind, claim.value.lower(), claim.about] = claim
    owned = {claim.value.lower() for claim in claims if claim.kind == "owns"}
    return tuple(
        claim
        for claim in latest.values()
        if claim.lasting or claim.kind != "dislikes" or claim.value.lower() not in owned
    )


def _not_refused(wants: list[str], claims: list[Claim]) -> tuple[str, ...]:
    refused = {
        claim.value.lower() for claim in claims if claim.kind in ("dislikes", "allergy") and not claim.ended
    }
    return tuple(want for want in dict.fromkeys(wants) if want.lower() not in refused)


def _past_gifts(message: Message, reading: Reading) -> list[Claim]:
    """If she loved the scarf, she was given one."""
    gifts = [intent.text for intent in reading.intents if intent.act in ("went_well", "went_badly")]
    return [Claim(kind="given", value=gift, quote=gift) for gift in gifts if gift and gift in message.text]


def _honoured(message: Message, occasion: str | None) -> Mention | None:
    """Unless a gift is already under way, a Mother's Day gift is for the shopper's mother."""
    relation = entry("time.honoured").get(occasion)
    is_fresh = message.situation.asked in (None, "recipient") and not message.situation.shown
    return Mention(label=relation, relation=relation) if relation and is_fresh else None
