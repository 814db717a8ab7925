"""Context that keeps a dislike from passing for a like, and an allergy for a mere dislike."""

from collections.abc import Iterator
from dataclasses import replace

from giftgenius.language.japanese.cues import Hit, cues
from giftgenius.language.japanese.grammar import Ending, ending
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.statement import Sense, Statement

_NEARBY = 12


def would_invert(message: Message, hit: Hit, things: list[Span], last: list[Statement]) -> bool:
    """What was just ruled out is not liked in the next breath, unless things have changed: 今は好き."""
    ruled_out = any(
        each.sense.kind in ("dislikes", "allergy")
        and not each.sense.ended
        and things[0].overlaps([each.span])
        for each in last
    )
    since = Span(things[-1].end, hit.start)
    somebody_else = any(message.is_taken(i) and message[i + 1].is_particle("は") for i in range(*since))
    return (
        ruled_out
        and not somebody_else
        and not any(time.label == "now" for time in cues("grammar", "times").find(message, since))
    )


def is_only_supposed(message: Message, tail: Ending) -> bool:
    """好きそうに見えて, 好きだと思っていた and 好きだと思って贈ったのですが lead up to the truth."""
    rest = Span(tail.end, message.sentence(tail.end - 1).end)
    thought = tail.has("hedge") and tail.has("link") and cues("tastes", "in_truth").first(message, rest)
    return tail.has("seeming") or bool(thought)


def is_the_only_one(message: Message, hit: Hit, around: Span) -> bool:
    """チョコ以外は好きじゃない rules out everything else."""
    following = cues("tastes", "predicates").first(message, Span(hit.end, around.end))
    if not following or message[hit.start].text != "以外" or not message[hit.end].is_particle("は", "の"):
        return False
    negated = ending(message, following.end).negated
    return negated if following.label in ("like", "use") else following.label in ("dislike", "cannot")


def runs_into_a_negation(message: Message, tail: Ending) -> bool:
    """A dislike taken for a like is the worst mistake, so 好きなタイプではない is left unread."""
    if tail.has("link", "contrast", "not") or (
        message[tail.end - 1].lemma in ("だ", "です", "ます") and not tail.attributive
    ):
        return False
    quoted = message[tail.end].is_particle("なんて", "と", "って", "など")
    for token in message.tokens[tail.end : tail.end + (_NEARBY if quoted else 4)]:
        if token.is_break or message.is_taken(tail.end):
            return False
        if token.normal in ("無い", "ない", "ず"):
            return True
    return False


def is_from_allergy(message: Message, hit: Hit) -> bool:
    """アレルギーで卵がだめ is more than a dislike, and so is 卵も食べられない just after an allergy."""
    before = Span(max(0, hit.start - _NEARBY), hit.start)
    if hit.label == "cannot":
        return any(each.label == "allergy" for each in cues("tastes", "predicates").find(message, before))
    because = cues("tastes", "because_of_allergy").first(message, before)
    return because is not None and not message[because.start - 1].has("名詞")


def explained_by_allergy(
    message: Message, hit: Hit, tail: Ending, last: list[Statement]
) -> Iterator[Statement]:
    """The allergy of 卵がだめです。アレルギーなので is to what was just ruled out."""
    denied = tail.has("not") and not tail.has("forbids")
    if (
        denied
        or tail.has("question", "unknown", "condition")
        or cues("tastes", "no_longer").at(message, hit.end)
    ):
        return
    for statement in last:
        thwarted = statement.sense.kind == "likes" and cues("tastes", "yet").before(
            message, statement.span.end
        )
        if (
            statement.sense.kind == "dislikes" or thwarted
        ) and hit.start - statement.span.end <= _NEARBY // 2:
            yield replace(statement, sense=Sense("allergy"), span=Span(statement.span.start, tail.end))


def is_figurative(message: Message, thing: Span, tail: Ending) -> bool:
    """早起きアレルギー is a joke. Laughter makes one of an activity too, but never of a food."""
    listed = cues("tastes", "no_allergens").at(message, thing.start)
    laughter = message.text(tail.end, min(tail.end + 2, len(message))).lstrip("(").startswith(("笑", "w"))
    return bool(listed and listed.end >= thing.end) or (laughter and message[thing.end - 1].has("サ変可能"))


def is_cured(message: Message, cure: Hit) -> bool:
    """Only what has happened for sure ends an allergy: not 治ったかも, 治ってきた or 治りにくい."""
    outcome = ending(message, cure.end)
    if outcome.guessed or outcome.has("not", "question", "unknown", "condition", "wish", "intend", "seeming"):
        return False
    if message[cure.end - 1].has("動詞"):
        return outcome.has("past", "ongoing", "link") and not outcome.has("become")
    if message[cure.end - 1].has("サ変可能") and message[cure.end].lemma == "する":
        return outcome.has("past", "ongoing", "link")
    return (
        outcome.end > cure.end or message[cure.end].is_break or message[cure.end - 1].has("助動詞", "形容詞")
    )


def is_an_errand(message: Message, hit: Hit, around: Span) -> bool:
    now = cues("tastes", "right_now").first(message, around)
    outing = cues("tastes", "outings").at(message, hit.start)
    return bool(outing and now and now.label == "now") and not ending(message, hit.end).negated
