"""Phrases that stand by themselves, with no verb to say what they are: "Dad, golf, real ale"."""

from itertools import takewhile

from giftgenius.language.english.lists import things_after, things_before
from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Words, phrases
from giftgenius.language.english.things import Thing


def loose_things(message: Message, is_long: bool) -> list[Thing]:
    """In a long request only the heading is read this way: the rest has too many stray phrases."""
    things: list[Thing] = []
    for word in message.words:
        is_new = not things or word.index > things[-1].words[-1].index
        is_opening = word.index == 0 or (
            message.has(word.index - 1, "grammar.stops", "grammar.pauses")
            and message.norm(word.index - 1) != "("
        )
        is_heading = message.norm(word.index - 1) == "["
        if (
            is_new
            and not word.is_mark
            and (is_heading if is_long else is_opening)
            and not _may_be_refused(message, word.index)
        ):
            things += _listed_from(message, word.index)
    return things


def is_remark(message: Message, thing: Thing) -> bool:
    """ "Good news, …" and "…, poor thing": a lone phrase beside the clause that it comments on."""
    first, last = thing.words[0].index, thing.words[-1].index
    if message.has(last, "pastimes.topics", "pastimes.nouns", "pastimes.verbs"):
        return False
    is_listed = len(things_after(message, first)) > 1 or bool(things_before(message, first - 1)[1:])
    others = [word for word in message.sentence(first) if not first <= word.index <= last]
    has_clause = any(message.has(word.index, "grammar.auxiliaries", "things.finite") for word in others)
    is_heading = message.norm(last + 1) == "for" and ":" in [word.norm for word in others]
    return is_heading or (has_clause and not is_listed)


def _may_be_refused(message: Message, at: int) -> bool:
    """Whether it may be the tail of a refusal that was not read to its end."""
    earlier = [word for word in message.sentence(at) if word.index < at]
    refusals = [word for word in earlier if message.has(word.index, "grammar.negations", "requests.refusing")]
    return any(
        not message.is_edge(word.index + 1) and not message.at(word.index, "requests.mere_doubt")
        for word in refusals
    )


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
    if (
        tokens[0].tag_ == "VBD"
        or (tokens[0].tag_ == "VBN" and tokens[0].dep_ != "amod")
        or phrases("money.currencies").first(words[-1:])
    ):
        return False
    if tokens[0].tag_ == "VB" and len(words) > 1 and message.has(words[1].index, "grammar.function"):
        return False
    if any(token.tag_ in ("VBD", "VBZ") and token.dep_ == "ROOT" for token in tokens[1:-1]):
        return False
    if any(
        word.norm in ("him", "her", "them") and token.pos_ == "VERB"
        for token, word in zip(tokens[1:], words[2:], strict=False)
    ):
        return False
    if len(tokens) == 1 and tokens[0].ent_type_ == "NORP" and message.situation.asked is None:
        return False  # "60s, Greek" describes somebody.
    is_noun = any(token.pos_ in ("NOUN", "PROPN") or token.tag_ == "VBG" for token in tokens)
    is_quality = message.situation.asked == "choice" and tokens[-1].pos_ == "ADJ"
    return is_noun or is_quality or message.situation.asked == "interests"
