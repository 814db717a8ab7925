"""What the shopper asks the agent to do, found by cue phrases and checked against their endings."""

from collections.abc import Iterator
from typing import cast

from giftgenius.domain.reading import Act, Intent, Situation
from giftgenius.language.japanese.arguments import marked_things, object_before
from giftgenius.language.japanese.choices import TAKE_A_PICK, with_picks
from giftgenius.language.japanese.cues import Hit, cues
from giftgenius.language.japanese.grammar import Ending, clause, ending, final_ending
from giftgenius.language.japanese.lists import skip_adverbs
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.move import Move
from giftgenius.language.japanese.phrases import quoted
from giftgenius.language.japanese.picks import Pointers

_UNMEANT = ("past", "ongoing", "condition", "unknown", "said", "contrast", "listing")
_SUPERSEDES: dict[Act, Act] = {"undo": "show_again", "wishlist_remove": "reject"}


def moves(message: Message, pointers: Pointers, situation: Situation) -> list[Move]:
    found: list[Move] = []
    for hit in sorted([*_commands(message), *_remarks(message)]):
        act = cast(Act, hit.label)
        span = Span(hit.start, ending(message, hit.end).end)
        if act in TAKE_A_PICK:
            found += with_picks(message, act, span, pointers, situation)
        elif move := _with_text(message, act, hit, span):
            found.append(move)
    superseded = {_SUPERSEDES.get(move.intent.act) for move in found}
    found = [move for move in found if move.intent.act not in superseded]
    refused = [move.intent.pick for move in found if move.intent.act == "reject"]
    return [move for move in found if move.intent.act != "choose" or move.intent.pick not in refused]


def _commands(message: Message) -> Iterator[Hit]:
    """Cues that end their clause and are not denied, supposed, reported, put off or merely wondered about."""
    for hit in cues("acts", "commands").find(message):
        tail = ending(message, hit.end)
        # 2番がいいかも is still a choice, which costs nothing.
        unmeant = tail.has("not", *_UNMEANT) or (tail.has("hedge", "wonder") and hit.label != "choose")
        if hit.label == "nothing" or unmeant or tail.attributive or _narrates(message, hit, tail):
            continue
        asks = tail.has("question") and not tail.has("request")
        ends = (
            message[tail.end].is_break
            or tail.has("request", "link")
            or message[tail.end - 1].lemma in ("ます", "です")
        )
        put_off = hit.label in ("checkout", "buy_again") and cues("acts", "not_yet").first(
            message, message.sentence(hit.start)
        )
        chained = message[tail.end - 1].text == "て" and cues("acts", "commands").at(message, tail.end)
        if (ends or chained or message[hit.end - 1].text == "「") and not asks and not put_off:
            yield hit


def _narrates(message: Message, hit: Hit, tail: Ending) -> bool:
    """The 忘れて of 忘れてて and of 誕生日を忘れて、怒られた joins the clauses of a story."""
    if message[hit.end - 1].lemma in ("てる", "でる"):
        return True
    if hit.label == "forget_fact" and message[hit.start - 1].has("動詞"):  # 言い忘れて
        return True
    sentence = message.sentence(hit.start)
    gives_a_reason = tail.end > hit.end and cues("acts", "because").before(message, tail.end)
    if gives_a_reason and hit.label in ("undo", "start_over", "cancel"):  # 母が地元に戻るので
        return True
    if (
        hit.label in ("undo", "start_over")
        and not tail.has("request")
        and _is_of_something_else(message, hit)
    ):
        return True
    if tail.has("request") or tail.end >= sentence.end or message[tail.end - 1].text not in ("て", "で"):
        return False
    # Forgetting cannot be undone, so mid-sentence it takes the は of ゴルフのことは忘れて、….
    unmarked = hit.label == "forget_fact" and not message[skip_adverbs(message, hit.start) - 1].is_particle(
        "は"
    )
    return unmarked or (hit.label != "choose" and final_ending(message, Span(tail.end, sentence.end)).past)


def _is_of_something_else(message: Message, hit: Hit) -> bool:
    """仕事に戻ります and 宿題をやり直す tell what the shopper does next."""
    lead = Span(clause(message, hit.start).start, skip_adverbs(message, hit.start))
    has_a_noun = any(message[index].has("名詞") for index in range(*lead))
    return has_a_noun and not cues("acts", "of_the_talk").first(message, lead)


def _remarks(message: Message) -> Iterator[Hit]:
    for hit in cues("acts", "remarks").find(message):
        # The 安い of 一番安いの and of 3000円より安い has been read already.
        read = hit.label in ("cheaper", "pricier") and message.is_taken(hit.start)
        hoped = message[hit.end - 1].text == "たら"  # 喜んでくれたら
        if hit.label == "later" and ending(message, hit.end).past:  # 一晩考えましたが
            continue
        if hit.label == "why" and any(
            message[i].normal in ("ない", "無い", "ず", "駄目", "外れる") for i in range(hit.start, hit.end)
        ):
            hit = hit._replace(label="why_not")
        if hit.label != "nothing" and not read and not hoped and not ending(message, hit.end).negated:
            yield hit


def _with_text(message: Message, act: Act, hit: Hit, span: Span) -> Move | None:
    sentence = message.sentence(hit.start)
    if act == "card":
        words = quoted(message) or _dictated(message, hit)
        used = (
            Span(min(words.start, span.start), max(message.sentence(words.end).end, span.end))
            if words
            else span
        )
        return (
            Move(Intent(act=act, text=message.quote(*words) if words else None), used)
            if _is_a_card(message)
            else None
        )
    if act in ("order_status", "note_order"):
        code = _order_number(message, sentence)
        return Move(Intent(act=act, text=code), sentence) if code or act == "order_status" else None
    if act == "why_not":
        things = marked_things(message, Span(sentence.start, hit.end))
        return Move(Intent(act=act, text=message.text(*things[-1])), sentence) if things else None
    if act in ("went_well", "went_badly"):
        things = object_before(message, hit.start) or marked_things(message, Span(sentence.start, hit.start))
        return Move(Intent(act=act, text=message.text(*things[-1]) if things else None), span)
    if act in ("shop_question", "list_orders", "buy_again"):
        return Move(Intent(act=act), Span(clause(message, hit.start).start, sentence.end))
    # ボードゲームをもっと見せて also asks for board games.
    return Move(Intent(act=act), Span(hit.start, hit.start) if act == "show_more" else span)


def _is_a_card(message: Message) -> bool:
    """と書いて alone could be about anything, unless the words are in quotation marks."""
    return bool(quoted(message) or cues("acts", "on_the_card").first(message))


def _dictated(message: Message, hit: Hit) -> Span | None:
    """The words of カードにおめでとうと書いて."""
    opening = cues("acts", "on_the_card").first(message)
    if opening and opening.end < hit.start and message[hit.start].is_particle("と", "って"):
        return Span(opening.end, hit.start)
    return None


def _order_number(message: Message, within: Span) -> str | None:
    letters = (
        letter if letter.isascii() and (letter.isalnum() or letter in "-_") else " "
        for letter in message.text(*within)
    )
    codes = (code for code in "".join(letters).split() if len(code) > 2 and any(map(str.isdigit, code)))
    return next(codes, None)
