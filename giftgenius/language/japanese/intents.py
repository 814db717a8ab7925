"""Every move that a message makes, and whether it asks for a gift."""

from collections.abc import Iterator, Sequence

from giftgenius.domain.reading import Intent, Situation
from giftgenius.language.japanese import memory
from giftgenius.language.japanese.acts import moves
from giftgenius.language.japanese.agreements import language_switch
from giftgenius.language.japanese.amounts import Amount
from giftgenius.language.japanese.choices import questions
from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.grammar import ending, is_question
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.move import Move
from giftgenius.language.japanese.nicknames import nicknames
from giftgenius.language.japanese.people import Person
from giftgenius.language.japanese.picks import Pointers

# At the opening of a request for a gift these are part of the story.
_CHATTER = {
    "dont_know",
    "later",
    "why_not",
    "reject_all",
    "show_more",
    "cheaper",
    "pricier",
    "checkout",
    "recall",
    "what_if",
    "choose",
    "reject",
    "more_like",
}
_SHORT = 12


def all_moves(
    message: Message, pointed: Pointers, found: Sequence[Person], sums: Sequence[Amount], situation: Situation
) -> list[Move]:
    cued = [*moves(message, pointed, situation), *language_switch(message)]
    made = [move for each in cued if (move := memory.resolved(message, each, found, situation.today))]
    if not any(move.intent.act in ("merge", "rename") for move in made):
        made += nicknames(message, found, situation)
    for recall in memory.recalls(message, found, situation.today):
        # なんであれを選んだんだっけ asks about the past, not about the list.
        rivals = [move for move in made if move.span.overlaps([recall.span])]
        if all(move.intent.act == "why" for move in rivals) and not (rivals and situation.shown):
            made = [*(move for move in made if move not in rivals), recall]
    made += questions(message, pointed, [move.span for move in made], situation)
    made = [_priced(message, move, sums) for move in made] + list(_suppositions(message, sums))
    used = [move.span for move in made]
    opening = not situation.asked and len(message.sentences()) > 1 and sums
    if not situation.shown and (opening or asks_for_a_gift(message, used)):
        return [move for move in made if move.intent.act not in _CHATTER and not _is_reminiscence(move)]
    listed = situation.shown or situation.asked or len(message) < _SHORT
    return [move for move in made if listed or move.intent.act != "reject_all"]


def _is_reminiscence(move: Move) -> bool:
    """これは好評でした names neither a gift nor a person, and so rates no order."""
    return move.intent.act in ("went_well", "went_badly") and not (move.intent.text or move.intent.person)


def asks_for_a_gift(message: Message, used: Sequence[Span]) -> bool:
    return any(
        not Span(hit.start, hit.end).overlaps(used)
        and not ending(message, hit.end).has("past", "not")
        and not cues("acts", "bygone").before(message, hit.start)
        for hit in cues("acts", "gift_words").find(message)
    )


def last_resort(message: Message, situation: Situation) -> list[Intent]:
    """For a message from which nothing else was understood."""
    if situation.asked == "choice" and cues("acts", "something_else").first(message):
        return [Intent(act="show_more")]
    if any(is_question(message, sentence) for sentence in message.sentences()):
        return [Intent(act="open_question")]
    return [Intent(act="small_talk")] if cues("answers", "chat").first(message) else []


def _priced(message: Message, move: Move, sums: Sequence[Amount]) -> Move:
    if move.intent.act != "watch":
        return move
    sentence = message.sentence(move.span.start)
    prices = (amount.high or amount.low for amount in sums if amount.span.overlaps([sentence]))
    return Move(move.intent.but(price=next(prices, None)), sentence)


def _suppositions(message: Message, sums: Sequence[Amount]) -> Iterator[Move]:
    for amount in sums:
        supposed = cues("money", "supposing").at(message, amount.span.end)
        sentence = message.sentence(amount.span.start)
        if supposed and (supposed.label == "surely" or is_question(message, sentence)):
            yield Move(Intent(act="what_if"), Span(amount.span.end, sentence.end))
