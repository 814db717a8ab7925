"""What the shopper asks the agent to do, found by cue phrases and checked against their endings."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from giftgenius.domain.reading import Act, Intent, Pick, Situation
from giftgenius.language.japanese.cues import Hit, cues
from giftgenius.language.japanese.grammar import clause, ending
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.phrases import is_thing, list_before, phrase_before, quoted, skip_adverbs
from giftgenius.language.japanese.picks import Pointers, by_name
from giftgenius.language.titles import named

_NEED_A_PICK = {"choose", "reject", "more_like"}
_NEED_A_LIST = _NEED_A_PICK | {"why", "details"}
_SHORT = 12
_TAKE_A_PICK = _NEED_A_LIST | {"wishlist_add", "wishlist_remove", "watch", "checkout"}


@dataclass(frozen=True)
class Move:
    intent: Intent
    span: Span
    """The words that it uses up, from which no fact is read."""


def moves(message: Message, pointers: Pointers, situation: Situation) -> list[Move]:
    found: list[Move] = []
    for hit in sorted(_meant(message), key=lambda hit: hit.start):
        act = cast(Act, hit.label)
        span = Span(hit.start, ending(message, hit.end).end)
        if act in _TAKE_A_PICK:
            found += _with_picks(message, act, span, pointers, situation)
        elif move := _with_text(message, act, hit, span, situation):
            found.append(move)
    return found


def object_before(message: Message, start: int) -> list[Span]:
    """The things named just before a cue: the ゴルフ of ゴルフのことは忘れて."""
    end = skip_adverbs(message, start)
    marker = cues("acts", "about").before(message, end)
    return list_before(message, marker.start if marker else end)


def _meant(message: Message) -> Iterator[Hit]:
    """Cues that are not denied, supposed, reported or merely wondered about."""
    for section in ("commands", "remarks"):
        for hit in cues("acts", section).find(message):
            tail = ending(message, hit.end)
            if hit.label == "nothing" or tail.negated:
                continue
            if section == "remarks":
                yield hit
                continue
            unmeant = tail.has(
                "past", "ongoing", "condition", "hedge", "unknown", "wonder", "said", "contrast"
            )
            asks = tail.has("question") and not tail.has("request")
            runs_on = not message[tail.end].is_break and not tail.has("link") and tail.end == hit.end
            if not (
                unmeant or asks or tail.attributive or (runs_on and message[tail.end].has("助詞", "名詞"))
            ):
                yield hit


def _with_picks(
    message: Message, act: Act, span: Span, pointers: Pointers, situation: Situation
) -> Iterator[Move]:
    around = clause(message, span.start)
    if act in ("watch", "why"):
        around = message.sentence(span.start)
    picks = _pointed_at(message, span, around, pointers) or _named(message, act, span, around, situation)
    listed = (
        situation.shown
        or situation.asked
        or any(pick != Pick() for _, pick in picks)
        or len(message) < _SHORT
    )
    if act in _NEED_A_LIST and not listed:
        return
    if act == "checkout":
        yield from (
            Move(Intent(act="choose", pick=pick), where) for where, pick in picks[-1:] if pick != Pick()
        )
        yield Move(Intent(act=act), span)
    elif (
        not picks and act not in _NEED_A_PICK and not cues("acts", "vague_questions").at(message, span.start)
    ):
        yield Move(Intent(act=act, pick=Pick()), around)
    else:
        for where, pick in picks[-1:] if act == "choose" else picks:
            reason = _reason(message, where) if act == "choose" else None
            used = Span(min(where.start, span.start), max(where.end, span.end))
            yield Move(Intent(act=act, pick=pick, text=reason), used)


def _pointed_at(message: Message, cue: Span, around: Span, pointers: Pointers) -> list[tuple[Span, Pick]]:
    """The pointer nearest to a cue, with any that are listed with it: 2番と3番."""
    inside = [entry for entry in pointers if around.start <= entry[0].start < around.end]
    inside = [
        entry
        for entry in inside
        if not cues("grammar", "corrections").at(message, entry[0].end) or entry[0].end == cue.start
    ]
    before = [entry for entry in inside if entry[0].start < cue.end]
    picks = before[-1:] or inside[:1]
    for entry in reversed(before[:-1]):
        link = cues("grammar", "conjunctions").at(message, entry[0].end)
        if link and link.end == picks[0][0].start:
            picks.insert(0, entry)
    if picks and any(
        message[i].has("名詞") and not message.is_taken(i) for i in range(picks[-1][0].end, cue.start)
    ):
        return [entry for entry in picks if entry[1] != Pick()]
    return picks


def _named(
    message: Message, act: Act, cue: Span, around: Span, situation: Situation
) -> list[tuple[Span, Pick]]:
    things = object_before(message, cue.start)
    if act in ("watch", "why", "details", "wishlist_add", "wishlist_remove"):
        ends = (
            end
            for end in range(around.start + 1, around.end)
            if message[end].is_particle("は", "が", "を", "の", "って", "に")
        )
        phrases = filter(None, (phrase_before(message, end) for end in ends))
        titled = [
            span
            for span in phrases
            if is_thing(message, span) and named(message.text(*span), situation.shown)
        ]
        things = titled[-1:] or (things if act.startswith("wishlist") else [])
    elif act != "checkout" and situation.asked not in ("choice", "option", "variant") and not situation.shown:
        return []
    elif act in ("reject", "more_like") or (act == "choose" and message[cue.start].text == "が"):
        # マグカップはいらない is about every mug, and ワインがいい asks for wine unless one is on show.
        things = [span for span in things if _names_a_title(message.text(*span), act, situation)]
    return [(span, by_name(message.text(*span), situation)) for span in things]


def _names_a_title(words: str, act: Act, situation: Situation) -> bool:
    if act == "reject":
        return words in situation.shown
    return situation.asked in ("option", "variant") or bool(named(words, situation.shown))


def _reason(message: Message, pick: Span) -> str | None:
    """The clause that ends in から or ので, before the choice or after it."""
    for hit in cues("acts", "because").find(message):
        if message[hit.start - 1].has("動詞", "形容詞", "助動詞"):
            start = clause(message, hit.start - 1).start
            if not start <= pick.start < hit.start:
                return message.quote(start, hit.end)
    return None


def _with_text(message: Message, act: Act, hit: Hit, span: Span, situation: Situation) -> Move | None:
    sentence = message.sentence(hit.start)
    if act == "card":
        words = quoted(message) or _dictated(message, hit)
        return Move(Intent(act=act, text=message.quote(*words) if words else None), words or span)
    if act in ("order_status", "note_order"):
        code = _order_number(message, sentence)
        return Move(Intent(act=act, text=code), sentence) if code or act == "order_status" else None
    if act == "why_not":
        ends = (
            end
            for end in range(sentence.start + 1, hit.end)
            if message[end].is_particle("は", "が", "を", "って")
        )
        things = [thing for end in ends for thing in list_before(message, end)]
        return Move(Intent(act=act, text=message.text(*things[0])), sentence) if things else None
    if act in ("went_well", "went_badly"):
        things = object_before(message, hit.start) or _gift_named(message, Span(sentence.start, hit.start))
        return Move(Intent(act=act, text=message.text(*things[-1]) if things else None), span)
    if act in ("shop_question", "list_orders", "buy_again"):
        return Move(Intent(act=act), sentence)
    if act in ("gift_wrap", "no_gift_wrap", "cancel", "change_address", "same_address"):
        return Move(Intent(act=act), Span(clause(message, hit.start).start, span.end))
    return Move(Intent(act=act), span)


def _gift_named(message: Message, within: Span) -> list[Span]:
    ends = (end for end in range(within.start + 1, within.end) if message[end].has("pause", "助詞"))
    return next(filter(None, (list_before(message, end) for end in ends)), [])


def _dictated(message: Message, hit: Hit) -> Span | None:
    """The words of カードにおめでとうと書いて."""
    frame = cues("acts", "dictation").at(message, hit.end - 3) or cues("acts", "dictation").before(
        message, hit.end
    )
    opening = cues("acts", "on_the_card").first(message)
    return Span(opening.end, frame.start) if frame and opening and opening.end < frame.start else None


def _order_number(message: Message, within: Span) -> str | None:
    letters = (
        letter if letter.isascii() and (letter.isalnum() or letter in "-_") else " "
        for letter in message.text(*within)
    )
    codes = (code for code in "".join(letters).split() if len(code) > 2 and any(map(str.isdigit, code)))
    return next(codes, None)
