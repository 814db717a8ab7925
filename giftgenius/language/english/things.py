"""The things that a cue speaks of: "board games, tea (green, mostly) and going to the theatre"."""

from collections.abc import Iterator
from dataclasses import dataclass

from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Words, phrases
from giftgenius.language.english.vocabulary import word_set
from giftgenius.language.english.words import Word

_LONGEST = 7


@dataclass(frozen=True)
class Thing:
    value: str
    words: Words
    is_verb: bool = False
    """It was said as "to read"."""


def things_after(message: Message, at: int) -> list[Thing]:
    """Reads a list, until something begins that is no part of it. An aside in brackets is passed over."""
    found: list[Thing] = []
    is_aside = False
    for count, (gap, item, is_bracketed) in enumerate(_items(message, at)):
        is_aside = is_aside and is_bracketed
        if is_aside:
            continue
        is_over = bool(count or gap) and _opens_clause(message, item, is_first=count == 0)
        body = [] if is_over else _body(message, item)
        if thing := named_by(message, body):
            found.append(thing)
        if is_over or not _may_go_on(message, item[len(body) :]):
            if not is_bracketed:
                break
            is_aside = True
    return found


def things_before(message: Message, end: int, is_list: bool = True) -> list[Thing]:
    """Reads a list backwards, for "mugs and socks are out"."""
    start = end
    while (
        start > 0 and end - start < 2 * _LONGEST and _is_nominal(message, message.words[start - 1], is_list)
    ):
        start -= 1
    items = _split(message.words[start:end])
    return [thing for item in items if (thing := named_by(message, item))]


def named_by(message: Message, words: Words) -> Thing | None:
    """The thing that these words name, less determiners and padding; None if they name nothing."""
    while words and (tail := phrases("things.after").before(words, len(words))):
        words = words[: -len(tail.words)]
    is_verb = False
    while (lead := phrases("things.before").at(words)) and not _is_title_start(message, words):
        rest = words[len(lead.words) :]
        if lead.label == "light verb" and len(rest) < 2 and all(word.norm == "out" for word in rest):
            break  # "Eating out" is about eating.
        is_verb, words = lead.words[-1].norm == "to" and len(rest) > 0 and _is_verb(message, rest[0]), rest
    words = [word for word in words if not word.is_mark]
    if len(words) > _LONGEST or all(_is_empty(message, word) for word in words):
        return None
    if message.has(words[-1].index, "things.never") or (
        is_verb and message.has(words[0].index, "things.never")
    ):
        return None
    value = message.said(words)
    return Thing(gerund(words[0].norm) + value[len(words[0].text) :] if is_verb else value, words, is_verb)


def gerund(verb: str) -> str:
    if verb.endswith("ing") and len(verb) > 5:
        return verb
    if verb.endswith("e") and not verb.endswith(("ee", "oe")):
        return verb[:-1] + "ing"
    vowels = [letter in "aeiou" for letter in verb]
    is_short = sum(vowels) == 1 and vowels[-2:] == [True, False] and verb[-1] not in "wxy"
    return verb + verb[-1] * is_short + "ing"


def _is_title_start(message: Message, words: Words) -> bool:
    """ "The Walking Dead" keeps its verb, and "3D printing" its figure."""
    if len(words) < 2:
        return False
    if words[0].number is not None:
        return words[0].end == words[1].start or (words[0].norm == "one" and words[1].norm != "of")
    is_capitals = words[0].is_title and words[1].is_title and not message.is_shouted
    return is_capitals and not message.has(words[0].index, "grammar.function")


def _split(words: Words) -> list[Words]:
    items: list[list[Word]] = [[]]
    for word in words:
        if word.norm in word_set("things.separators"):
            items.append([])
        else:
            items[-1].append(word)
    return [item for item in items if item]


def _items(message: Message, at: int) -> Iterator[tuple[Words, Words, bool]]:
    """Each item, with the separators that came before it and whether it is in brackets."""
    is_heading = message.norm(at) in (":", "-", "¶", "=") or message.norm(at - 1) in (":", "-")
    marks = (
        [word.norm for word in message.sentence(at - 1) if word.index < at and word.norm in "()"]
        if at
        else []
    )
    gap: list[Word] = []
    item: list[Word] = []
    depth = 0
    while at < len(message.words):
        word, example = message.words[at], message.at(at, "things.examples")
        if (word.norm == ")" and not depth) or _ends_list(
            message, word, is_heading, bool(depth) or marks[-1:] == ["("]
        ):
            break
        if (example and (item or gap)) or _separates(message, word):
            if item:
                yield gap, item, depth > 0
                gap, item = [], []
            gap.append(word)
        else:
            item.append(word)
        depth += {"(": 1, ")": -1}.get(word.norm, 0)
        at = example.end if example and not item else at + 1
    if item:
        yield gap, item, depth > 0


def _separates(message: Message, word: Word) -> bool:
    is_fixed = word.norm in ("and", "&") and message.at(word.index - 1, "things.pairs")
    return message.has(word.index, "things.separators") and not is_fixed


def _ends_list(message: Message, word: Word, is_heading: bool, is_bracketed: bool) -> bool:
    at = word.index
    if word.norm == "¶":
        is_bulleted = message.has(at + 1, "things.bullets") or message.norm(at + 1).isdecimal()
        return not (
            is_bulleted or (is_heading and (message.norm(at + 1) != "¶" or message.norm(at - 1) == ":"))
        )
    if word.norm == ";":
        return not (is_heading or is_bracketed)
    if word.norm == ".":
        return message.norm(at - 2) != "¶" and not (
            message.norm(at - 1) == "etc" and message.norm(at + 1) in (")", ",")
        )
    return (message.has(at, "grammar.stops") and not is_bracketed) or word.norm in "[]|"


