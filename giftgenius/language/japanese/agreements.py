"""Rules for every gift from now on, and the language of replies."""

from collections.abc import Iterator, Sequence

from giftgenius.domain.reading import Agreement, Intent
from giftgenius.language.japanese.amounts import Amount
from giftgenius.language.japanese.cues import Hit, cues
from giftgenius.language.japanese.grammar import ending, final_ending, is_question
from giftgenius.language.japanese.lists import list_before
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.move import Move
from giftgenius.language.japanese.people import Person
from giftgenius.language.japanese.statement import Statement


def agreements(
    message: Message, sums: Sequence[Amount], stated: Sequence[Statement], found: Sequence[Person]
) -> Iterator[tuple[Span, Agreement]]:
    for sentence in message.sentences():
        # A rule about one person is a fact about that person.
        personal = any(
            sentence.start <= person.span.start < sentence.end and not person.is_self for person in found
        )
        if personal or is_question(message, sentence):
            continue
        quote = message.quote(*sentence)
        prices = [amount.high for amount in sums if sentence.start <= amount.span.start < sentence.end]
        revoked = _revokes(message, sentence)
        standing = revoked or _stands(message, sentence)
        if language := _language(message, sentence, standing):
            yield sentence, Agreement(kind="language", quote=quote, value=language, revoked=revoked)
        elif not standing:
            continue
        elif wrap := cues("agreements", "wrapping").first(message, sentence):
            refused = any(
                hit.label == "no_gift_wrap" for hit in cues("acts", "remarks").find(message, sentence)
            )
            off = revoked or refused or final_ending(message, Span(wrap.end, sentence.end)).negated
            yield sentence, Agreement(kind="gift_wrap", quote=quote, revoked=off)
        elif any(prices) or (revoked and cues("agreements", "ceiling").first(message, sentence)):
            yield (
                sentence,
                Agreement(
                    kind="max_price", quote=quote, price=prices[-1] if prices else None, revoked=revoked
                ),
            )
        else:
            for thing in _avoided(message, sentence, stated, revoked):
                yield sentence, Agreement(kind="avoid", quote=quote, value=thing, revoked=revoked)


def language_switch(message: Message) -> Iterator[Move]:
    for hit in cues("agreements", "languages").find(message):
        frame = cues("agreements", "speak").at(message, hit.end)
        alone = message[hit.end].text == "で" and message[hit.end + 1].has("stop")
        tail = ending(message, frame.end) if frame else None
        described = tail and message[tail.end].has("名詞", "準体助詞")  # 英語で話すのが好き
        if alone or (tail and not described and not tail.has("not", "past", "ongoing")):
            yield Move(
                Intent(act="switch_language", text=hit.label),
                Span(hit.start, frame.end if frame else hit.end),
            )


def _stands(message: Message, sentence: Span) -> bool:
    hits = cues("agreements", "scopes").find(message, sentence)
    scopes = {hit.label for hit in hits if hit.label == "once" or _governs(message, hit, sentence)}
    tail = final_ending(message, sentence)
    policy = cues("agreements", "policy").first(message, sentence)
    if "once" in scopes or (tail.has("past", "ongoing", "hedge") and not policy):
        return False
    directs = tail.has("request") or cues("agreements", "directives").before(message, sentence.end)
    return bool(scopes & {"future", "never"}) or ("always" in scopes and bool(directs))


def _governs(message: Message, scope: Hit, sentence: Span) -> bool:
    """The いつも of いつもお世話になっているので5000円で belongs to the reason, not to the request."""
    set_apart = message[scope.end].has("pause") or "は" in (
        message[scope.end - 1].text,
        message[scope.end].text,
    )
    reason = cues("agreements", "reasons").first(message, Span(scope.end, sentence.end - 1))
    return set_apart or not reason


def _revokes(message: Message, sentence: Span) -> bool:
    hit = cues("agreements", "revocations").first(message, sentence)
    return hit is not None and not ending(message, hit.end).negated


def _language(message: Message, sentence: Span, standing: bool) -> str | None:
    for hit in cues("agreements", "languages").find(message, sentence):
        frame = cues("agreements", "speak").at(message, hit.end)
        once = any(scope.label == "once" for scope in cues("agreements", "scopes").find(message, sentence))
        if frame and (
            standing or (frame.label == "reply" and not once and not ending(message, frame.end).negated)
        ):
            return hit.label
    return None


def _avoided(message: Message, sentence: Span, stated: Sequence[Statement], revoked: bool) -> list[str]:
    within = [statement for statement in stated if sentence.start <= statement.span.start < sentence.end]
    things = [statement.value for statement in within if statement.sense.kind == "dislikes"]
    if revoked and (rule := cues("agreements", "ban").first(message, sentence)):
        return [message.text(*thing) for thing in list_before(message, rule.start)] or things
    return things
