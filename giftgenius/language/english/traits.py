"""Plain facts about a person: age, sex, job, town, size and diet."""

from collections.abc import Iterator

from giftgenius.domain.reading import Claim, Mention
from giftgenius.language.english.ages import is_shoppers_tag, read_ages
from giftgenius.language.english.lists import things_after
from giftgenius.language.english.message import Message
from giftgenius.language.english.people import People
from giftgenius.language.english.phrases import Match, phrases
from giftgenius.language.english.roles import read_roles
from giftgenius.language.english.stance import claim, stance_at, whose
from giftgenius.language.english.vocabulary import word_set


def read_traits(message: Message, people: People) -> list[Claim]:
    readers = (_gender, read_ages, _conditions, _sizes, _stated, read_roles)
    return [found for reader in readers for found in reader(message, people)]


def _gender(message: Message, people: People) -> Iterator[Claim]:
    markers = [
        match
        for match in message.find("traits.sexes")
        if _is_marker(message, match) and not is_shoppers_tag(message, match)
    ]
    words = [
        w
        for w in message.words
        if w.norm in word_set("traits.male", "traits.female") and message.is_free([w])
    ]
    said = [(match.label, match.words) for match in markers] or [
        ("male" if message.has(word.index, "traits.male") else "female", [word]) for word in words
    ]
    sexes = {sex for sex, _ in said}
    relation = people.recipient.relation if people.recipient else None
    if len(sexes) == 1 and relation not in word_set("people.plural"):
        sex, quoted = said[0]
        if relation not in word_set("people.female" if sex == "male" else "people.male"):
            yield Claim(kind="gender", value=sex, quote=message.quote(quoted))


def _is_marker(message: Message, match: Match) -> bool:
    """ "M" marks a man in "[M, 27]" and "27m", but not in "size M"."""
    if len(match.words[0].norm) > 1:
        return message.norm(match.start - 2) not in ("am", "i") and message.norm(match.start - 1) not in (
            "am",
            "no",
        )
    near = message.words[max(match.start - 4, 0) : match.end + 4]
    has_age = any(word.number is not None for word in near)
    return has_age and not any(word.norm in ("size", "wears", "i", "me") for word in near)


def _conditions(message: Message, people: People) -> Iterator[Claim]:
    """Diets and the like, whose label is the fact: "diet vegan", "allergy gluten"."""
    for match in message.find("traits.conditions"):
        start = match.start - message.has(match.start - 1, "traits.hedges")
        stance = stance_at(message, people, start)
        describes_goods = not message.is_edge(match.end) and not message.has(
            match.end, "grammar.function", "traits.after_diet"
        )
        person = people.covering(match.start)
        if stance.is_unreal or (describes_goods and not person and message.before(start, "tastes.cues")):
            continue
        kind, _, value = match.label.partition(" ")
        if value.endswith("-free") and message.norm(match.start - 1) in ("and", "&", "/", ","):
            yield from _also_free_of(message, match, stance.about)
        about = people.about(person) if person else stance.about
        words = message.words[min(stance.start, match.start) : match.end]
        found = claim(message, "diet", value or message.said(match.words).lower(), words, about)
        if kind != "likes" or not stance.is_denied:
            yield found.but(kind=kind, ended=stance.is_denied or stance.is_over)
        if not person:
            message.take(match.words)


def _also_free_of(message: Message, match: Match, about: Mention | None) -> Iterator[Claim]:
    """The gluten in "gluten and dairy free"."""
    if other := message.before(match.start - 1, "allergies.allergens"):
        words = message.words[other.start : match.end]
        yield claim(message, "allergy", message.said(other.words), words, about)
        message.take(other.words)


def _sizes(message: Message, people: People) -> Iterator[Claim]:
    for match in message.find("traits.sizes") if message.situation.asked != "variant" else ():
        size = [
            word
            for word in match.words
            if word.number is not None or phrases("traits.size_words").whole([word])
        ]
        if size and (match.label == "named" or message.is_edge(match.end) or message.norm(match.end) == "in"):
            yield claim(message, "size", message.said(size), match.words, whose(message, people, match))
            message.take(match.words)


def _stated(message: Message, people: People) -> Iterator[Claim]:
    """ "Works as a nurse", "lives in Leeds"."""
    for match in message.find("traits.stated"):
        stance = stance_at(message, people, match.start)
        things = things_after(message, match.end)[:1]
        if (
            things
            and stance.subject in ("somebody", "unsaid")
            and not stance.is_unreal
            and match.words[0].norm != "live"
        ):
            thing = things[0]
            if match.label == "town" and message.has(thing.words[0].index - 1, "traits.before_dwelling"):
                continue
            words = message.words[stance.start : thing.words[-1].index + 1]
            found = claim(
                message, "job" if match.label == "job" else "town", thing.value, words, stance.about
            )
            yield found.but(ended=stance.is_over or stance.is_denied)
