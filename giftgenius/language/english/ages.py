"""How old somebody is: "70ish", "in her late 60s", "[F, 25]"."""

from collections.abc import Iterator

from giftgenius.domain.reading import Claim, Mention
from giftgenius.language.english.message import Message
from giftgenius.language.english.occasions import is_nth_birthday
from giftgenius.language.english.people import People
from giftgenius.language.english.phrases import Match
from giftgenius.language.english.stance import claim, stance_at, whose
from giftgenius.language.english.vocabulary import entry, word_set

_OLDEST = 110


def read_ages(message: Message, people: People) -> Iterator[Claim]:
    seen: set[Mention | None] = set()
    for match in sorted(
        message.find("traits.ages"), key=lambda match: match.label[0].isdigit()
    ):  # "Teen" last
        if is_shoppers_tag(message, match):  # "My (28F) boyfriend"
            message.take(match.words)
            continue
        if (age := _age(message, people, match)) and (about := whose(message, people, match)) not in seen:
            seen.add(about)
            yield claim(message, "age", age, match.words, about)
            if not people.covering(match.start):
                message.take(
                    [word for word in match.words if word.norm not in word_set("grammar.auxiliaries")]
                )


def _age(message: Message, people: People, match: Match) -> str | None:
    numbers = [int(word.number) if word.number is not None else word.ordinal for word in match.words]
    years = next((number for number in numbers if number is not None), None)
    if match.label == "decade":
        years = years or int(entry("traits.decades")[match.words[-1].norm])
        is_taste = (
            not message.is_edge(match.end) and match.words[0].norm != "in" and not people.covering(match.end)
        )
        if is_taste or years % 10 or years >= _OLDEST or message.norm(match.start - 1) == "the":
            return None
        first, last = next(
            (
                {"early": (0, 3), "mid": (4, 6), "late": (7, 9)}[w.norm]
                for w in match.words
                if w.norm in ("early", "mid", "late")
            ),
            (0, 9),
        )
        return f"{years + first}-{years + last}"
    if match.label == "months":
        return str((years or 0) // 12)
    if years is None:  # "Since she was a toddler" is about no other child.
        person = people.covering(match.start)
        return None if person and people.about(person) and person.determiner in ("", "a") else match.label
    if match.label == "nth" and not is_nth_birthday(message, match):
        return None
    if match.label == "bare" and not _is_bare_age(message, people, match):
        return None
    return str(years) if years <= _OLDEST else None


def _is_bare_age(message: Message, people: People, match: Match) -> bool:
    if (
        not (message.may_end(match.end) or message.has(match.end, "traits.after_age"))
        or match.words[-1].norm == "one"
    ):
        return False
    if message.before(match.start, "traits.before_age") or people.ending_at(match.start):
        return True
    stance = stance_at(message, people, match.start - message.has(match.start - 1, "traits.hedges"))
    if stance.subject == "somebody" and stance.lead & word_set("traits.copulas") and not stance.is_denied:
        return True
    is_field = message.is_edge(match.start - 1) and message.norm(match.start - 1) not in ("and", "or", "¶")
    is_a_place = match.start == 0 and message.situation.asked == "choice"  # "1 please, for my dad"
    return is_field and people.recipient is not None and not is_a_place


def is_shoppers_tag(message: Message, match: Match) -> bool:
    at = match.start - 1 - (match.words[0].number is None and message.norm(match.start - 1).isdecimal())
    return message.norm(at) in ("(", "[") and message.norm(at - 1) in ("i", "me", "my")
