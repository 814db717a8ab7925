"""Whether some words are one more item of a list, and where its name stops."""

from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Words, phrases
from giftgenius.language.english.things import is_in_title
from giftgenius.language.english.words import Word


def opens_clause(message: Message, item: Words, is_first: bool) -> bool:
    """Whether what looks like one more item is the start of something else."""
    if not is_first and message.norm(item[0].index - 1) == "," and item[0].norm in ("just", "only"):
        return True  # "Neither sport nor cars, just his garden"
    if not is_first and item[0].norm == "the" and item[-1].norm == "better":
        return True  # "Spicy food, the hotter the better"
    if not is_first and item[0].is_title and message.at(item[0].index + 1, "people.after_any_name"):
        return True  # "Dad likes golf and Tom hates it"
    words = item
    while len(words) > 1 and message.has(words[0].index, "grammar.adverbs"):
        words = words[1:]
    first = words[0]
    if not message.is_free(words[:1]) or (
        message.norm(item[-1].index + 1) == ":" and message.norm(item[-1].index + 2) != "the"
    ):
        return True
    if is_in_title(message, first) and len(words) > 2:
        return False
    if message.has(
        first.index, "things.clause_openers", "things.finite", "grammar.auxiliaries", "grammar.subjects"
    ):
        return True
    cue = message.at(first.index, "tastes.cues") or message.at(first.index, "things.other_topics")
    if cue and not first.norm.endswith("ing") and (len(cue.words) < len(words) or cue.label != "does"):
        return True
    body = body_of(message, words)
    if not is_first and _has_own_verdict(message, body):
        return True
    if len(body) < len(words) and _is_finite(message, words[len(body)]):
        if _lacks_subject(message, words[len(body)].index):
            return False
        return not is_first or message.has(words[len(body)].index, "grammar.auxiliaries")
    return not is_first and len(words) > 1 and _is_verb_phrase(message, words)


def _has_own_verdict(message: Message, words: Words) -> bool:
    """ "Likes tea, coffee not so much", "loves baking, nut allergy though"."""
    verdicts = (message.at(word.index + 1, "tastes.cues_after") for word in words[:4])
    return any(cue and cue.label in ("dislikes", "allergy", "harms", "ruled out") for cue in verdicts)


def _lacks_subject(message: Message, verb: int) -> bool:
    """In "likes wine and tea doesnt like coffee" it is not the tea that dislikes."""
    at = verb
    while at < verb + 4 and message.has(at, "grammar.auxiliaries", "grammar.negations", "grammar.adverbs"):
        at += 1
    is_personal = message.at(at, "things.said_of_people") is not None
    is_person = message.before(verb, "people.relations") or message.words[verb - 1].norm in map(
        str.lower, message.situation.names
    )
    return is_personal and not is_person


def _is_verb_phrase(message: Message, words: Words) -> bool:
    token = message.syntax(words[0])
    if phrases("things.after").whole(words[1:]) and not message.has(words[0].index, "pastimes.verbs"):
        return False  # "Likes tea and cookies a lot"
    if token.tag_ in ("VBZ", "VBD"):
        return token.dep_ not in ("amod", "compound") and (
            token.tag_ == "VBZ" or message.has(words[1].index, "grammar.function")
        )
    return words[0].norm.endswith("s") and message.has(words[1].index, "things.after_verb")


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


def body_of(message: Message, item: Words) -> Words:
    """An item as far as its first trailing phrase: "tea" of "tea in the morning"."""
    start = 0
    while lead := phrases("things.before").at(item, start):
        start += len(lead.words)
    for at, word in enumerate(item):
        if at >= start and (not message.is_free([word]) or _closes(message, item[start : at + 1])):
            return item[:at]
    return item


def _closes(message: Message, words: Words) -> bool:
    """Whether the last of these words is no longer part of the thing's name."""
    word, is_first = words[-1], len(words) == 1
    allergen = message.at(word.index, "allergies.allergens")
    is_allergy = allergen is not None and message.at(allergen.end, "allergies.signs") is not None
    if not is_first and (is_allergy or message.at(word.index, "things.sign_offs")):
        return True
    if message.text[word.start - 1 : word.start] == "-" or is_in_title(message, word):
        return False
    follows_gerund = len(words) == 2 and words[0].norm.endswith("ing")
    if follows_gerund and word.norm in ("with", "about"):  # "tinkering with motorbikes"
        return message.has(word.index + 1, "grammar.function", "people.need_determiner")
    if word.norm in ("the", "a", "an", "this"):
        return not (is_first or follows_gerund or words[-2].norm == "of")
    is_closer = message.has(word.index, "things.closers", "things.clause_openers", "grammar.subjects")
    return is_closer or (not is_first and _is_finite(message, word))
