"""Telling the name of somebody whom the shopper knows from the name of a singer or a shop."""

import re

from giftgenius.domain.reading import Mention, Situation
from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.message import Message, Span

_LONGEST_NAME = 3
_HAKATA = re.compile(r"(?P<stem>\w{1,5})っ(?:ちゃん|さん)(?:ね|よ|けど|\W|$)")


def name_at(message: Message, start: int, situation: Situation) -> tuple[Span, Mention] | None:
    for end in range(start + _LONGEST_NAME, start, -1):
        if end > len(message) or not _could_be_a_name(message, Span(start, end), situation):
            continue
        honorific = cues("people", "honorifics").at(message, end)
        span = Span(start, honorific.end if honorific else end)
        name = message.text(start, end)
        is_whole = (
            honorific or message[end].text in ("本人", "自身") or not message[end].has("名詞", "接尾辞")
        )
        if name in situation.names and is_whole:
            return span, Mention(label=message.text(*span), name=name)
        has_tastes = cues("people", "own_tastes").at(message, span.end)
        admired = cues("people", "admired").at(message, span.end) and not has_tastes
        if admired or cues("people", "not_names").before(message, span.end):
            continue
        if honorific or has_tastes or _is_introduced(message, span, situation):
            return span, Mention(label=message.text(*span), name=name)
    return None


def _could_be_a_name(message: Message, span: Span, situation: Situation) -> bool:
    tokens = message.tokens[span.start : span.end]
    if message.text(*span) in situation.names:
        return True
    if any(message.is_taken(index) for index in range(*span)) or message[span.start - 1].has("接頭辞"):
        return False
    if tokens[-1].text.endswith("屋") and not tokens[-1].has("人名"):  # パン屋さん
        return False
    if _is_a_dialect_ending(message, span) or message.text(*span).removeprefix("今") in situation.names:
        return False
    if all(
        token.has("人名") or (token.text.isascii() and token.text[1:].islower() and token.text.istitle())
        for token in tokens
    ):
        return True
    if len(tokens) == 1 and tokens[0].has("地名") and _follows_a_relation(message, span):
        return True
    # The dictionary knows few given names in kana, and takes ゆい for a verb.
    wordlike = all(
        token.has("名詞", "動詞", "形容詞", "副詞", "感動詞", "記号", "形状詞") for token in tokens
    )
    kana = all("ぁ" <= letter <= "ん" for letter in message.text(*span))
    honoured = bool(cues("people", "honorifics").at(message, span.end))
    if not wordlike or (len(tokens) > 1 and not kana) or tokens[0].has("数詞"):
        return False
    answer = situation.asked == "recipient" and _stands_alone(message, span) and tokens[-1].has("名詞")
    return (
        honoured
        or bool(cues("people", "called").before(message, span.start))
        or (answer and _is_kana(tokens[0].text))
    )


def _follows_a_relation(message: Message, span: Span) -> bool:
    """The dictionary takes the 美咲 of 姉の美咲は for a town."""
    topic = (
        message[span.end].is_particle("は", "が", "を") or message.text(span.end, span.end + 2) == "のこと"
    )
    relation = message[span.start - 1].text == "の" and cues("people", "relations").before(
        message, span.start - 1
    )
    return topic and bool(relation)


def _is_kana(word: str) -> bool:
    return all("ぁ" <= letter <= "ー" for letter in word)


def _stands_alone(message: Message, span: Span) -> bool:
    rest = message.tokens[span.end : message.sentence(span.start).end]
    return span.start == 0 and all(token.has("助詞", "助動詞") for token in rest)


def _is_introduced(message: Message, span: Span, situation: Situation) -> bool:
    """Whether the words around a bare name show that it is an acquaintance's."""
    relations = cues("people", "relations")
    role = cues("people", "roles").at(message, span.end)
    after = span.end + message[span.end].is_particle("は", "の")
    return bool(
        (situation.asked == "recipient" and span.start == 0)
        or (role and role.label == "receiver")
        or (span.start == 0 and message[span.end].is_particle("は", "に") and message[0].has("名", "姓"))
        or (message[span.start - 1].text == "の" and relations.before(message, span.start - 1))
        or cues("people", "called").before(message, span.start)
        or relations.at(message, after)
        or cues("occasions", "occasions").at(message, after)
        or cues("people", "discussed").at(message, span.end)
    )


def _is_a_dialect_ending(message: Message, span: Span) -> bool:
    """Hakata ends a sentence in あるっちゃん or 会うたっちゃん, whereas みっちゃん is a name."""
    ending = _HAKATA.match(message.text(span.start, len(message)))
    if not ending or _follows_a_relation(message, span):
        return False
    return len(ending["stem"]) > 1 or message[span.start - 1].has("動詞")
