"""Plain facts about a person: age, sex, job, town, size and diet."""

from collections.abc import Iterator

from giftgenius.domain.reading import Claim, Mention
from giftgenius.language.english.mentions import is_job
from giftgenius.language.english.message import Message
from giftgenius.language.english.occasions import is_nth_birthday
from giftgenius.language.english.people import People
from giftgenius.language.english.phrases import Match, phrases
from giftgenius.language.english.stance import claim, stance_at
from giftgenius.language.english.things import things_after
from giftgenius.language.english.vocabulary import entry, word_set
from giftgenius.language.english.words import Word

_OLDEST = 110


def read_traits(message: Message, people: People) -> list[Claim]:
    readers = (_gender, _ages, _conditions, _sizes, _stated, _roles)
    return [found for reader in readers for found in reader(message, people)]


def _whose(message: Message, people: People, match: Match) -> Mention | None:
    if person := people.covering(match.start) or people.ending_at(match.start - 1):
        return people.about(person)
    start = match.start
    while message.has(start - 1, "traits.hedges"):
        start -= 1
    return stance_at(message, people, start).about


def _ages(message: Message, people: People) -> Iterator[Claim]:
    seen: set[Mention | None] = set()
    for match in message.find("traits.ages"):
        if (age := _age(message, people, match)) and (about := _whose(message, people, match)) not in seen:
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
    if years is None:
        return match.label
    if match.label == "nth" and not is_nth_birthday(message, match):
        return None
    if match.label == "bare" and not _is_bare_age(message, people, match):
        return None
    return str(years) if years <= _OLDEST else None


def _is_bare_age(message: Message, people: People, match: Match) -> bool:
    if (
        not (message.is_edge(match.end) or message.has(match.end, "traits.after_age"))
        or match.words[-1].norm == "one"
    ):
        return False
    if message.before(match.start, "traits.before_age") or people.ending_at(match.start):
        return True
    stance = stance_at(message, people, match.start - message.has(match.start - 1, "traits.hedges"))
    if stance.subject == "somebody" and stance.lead & word_set("traits.copulas") and not stance.is_denied:
        return True
    is_field = message.is_edge(match.start - 1) and message.norm(match.start - 1) not in ("and", "or", "¶")
    return is_field and people.recipient is not None


def _gender(message: Message, people: People) -> Iterator[Claim]:
    markers = [match for match in message.find("traits.sexes") if _is_marker(message, people, match)]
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


def _is_marker(message: Message, people: People, match: Match) -> bool:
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
        about = people.about(person) if person else stance.about
        words = message.words[min(stance.start, match.start) : match.end]
        found = claim(message, "diet", value or message.said(match.words).lower(), words, about)
        if kind != "likes" or not stance.is_denied:
            yield found.but(kind=kind, ended=stance.is_denied or stance.is_over)
        if not person:
            message.take(match.words)


def _sizes(message: Message, people: People) -> Iterator[Claim]:
    for match in message.find("traits.sizes") if message.situation.asked != "variant" else ():
        size = [
            word
            for word in match.words
            if word.number is not None or phrases("traits.size_words").whole([word])
        ]
        if size and (match.label == "named" or message.is_edge(match.end) or message.norm(match.end) == "in"):
            yield claim(message, "size", message.said(size), match.words, _whose(message, people, match))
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


def _roles(message: Message, people: People) -> Iterator[Claim]:
    """What somebody is. A nurse has a job; a keen gardener has a liking."""
    for word in message.words:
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
    is_keen = any(message.has(word.index, "traits.keen") for word in words)
    is_stated = (
        bool(stance.lead & word_set("traits.copulas")) or message.before(start, "traits.becomes") is not None
    )
    is_field = (
        message.is_edge(stance.start - 1) and message.is_edge(noun.index + 1) and stance.subject == "unsaid"
    )
    is_sought = message.before(start, "traits.for_a") is not None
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
