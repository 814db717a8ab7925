"""Acts on one of the things on show: choosing it, refusing it, asking about it, saving it."""

from collections.abc import Iterator

from giftgenius.domain.reading import Act, Intent, Pick, Situation
from giftgenius.language.japanese.arguments import marked_things, object_before
from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.grammar import clause, is_question
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.move import Move
from giftgenius.language.japanese.phrases import name_of
from giftgenius.language.japanese.picks import Pointers, by_name
from giftgenius.language.titles import named

_NEED_A_PICK = {"choose", "reject", "more_like"}
_NEED_A_LIST = _NEED_A_PICK | {"why", "details", "checkout"}
TAKE_A_PICK = _NEED_A_LIST | {"wishlist_add", "wishlist_remove", "watch"}
_SHORT = 12


def with_picks(
    message: Message, act: Act, cue: Span, pointers: Pointers, situation: Situation
) -> Iterator[Move]:
    around = (
        message.sentence(cue.start)
        if act in ("watch", "why", "checkout") or _is_about(message, cue)
        else clause(message, cue.start)
    )
    picks = _pointed_at(message, cue, around, pointers) or _named(message, act, cue, around, situation)
    titles = [title for title in situation.shown if title in message.text(0, len(message))]
    if act in ("choose", "checkout") and len(titles) == 1:  # 紅茶セット、これにします
        picks = [(span, by_name(titles[0], situation) if pick == Pick() else pick) for span, pick in picks]
    if act in _NEED_A_LIST and not _has_a_list(message, act, cue, picks, situation):
        return
    if act == "reject":  # The それ of ゴルフ用品は持っているので、それ以外で is not on the list.
        picks = [
            (span, pick)
            for span, pick in picks
            if pick != Pick()
            or not marked_things(message, Span(message.sentence(cue.start).start, span.start))
        ]
    if act == "checkout" and situation.asked == "approval" and _says_more(message, cue):
        return
    if act == "checkout":
        chosen = [Move(Intent(act="choose", pick=pick), span) for span, pick in picks if pick != Pick()]
        yield from (*chosen[-1:], Move(Intent(act=act), cue))
    elif picks:
        for span, pick in picks[-1:] if act == "choose" else picks:
            reason = reason_for(message, span) if act == "choose" else None
            used = Span(min(span.start, cue.start), max(span.end, cue.end))
            yield Move(
                Intent(act=act, pick=pick, text=reason),
                around if act in ("why", "details", "more_like") else used,
            )
    elif act not in _NEED_A_PICK and not cues("acts", "vague_questions").at(message, cue.start):
        yield Move(Intent(act=act, pick=Pick()), around)


def questions(message: Message, pointers: Pointers, used: list[Span], situation: Situation) -> Iterator[Move]:
    """Any other question about one of the things on show: 2番って何歳から遊べる？"""
    for sentence in message.sentences():
        picks = [
            pick
            for span, pick in pointers
            if span.overlaps([sentence]) and (situation.shown or pick != Pick())
        ]
        if situation.shown and not picks and cues("acts", "which_is_best").first(message, sentence):
            yield Move(Intent(act="why", pick=Pick(position=1)), sentence)
        if len(picks) > 1 and cues("acts", "which_is_best").first(message, sentence):
            yield from (Move(Intent(act="details", pick=pick), sentence) for pick in picks)
        if len(picks) == 1 and is_question(message, sentence) and not sentence.overlaps(used):
            asks_why = cues("acts", "why_words").first(message, sentence)
            yield Move(Intent(act="why" if asks_why else "details", pick=picks[0]), sentence)


def _is_about(message: Message, cue: Span) -> bool:
    """The て of 2番について詳しく ends no clause."""
    return (
        message.text(max(0, cue.start - 4), cue.start).rstrip("、").endswith(("について", "についてもっと"))
    )


def _has_a_list(message: Message, act: Act, cue: Span, picks: Pointers, situation: Situation) -> bool:
    """With nothing on show, 母に花を買います is a plan and それ以外で is part of a story."""
    if situation.shown or situation.asked in (
        "choice",
        "option",
        "variant",
        "confirm",
        "address",
        "approval",
    ):
        return True
    if cues("acts", "gift_words").first(message):
        return False
    if any(pick.position or pick.extreme for _, pick in picks):
        return True
    plans = act == "checkout" and (object_before(message, cue.start) or message[cue.start - 1].text == "に")
    return len(message) < _SHORT and not plans


def _says_more(message: Message, cue: Span) -> bool:
    """青に変えて注文して must not approve the quote as it stands."""
    rest = (
        index
        for index in range(len(message))
        if not cue.start <= index < cue.end and not message.is_taken(index)
    )
    return any(message[index].has("名詞", "動詞", "形容詞", "形状詞", "副詞") for index in rest)


def _pointed_at(message: Message, cue: Span, around: Span, pointers: Pointers) -> Pointers:
    """The pointer nearest to a cue, with any that are listed with it: 2番と3番."""
    inside = [
        (span, pick)
        for span, pick in pointers
        if span.overlaps([around])
        and (span.end == cue.start or not cues("grammar", "corrections").at(message, span.end))
    ]
    before = [(span, pick) for span, pick in inside if span.start < cue.end]
    picks = before[-1:] or inside[:1]
    for span, pick in reversed(before[:-1]):
        link = cues("grammar", "conjunctions").at(message, span.end)
        if link and link.end == picks[0][0].start:
            picks.insert(0, (span, pick))
    between = range(picks[-1][0].end, cue.start) if picks else ()
    if any(message[index].has("名詞") and not message.is_taken(index) for index in between):
        return [(span, pick) for span, pick in picks if pick != Pick()]
    return picks


def _named(message: Message, act: Act, cue: Span, around: Span, situation: Situation) -> Pointers:
    things = object_before(message, cue.start)
    if act == "reject":  # マグカップはいらない is about every mug.
        things = [thing for thing in things if name_of(message, thing) in situation.shown]
    elif act not in ("choose", "checkout", "more_like"):
        titles = [
            thing
            for thing in marked_things(message, around)
            if named(name_of(message, thing), situation.shown)
        ]
        things = titles[-1:] or (marked_things(message, around)[-1:] if act.startswith("wishlist") else [])
        things = [thing for thing in things if not cues("acts", "wishlists").before(message, thing.end)]
    elif situation.asked not in ("option", "variant") and not (act == "checkout" and situation.shown):
        # ワインにします asks for wine, unless one is on show.
        things = [thing for thing in things if named(name_of(message, thing), situation.shown)]
    return [(thing, by_name(name_of(message, thing), situation)) for thing in things]


def reason_for(message: Message, pick: Span) -> str | None:
    """The clause that ends in から or ので, before the choice or after it."""
    for hit in cues("acts", "because").find(message):
        if message[hit.start - 1].has("動詞", "形容詞", "助動詞"):
            start = clause(message, hit.start - 1).start
            if not start <= pick.start < hit.start:
                return message.quote(start, hit.end)
    return None
