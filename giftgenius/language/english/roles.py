"""What somebody is. A nurse has a job; a keen gardener has a liking."""

from collections.abc import Iterator

from giftgenius.domain.reading import Claim
from giftgenius.language.english.message import Message
from giftgenius.language.english.names import is_job
from giftgenius.language.english.people import People
from giftgenius.language.english.phrases import phrases
from giftgenius.language.english.stance import Stance, claim, stance_at
from giftgenius.language.english.vocabulary import entry, word_set
from giftgenius.language.english.words import Word


def read_roles(message: Message, people: People) -> Iterator[Claim]:
    for word in message.words:
        if word.text in entry("people.names_like_words"):
            continue
        person = people.covering(word.index)
        is_head = bool(person and word not in person.modifiers and person.mention.relation)
        if not message.is_free([word]) or (
            is_head and person and (person.determiner in ("my", "our") or person.mention.of)
        ):
            continue
        if not (is_job(word) or _pursuit(word)) or (
            is_job(message.words[min(word.index + 1, len(message.words) - 1)])
            and word.index + 1 < len(message.words)
        ):
            continue
        start = word.index
        while start > 0 and word.index - start < 3 and _describes_role(message, message.words[start - 1]):
            start -= 1
        if found := _role(message, people, start, word):
            yield found


def _describes_role(message: Message, word: Word) -> bool:
    is_closed = (
        word.is_mark
        or word.number is not None
        or message.has(word.index, "grammar.function", "traits.before_role")
    )
    return (
        not is_closed
        and not message.before(word.index + 1, "people.relations")
        and message.syntax(word).pos_ in ("NOUN", "PROPN", "ADJ", "VERB")
    )


def _role(message: Message, people: People, start: int, noun: Word) -> Claim | None:
    person = people.covering(noun.index)
    is_modifier = bool(person and noun in person.modifiers)
    article = message.before(start, "traits.articles")
    stance = stance_at(message, people, article.start if article else start)
    words = message.words[start : noun.index + 1]
    is_sought = message.before(start, "traits.for_a") is not None
    is_keen = any(message.has(word.index, "traits.keen") for word in words)
    is_keen = is_keen and (
        is_modifier or is_sought or (stance.subject != "other" and not _is_possession(stance))
    )
    is_stated = (
        bool(stance.lead & word_set("traits.copulas")) or message.before(start, "traits.becomes") is not None
    )
    is_field = (
        message.is_edge(stance.start - 1) and message.is_edge(noun.index + 1) and stance.subject == "unsaid"
    )
    if (
        stance.is_unreal
        or message.norm(stance.start - 1) == "to"
        or not (is_modifier or is_stated or is_keen or is_sought or (is_field and is_job(noun)))
    ):
        return None
    about = people.about(person) if person and is_modifier else stance.about
    quoted = message.words[stance.start : noun.index + 1]
    if is_job(noun) and not is_keen:
        title = [
            word
            for word in words
            if not message.has(word.index, "people.modifiers", "traits.praise") or word is noun
        ]
        is_over = stance.is_over or stance.is_denied or words[0].norm in ("former", "ex")
        return claim(message, "job", message.said(title), quoted, about).but(ended=is_over)
    if (
        not (pursuit := _pursuit(noun))
        or message.syntax(noun).pos_ not in ("NOUN", "PROPN")
        or message.at(noun.index, "tastes.cues_after")
    ):
        return None
    if not (is_keen or article or is_modifier):
        return None
    return claim(message, "dislikes" if stance.is_denied else "likes", pursuit, quoted, about).but(
        ended=stance.is_over
    )


def _is_possession(stance: Stance) -> bool:
    """ "Has a big hamster"."""
    return bool(stance.lead & {"has", "have", "had"}) and "been" not in stance.lead


def _pursuit(noun: Word) -> str | None:
    """What a gardener, a guitarist or a bookworm is keen on."""
    norm = noun.norm
    if irregular := entry("traits.pursuits").get(norm):
        return str(irregular)
    if (
        norm in word_set("traits.no_pursuit", "people.others", "people.things")
        or len(norm) < 5
        or phrases("people.relations").at([noun])
    ):
        return None
    return norm[:-2] + "ing" if norm.endswith("er") else None
