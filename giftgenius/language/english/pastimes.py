"""Interests that show in what somebody is busy with: "she's going skiing", "he's always at the gym"."""

from giftgenius.domain.reading import Claim
from giftgenius.language.english.message import Message
from giftgenius.language.english.people import People
from giftgenius.language.english.stance import GUESS, claim, stance_at
from giftgenius.language.english.things import gerund
from giftgenius.language.english.vocabulary import entry, word_set
from giftgenius.language.english.words import Word


def read_pastimes(message: Message, people: People) -> list[Claim]:
    found = []
    for word in message.words:
        if not message.has(word.index, "pastimes.verbs", "pastimes.nouns") or not message.is_free([word]):
            continue
        if people.covering(word.index) or not (verb := _main_verb(message, word)):
            continue
        stance = stance_at(message, people, verb.index)
        words = message.words[stance.start : word.index + 1]
        is_told = stance.subject in ("somebody", "unsaid") and stance.start < word.index
        is_doubtful = stance.is_denied or stance.is_unreal or _is_in_doubt(message, word)
        if is_told and not is_doubtful and (name := _name(message, word)):
            told = claim(message, "likes", name, words, stance.about)
            found.append(told.but(confidence=GUESS, ended=stance.is_over))
            message.take([word])
    return found


def _main_verb(message: Message, word: Word) -> Word | None:
    """The verb that has a subject, if all the way up to it tells of doing and nothing of feeling."""
    token = message.syntax(word)
    while token.dep_ != "ROOT" and not any(child.dep_ == "nsubj" for child in token.children):
        if token.tag_ == "VBZ":
            break
        if token.dep_ == "nsubj":
            return None
        token = token.head
        link = message.word_of(token)
        if not message.has(link.index, "pastimes.links", "pastimes.verbs", "pastimes.nouns"):
            return None
    verb = message.word_of(token)
    is_judged = any(child.dep_ == "acomp" and child.tag_ != "VBG" for child in token.children)
    is_present = token.pos_ in ("VERB", "AUX") and token.tag_ != "VBD"
    return verb if is_present and not is_judged and verb.index <= word.index else None


def _is_in_doubt(message: Message, word: Word) -> bool:
    """Denied, asked, or done out of duty."""
    doubts = word_set("grammar.negations", "requests.refusing", "pastimes.reluctance")
    is_disowned = any(each.norm in word_set("pastimes.reluctance") for each in message.sentence(word.index))
    is_asked = message.sentence(word.index)[-1].norm == "?"
    return is_asked or is_disowned or any(each.norm in doubts for each in message.clause(word.index))


def _name(message: Message, word: Word) -> str | None:
    """None where the word is a noun in some other sense: "a fish", "summer camp"."""
    token = message.syntax(word)
    if message.has(word.index, "pastimes.nouns"):
        return str(entry("pastimes.places").get(word.norm, word.norm))
    if word.norm.endswith("ing"):
        return word.norm
    is_paired = token.dep_ == "conj" and token.head.tag_ == "VBZ" and word.norm.endswith("s")
    is_verb = is_paired or (token.pos_ == "VERB" and token.tag_ != "VBN")
    lemma = token.lemma_.lower().removesuffix("s")  # The parser leaves it on a verb that it took for a noun.
    return gerund(lemma) if is_verb or token.dep_ == "compound" else None