def _opens_clause(message: Message, item: Words, is_first: bool) -> bool:
    """Whether what looks like one more item is the start of something else."""
    words = item
    while len(words) > 1 and message.has(words[0].index, "grammar.adverbs"):
        words = words[1:]
    first = words[0]
    if not message.is_free(words[:1]) or (
        message.norm(item[-1].index + 1) == ":" and message.norm(item[-1].index + 2) != "the"
    ):
        return True
    if _is_in_title(message, first) and len(words) > 2:
        return False
    if message.has(first.index, "things.clause_openers", "grammar.auxiliaries", "grammar.subjects"):
        return True
    cue = message.at(first.index, "tastes.cues") or message.at(first.index, "things.other_topics")
    if cue and not first.norm.endswith("ing") and (len(cue.words) < len(words) or cue.label != "does"):
        return True
    body = _body(message, words)
    if len(body) < len(words) and _is_finite(message, words[len(body)]):
        return not is_first or message.has(words[len(body)].index, "grammar.auxiliaries")
    return not is_first and len(words) > 1 and _is_verb_phrase(message, words)


def _is_verb_phrase(message: Message, words: Words) -> bool:
    token = message.syntax(words[0])
    if token.tag_ in ("VBZ", "VBD"):
        return token.dep_ not in ("amod", "compound") and (
            token.tag_ == "VBZ" or message.has(words[1].index, "grammar.function")
        )
    return words[0].norm.endswith("s") and message.has(words[1].index, "things.after_verb")


def _is_in_title(message: Message, word: Word) -> bool:
    """Whether a small word stands among capitals: "Doctor Who", "Alice in Wonderland"."""
    if message.is_shouted or message.has(word.index, "things.never_in_titles", "things.finite"):
        return False
    ahead = [
        each for each in message.words[word.index + 1 : word.index + 3] if each.norm not in ("the", "i", "a")
    ]
    follows_capital = word.index > 0 and message.words[word.index - 1].is_title
    precedes_capital = bool(ahead) and ahead[0].is_title and ahead[0].start != word.start
    return follows_capital + word.is_title + precedes_capital >= 2


def _is_finite(message: Message, word: Word) -> bool:
    if message.has(word.index, "grammar.auxiliaries", "things.finite"):
        return True
    if message.has(word.index, "grammar.function") or message.is_edge(word.index + 1):
        return False
    token = message.syntax(word)
    has_subject = any(child.dep_ == "nsubj" for child in token.children)
    return (
        token.tag_ in ("VBZ", "VBD", "VBP")
        and has_subject
        and message.has(word.index + 1, "grammar.function")
    )


def _body(message: Message, item: Words) -> Words:
    """An item as far as its first trailing phrase: "tea" of "tea in the morning"."""
    start = 0
    while lead := phrases("things.before").at(item, start):
        start += len(lead.words)
    for at, word in enumerate(item):
        if not message.is_free([word]) or (at >= start and _closes(message, item[start : at + 1])):
            return item[:at]
    return item


def _may_go_on(message: Message, tail: Words) -> bool:
    """A list goes on after "hiking in the hills", but not after "hiking when he can"."""
    openers = word_set("things.clause_openers", "grammar.subjects", "grammar.auxiliaries", "things.finite")
    return message.is_free(tail) and not any(word.norm in openers for word in tail)


def _is_nominal(message: Message, word: Word, is_list: bool) -> bool:
    if not message.is_free([word]) or message.has(word.index, "things.finite", "things.not_nominal"):
        return False
    if word.norm in ("and", "or", "&", "/"):
        return is_list
    if word.is_mark or message.has(word.index, "grammar.function"):
        return word.norm == "of" and _is_in_title(message, word)
    return not message.at(word.index, "people.relations") or word.norm in ("baby", "friends")


def _is_verb(message: Message, word: Word) -> bool:
    """Whether the word after "to" is one: "to read", but not "to concerts"."""
    follows_cue = message.before(word.index - 1, "tastes.cues") or message.is_edge(word.index - 2)
    return not word.norm.endswith("s") and bool(follows_cue or message.syntax(word).tag_ == "VB")


def _is_empty(message: Message, word: Word) -> bool:
    return word.number is not None or message.has(
        word.index, "things.vague", "grammar.function", "grammar.adverbs"
    )


def things_listed_before(message: Message, at: int) -> list[Thing]:
    """The list that opens "socks, ties, mugs: he has had them all"."""
    sentence = message.sentence(at)
    turn = next((word.index for word in sentence if word.norm in (":", ";", "-") and word.index < at), None)
    opening = [word for word in sentence if turn is not None and word.index < turn]
    is_list = all(word.norm == "," or _is_nominal(message, word, is_list=True) for word in opening)
    return [thing for item in _split(opening) if (thing := named_by(message, item))] if is_list else []


def _closes(message: Message, words: Words) -> bool:
    """Whether the last of these words is no longer part of the thing's name."""
    word, is_first = words[-1], len(words) == 1
    if message.text[word.start - 1 : word.start] == "-" or _is_in_title(message, word):
        return False
    follows_gerund = len(words) == 2 and words[0].norm.endswith("ing")
    if follows_gerund and word.norm in ("with", "about"):  # "tinkering with motorbikes"
        return message.has(word.index + 1, "grammar.function", "people.need_determiner")
    if word.norm in ("the", "a", "an", "this"):
        return not (is_first or follows_gerund or words[-2].norm == "of")
    is_closer = message.has(word.index, "things.closers", "things.clause_openers", "grammar.subjects")
    return is_closer or (not is_first and _is_finite(message, word))
