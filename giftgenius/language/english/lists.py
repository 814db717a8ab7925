"""Where a list of things ends: "board games, tea (green, mostly) and going to the theatre"."""

from collections.abc import Iterator

from giftgenius.language.english.items import body_of, opens_clause
from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Words
from giftgenius.language.english.things import LONGEST, Thing, is_in_title, named_by
from giftgenius.language.english.vocabulary import word_set
from giftgenius.language.english.words import Word

_LONGEST_LIST, _LONGEST_ITEM = 120, 20


def things_after(message: Message, at: int) -> list[Thing]:
    """Reads a list, until something begins that is no part of it. An aside in brackets is passed over."""
    found: list[Thing] = []
    is_aside = False
    for count, (gap, item, is_bracketed) in enumerate(_items(message, at)):
        is_aside = is_aside and is_bracketed
        if is_aside:
            continue
        is_over = bool(count or gap) and opens_clause(message, item, is_first=count == 0)
        body = [] if is_over else body_of(message, item)
        if thing := named_by(message, body):
            found.append(thing)
        is_false_start = not found and message.norm(item[0].index + len(body)) == "for"  # "A gift for..."
        if is_over or is_false_start or not _may_go_on(message, item[len(body) :]):
            if not is_bracketed:
                break
            is_aside = True
    return found


def narrowed(message: Message, thing: Thing) -> Thing:
    """To dislike "furniture with glass tops" is not to dislike furniture."""
    link = message.at(thing.words[-1].index + 1, "things.narrowing")
    parts = things_after(message, link.end)[:1] if link else []
    if not parts or message.at(parts[0].words[0].index, "things.not_narrowing"):
        return thing
    words = message.words[thing.words[0].index : parts[0].words[-1].index + 1]
    return Thing(thing.value + message.said(words)[len(message.said(thing.words)) :], words)


def things_before(message: Message, end: int, is_list: bool = True) -> list[Thing]:
    """Reads a list backwards, for "mugs and socks are out"."""
    start = end
    while start > 0 and end - start < 2 * LONGEST and _is_nominal(message, message.words[start - 1], is_list):
        start -= 1
    items = _split(message.words[start:end])
    return [thing for item in items if (thing := named_by(message, item))]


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
    depth, last = 0, min(at + _LONGEST_LIST, len(message.words))
    while at < last:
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
        elif item and _lacks_comma(message, word):
            yield gap, item, depth > 0
            gap, item = [], [word]
        elif len(item) == _LONGEST_ITEM:
            break
        else:
            item.append(word)
        depth += {"(": 1, ")": -1}.get(word.norm, 0)
        at = example.end if example and not item else at + 1
    if item:
        yield gap, item, depth > 0


def _lacks_comma(message: Message, word: Word) -> bool:
    """ "Sweets chocolate" is two things, as a plural seldom opens a compound."""
    last = message.words[word.index - 1]
    if _is_run_of_interests(message, word.index):
        return True
    if not last.norm.endswith("s") or last.is_title or message.text[last.end : word.start] != " ":
        return False
    if message.has(last.index, "things.plural_modifiers", "things.finite", "grammar.function"):
        return False
    is_other = message.has(word.index, "things.vague", "things.closers", "grammar.function", "things.finite")
    if is_other or message.at(word.index, "tastes.cues_after") or message.at(word.index, "things.after"):
        return False
    return message.syntax(last).tag_ == "NNS" and message.syntax(word).pos_ in ("NOUN", "PROPN")


def _is_run_of_interests(message: Message, at: int) -> bool:
    """ "Hiking camping" and "gaming anime pizza" are lists, where "salsa dancing" is one thing."""

    def is_interest(index: int) -> bool:
        is_activity = message.norm(index).endswith("ing") and message.has(index, "pastimes.verbs")
        return is_activity or message.has(index, "pastimes.topics", "pastimes.nouns")

    are_activities = message.norm(at - 1).endswith("ing") and message.norm(at).endswith("ing")
    is_long = is_interest(at - 2) or is_interest(at + 1)
    return is_interest(at - 1) and is_interest(at) and (are_activities or is_long)


def _separates(message: Message, word: Word) -> bool:
    is_fixed = word.norm in ("and", "&") and message.at(word.index - 1, "things.pairs")
    return message.has(word.index, "things.separators") and not is_fixed


def _ends_list(message: Message, word: Word, is_heading: bool, is_bracketed: bool) -> bool:
    at = word.index
    if word.norm == "¶":
        is_bulleted = message.has(at + 1, "things.bullets") or message.norm(at + 1).isdecimal()
        if not is_bulleted and message.has(message.sentence(at)[0].index, "things.bullets"):
            return message.norm(at - 1) != ":"  # The bullets have stopped, so this is the next heading.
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


def _may_go_on(message: Message, tail: Words) -> bool:
    """A list goes on after "hiking in the hills", but not after "hiking when he can"."""
    openers = word_set(
        "things.clause_openers",
        "things.contrasts",
        "grammar.subjects",
        "grammar.auxiliaries",
        "things.finite",
    )
    is_rival = (
        bool(tail)
        and tail[0].norm in ("to", "over")
        and any(word.norm.startswith("prefer") for word in message.clause(tail[0].index))
    )
    return (
        len(tail) <= LONGEST
        and message.is_free(tail)
        and not is_rival
        and not any(word.norm in openers for word in tail)
    )


def _is_nominal(message: Message, word: Word, is_list: bool) -> bool:
    if not message.is_free([word]) or message.has(word.index, "things.finite", "things.not_nominal"):
        return False
    if word.norm in ("and", "or", "nor", "&", "/"):
        return is_list
    if word.is_mark or message.has(word.index, "grammar.function"):
        return word.norm == "of" and is_in_title(message, word)
    return not message.at(word.index, "people.relations") or word.norm in ("baby", "friends")


def things_listed_before(message: Message, at: int) -> list[Thing]:
    """The list that opens "socks, ties, mugs: he has had them all"."""
    sentence = message.sentence(at)
    turn = next((word.index for word in sentence if word.norm in (":", ";", "-") and word.index < at), None)
    opening = [word for word in sentence if turn is not None and word.index < turn]
    is_list = all(word.norm == "," or _is_nominal(message, word, is_list=True) for word in opening)
    return [thing for item in _split(opening) if (thing := named_by(message, item))] if is_list else []
