"""What stands around a verb: who is its subject, and whether it is denied, over, doubted or passing."""

from dataclasses import dataclass
from typing import Literal

from giftgenius.domain.reading import Claim, FactKind, Mention
from giftgenius.language.english.message import Message
from giftgenius.language.english.people import People
from giftgenius.language.english.phrases import Match, Words, phrases
from giftgenius.language.english.vocabulary import word_set

GUESS = 0.6
_LONGEST_LEAD = 10
Subject = Literal["shopper", "somebody", "unsaid", "other"]


@dataclass(frozen=True)
class Stance:
    start: int
    subject: Subject
    """ "Unsaid" opens a clause, as in "hates mugs". "Other" is a thing, or "you"."""
    about: Mention | None
    lead: frozenset[str]
    """The auxiliaries and adverbs between the subject and the verb."""
    is_denied: bool
    is_over: bool
    is_unreal: bool
    """It is asked, supposed or not known: "if he likes golf"."""


def stance_at(message: Message, people: People, at: int) -> Stance:
    start = at
    while at - start < _LONGEST_LEAD and (step := _step_back(message, start)):
        if (person := people.ending_at(start)) and person.mention.name:  # "Will" is no auxiliary here.
            break
        start -= step
    lead = message.words[start:at]
    subject, about, start = _subject(message, people, start, at)
    frame = message.before(start, "tastes.frames")
    denials = sum(word.norm in word_set("grammar.negations") for word in lead)
    denials += bool(frame and frame.label == "denied") - bool(phrases("tastes.not_denials").first(lead))
    denials += bool(phrases("tastes.denials").first(lead)) + (
        subject == "somebody" and message.has(start, "tastes.nobody")
    )
    return Stance(
        start=frame.start if frame else start,
        subject=subject,
        about=about,
        lead=frozenset(word.norm for word in lead),
        is_denied=denials % 2 == 1,
        is_over=phrases("tastes.over").first(lead) is not None,
        is_unreal=bool(
            frame
            and (frame.label == "unreal" or (frame.label == "asked" and message.is_edge(frame.start - 1)))
        ),
    )


def claim(message: Message, kind: FactKind, value: str, words: Words, about: Mention | None = None) -> Claim:
    """A claim that quotes `words`, and is as sure, lasting and important as the words around it say."""
    marks = _marks(message, words)
    return Claim(
        kind=kind,
        value=value,
        quote=message.quote(words),
        about=about,
        lasting="passing" not in marks or kind not in ("likes", "dislikes"),
        confidence=GUESS if "guess" in marks else 1.0,
        important=phrases("tastes.important").first(message.sentence(words[0].index)) is not None,
    )


def _step_back(message: Message, end: int) -> int:
    if idiom := message.before(end, "tastes.lead_idioms") or message.before(end, "tastes.denials"):
        return len(idiom.words)
    is_adverb = message.norm(end - 1).endswith("ly") and message.syntax(message.words[end - 1]).pos_ == "ADV"
    return int(
        is_adverb or message.has(end - 1, "grammar.auxiliaries", "grammar.adverbs", "grammar.negations")
    )


def _subject(message: Message, people: People, end: int, verb: int) -> tuple[Subject, Mention | None, int]:
    norm = message.norm(end - 1)
    if norm in ("i", "we"):
        is_shared = norm == "we" or (
            message.norm(end - 2) == "and"
            and not message.is_edge(end - 3)
            and _is_partner(message, people, end - 2)
        )
        is_mine = people.recipient is not None and people.recipient.relation == "self"
        return "shopper", None if is_shared or is_mine else people.myself, end - 1
    if group := message.before(end, "tastes.groups"):
        return "somebody", None, group.start
    if norm in ("he", "she", "they"):
        return "somebody", _antecedent(message, people, end - 1), end - 1
    if norm in ("who", "that"):
        person = people.ending_at(end - 1 - (message.norm(end - 2) in (",", "(")))
        if person and person.determiner in ("a", "an") and message.has(person.start - 1, "traits.copulas"):
            return "somebody", stance_at(message, people, person.start).about, end - 1  # "She's a nurse who"
        if person or norm == "who":
            return "somebody", people.about(person) if person else None, end - 1
    if (person := people.ending_at(end)) and people.is_somebody(person):
        if message.norm(person.start - 1) == "and" and message.norm(person.start - 2) in ("he", "she"):
            return "somebody", _antecedent(message, people, person.start - 2), person.start - 2
        return "somebody", people.about(person), person.start
    if (
        message.is_edge(end - 1)
        or not message.is_free([message.words[end - 1]])
        or message.has(end - 1, "things.bullets")
    ):
        return _inherited(message, people, end, verb)
    if norm in word_set("people.jobs") and message.norm(verb) == "into":  # "A designer into gaming"
        return "somebody", None, end
    return "other", None, end


