"""Rules for every gift from now on: "never go above $100", "no alcohol for anyone, ever"."""

from giftgenius.domain.reading import Agreement
from giftgenius.language.english.amounts import price_in
from giftgenius.language.english.commands import clauses_matching
from giftgenius.language.english.lists import things_after
from giftgenius.language.english.message import Message
from giftgenius.language.english.names import name_at
from giftgenius.language.english.phrases import Match, phrases
from giftgenius.language.english.vocabulary import entry


def read_agreements(message: Message) -> list[Agreement]:
    found = []
    for match, agreements in clauses_matching(message, "agreements.rules", lambda m: _agreements(message, m)):
        found += agreements
        message.take(match.words)
    return found


def _agreements(message: Message, match: Match) -> list[Agreement]:
    """A label is a kind, then "revoked", or "if standing" where it needs a "from now on" beside it."""
    kind, _, mode = match.label.partition(" ")
    sentence = message.sentence(match.start)
    if phrases("agreements.passing").first(sentence):
        return []
    if mode == "if standing" and not phrases("agreements.standing").first(sentence):
        return []
    rule = Agreement.model_validate(
        {"kind": kind, "quote": message.quote(match.words), "revoked": mode == "revoked"}
    )
    if "price" in match.slots:
        price = price_in(message, match.slots["price"])
        return [rule.but(price=price)] if price else []
    if kind == "language":
        return [
            rule.but(value=code) for word in match.words if (code := entry("acts.languages").get(word.norm))
        ]
    if words := match.slots.get("text") or match.slots.get("rest"):
        if phrases("agreements.not_things").first(words) or phrases("people.relations").first(words):
            return []
        if any(word.norm == "for" and name_at(message, word.index + 1) for word in words):
            return []  # "Never suggest socks for Ken" is about Ken.
        things = [thing for thing in things_after(message, words[0].index) if thing.words[0] in words]
        return [
            rule.but(value=message.said([word for word in thing.words if word in words])) for thing in things
        ]
    return [rule]
