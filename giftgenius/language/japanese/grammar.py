"""What follows a Japanese predicate (negation, tense, hearsay, mood), and where clauses end."""

from dataclasses import dataclass

from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.message import Message, Span

_PREDICATES = ("動詞", "形容詞", "形状詞", "助動詞")
_LONGEST_CLAUSE = 40


@dataclass(frozen=True)
class Ending:
    end: int
    marks: tuple[str, ...]
    """Labels from `endings` in grammar.yaml, in the order spoken."""
    attributive: bool
    """The predicate describes the noun after it: 好きな父."""

    def has(self, *marks: str) -> bool:
        return any(mark in self.marks for mark in marks)

    @property
    def negated(self) -> bool:
        return self.marks.count("not") % 2 == 1

    @property
    def guessed(self) -> bool:
        return self.has("wonder") or self.marks.count("hedge") > self.marks.count("hearsay")

    @property
    def past(self) -> bool:
        """好きになった tells of a change, whose result still holds."""
        return self.has("past") and not self.has("become")


def ending(message: Message, start: int) -> Ending:
    """Reads the auxiliaries and particles after the predicate that ends at `start`."""
    marks = ["intend"] if message[start - 1].inflects("意志推量形") else []
    index = start
    while not (marks and marks[-1] in ("condition", "link", "contrast")):
        token = message[index]
        if hit := cues("grammar", "endings").at(message, index):
            # The tense of と言っていた and と聞いた is that of the telling.
            told = "said" in marks or "hearsay" in marks
            marks += [mark for mark in hit.label.split() if not (told and mark in ("past", "ongoing"))]
            # 好きだそう was heard, and 好きそう is how it looks.
            if token.text == "そう" and any(map(message[index - 1].inflects, ("終止形", "連体形"))):
                marks.append("hearsay")
            # Another's change of heart is told as 飽きたみたい, however sure the teller is.
            if token.text in ("みたい", "よう") and message[index - 1].lemma == "た":
                marks.append("hearsay")
            index = hit.end
        elif token.has("接続助詞"):
            marks.append("contrast" if token.text == "が" else "link")
            index += 1
        elif token.has("助動詞", "終助詞") or token.text in ("ー", "〜", "~", "っ"):
            index += 1
        else:
            break
        if token.has("stop"):
            break
    last = message[index - 1]
    adnominal = last.inflects("連体形") and last.lemma not in ("です", "ます")
    attributive = adnominal and (
        message[index].has("名詞", "接頭辞", "準体助詞") or message[index].text == "もの"
    )
    return Ending(index, tuple(marks), attributive)


def clause(message: Message, index: int) -> Span:
    """The clause around a morpheme. A relative clause belongs to the clause of its noun."""
    sentence = message.sentence(index)
    start = cursor = max(sentence.start, index - _LONGEST_CLAUSE)
    while cursor < min(sentence.end, index + _LONGEST_CLAUSE):
        if not message[cursor].has(*_PREDICATES):
            cursor += 1
            continue
        tail = ending(message, cursor + (not message[cursor].has("助動詞")))
        cursor = tail.end
        if _closes(message, tail):
            if cursor > index:
                break
            start = cursor + message[cursor].has("pause")
    return Span(min(start, index), min(cursor, sentence.end))


def final_ending(message: Message, span: Span) -> Ending:
    """The ending of the last predicate in a span."""
    tail = Ending(span.end, (), attributive=False)
    index = span.start
    while index < span.end:
        if message[index].has(*_PREDICATES):
            tail = ending(message, index + (not message[index].has("助動詞")))
            index = tail.end
        else:
            index += 1
    return tail


def is_question(message: Message, sentence: Span) -> bool:
    tail = final_ending(message, sentence)
    asks = "?" in message[sentence.end].text or tail.has("question")
    return asks and not tail.has("request")


def _closes(message: Message, tail: Ending) -> bool:
    last = message[tail.end - 1]
    finite = last.has("終助詞") or last.lemma in ("です", "ます") or last.text in ("で", "だ")
    return tail.has("link", "contrast", "condition") or message[tail.end].is_break or finite