def _is_partner(message: Message, people: People, end: int) -> bool:
    return message.norm(end - 1) in ("he", "she") or people.ending_at(end) is not None


def _inherited(message: Message, people: People, end: int, verb: int) -> tuple[Subject, Mention | None, int]:
    """ "Dad loves golf and hates mugs": a verb with no subject takes that of the verb before it."""
    is_third_person = any(message.norm(at).endswith("s") for at in range(end, verb + 1))
    for word in reversed([word for word in message.sentence(verb) if word.index < end]):
        person = people.ending_at(word.index + 1)
        opens = message.is_edge((person.start if person else word.index) - 1)
        if (
            person
            and message.norm(person.start - 1) == "and"
            and message.norm(person.start - 2) in ("he", "she")
        ):
            continue
        if (
            word.norm == "i"
            and not is_third_person
            and message.norm(end - 1) in ("and", "but")
            and message.norm(verb) not in ("no", "not", "nothing")
        ):
            return "shopper", people.myself, end
        if word.norm in ("he", "she", "they"):
            return "unsaid", _antecedent(message, people, word.index), end
        if (
            person
            and opens
            and people.is_somebody(person)
            and not message.is_edge(person.end)
            and message.norm(person.end) != "'s"
        ):
            return (
                "unsaid",
                people.about(person)
                if person.determiner or person.mention.name or person.start == 0
                else None,
                end,
            )
    return "unsaid", None, end


def _antecedent(message: Message, people: People, at: int) -> Mention | None:
    """A pronoun means the recipient, unless it is of the other sex and somebody else fits."""
    if people.recipient is None or message.norm(at) == "they":
        return None
    sex, other = ("male", "female") if message.norm(at) == "he" else ("female", "male")
    if people.recipient.relation not in word_set(f"people.{other}"):
        return None
    fitting = [p for p in people.all if p.end <= at and p.mention.relation in word_set(f"people.{sex}")]
    return people.about(fitting[-1]) if fitting else None


def _marks(message: Message, words: Words) -> set[str]:
    """The markers in the clause of `words`, and any that is a clause by itself next to it: ", I think"."""
    start, end = message.clause(words[0].index)[0].index, message.clause(words[-1].index)[-1].index + 1
    for word in message.words[start:end]:
        if word.norm == "and" and message.has(word.index + 1, "grammar.subjects"):
            start, end = (word.index, end) if word.index < words[0].index else (start, min(end, word.index))
    markers = phrases("tastes.markers")
    found = list(markers.within(message.words[start:end]))
    for at in (start - 2, end + 1):
        if 0 <= at < len(message.words) and (at > end or message.norm(start - 1) in (",", ":")):
            aside = [
                word for word in message.clause(at) if not word.is_mark and word.norm not in ("just", "only")
            ]
            found += filter(None, [markers.whole(aside)])
    return {match.label for match in found}


def whose(message: Message, people: People, match: Match) -> Mention | None:
    if person := people.covering(match.start) or people.ending_at(match.start - 1):
        return people.about(person)
    start = match.start
    while message.has(start - 1, "traits.hedges"):
        start -= 1
    return stance_at(message, people, start).about
