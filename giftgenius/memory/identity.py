"""Deciding whom a message is about, and taking new people into a profile."""

from collections.abc import Sequence
from datetime import datetime
from hashlib import sha256

from giftgenius.domain.facts import Rules, current
from giftgenius.domain.groups import members_named
from giftgenius.domain.people import ANY_NUMBER, Link, Person, relation_to_shopper, who_could_be
from giftgenius.domain.reading import Claim, Mention, Reading
from giftgenius.domain.shopper import Profile
from giftgenius.language.terms import key, terms

_TELLING = ("likes", "job", "town")
_PARTNERS = ({"partner", "girlfriend", "fiance", "wife"}, {"partner", "boyfriend", "fiance", "husband"})


def narrowed(people: Sequence[Person], reading: Reading, rules: Rules) -> list[Person]:
    """Uses the rest of the message: "a gift for my friend who golfs" is for the friend who golfs.

    As news, "my friend loves golf" may as well be of the friend who did not.
    """
    genders = {key(claim.value) for claim in reading.claims if claim.kind == "gender"}
    is_news = not reading.intent("find_gift", "same_person")
    claims = [claim for claim in reading.claims if claim.ended or not is_news]
    possible = [
        person
        for person in people
        if person.gender or not genders or _known(person, ("gender",), rules) <= genders
    ]
    return [person for person in possible if _described(person, claims, rules)] or possible


def may_be_another(person: Person, mention: Mention, claims: Sequence[Claim], rules: Rules) -> bool:
    """People have many friends. One with wholly different tastes is worth a question."""
    if person.relation == "couple" and len(named := members_named(mention.label)) > 1:
        return not named & members_named(person.label)
    described = sum(claim.kind == "likes" and not claim.ended for claim in claims) > 0
    return (
        person.relation in ANY_NUMBER
        and not (mention.name or mention.qualifier or mention.of)
        and described
        and bool(_known(person, ("likes",), rules))
        and not _recognised(person, claims, rules)
    )


def unnamed_with_allergy(mention: Mention, people: Sequence[Person]) -> Person | None:
    """ "My colleague Dev" may be the colleague of last year, and a stranger would have no allergies."""
    fitting = who_could_be(mention.but(name=None), people) if mention.name and mention.relation else []
    unnamed = (p for p in reversed(fitting) if not p.name and any(s.kind == "allergy" for s in p.statements))
    return next(unnamed, None)


def namesake(mention: Mention, people: Sequence[Person]) -> Person | None:
    """Somebody of that name whom a "he" or "she" ruled out. It may be a slip, or meant of another."""
    return next(reversed(who_could_be(mention, people)), None) if mention.name else None


def met_apart(mention: Mention, person: Person, people: Sequence[Person]) -> Person | None:
    """ "My brother Robert" shows that a Robert of no relation is the brother who had no name."""
    if person.relation or not (person.name and mention.name and mention.relation):
        return None
    unnamed = who_could_be(mention, [other for other in people if not other.name])
    return unnamed[0] if len(unnamed) == 1 else None


def partner_by_another_word(mention: Mention, people: Sequence[Person]) -> Person | None:
    """ "My wife" may be last year's "my girlfriend"."""
    if mention.another:
        return None
    fitting = (p for p in reversed(people) if _are_partners(p, mention) and not (p.name and mention.name))
    return next(fitting, None)


def newcomer(mention: Mention | None, turn_id: str, now: datetime) -> Person:
    """The id follows from the turn, so a turn that runs twice meets one person."""
    seed = f"{turn_id}/{mention.label if mention else ''}"
    person = Person(id=sha256(seed.encode()).hexdigest()[:16], last_used_at=now)
    return known_as(person, mention) if mention else person


def mention_of(person: Person) -> Mention:
    return Mention(label=person.label, relation=person.relation, name=person.name, qualifier=person.qualifier)


def known_as(person: Person, mention: Mention) -> Person:
    """Fills in what the mention adds, such as a name for "my boss"."""
    if _are_partners(person, mention) and mention.relation not in (it.relation for it in person.identities):
        before = Mention(label=person.label, relation=person.relation)
        label = person.label if person.name else mention.label
        person = person.but(label=label, relation=mention.relation, aliases=(*person.aliases, before))
    if (
        mention.name
        and person.name
        and not who_could_be(Mention(label=mention.name, name=mention.name), [person])
    ):
        person = person.but(aliases=(*person.aliases, Mention(label=mention.name, name=mention.name)))
    return person.but(
        label=mention.label if not person.label or (mention.name and not person.name) else person.label,
        relation=person.relation or relation_to_shopper(mention),
        name=person.name or mention.name,
        qualifier=person.qualifier or mention.qualifier,
    )


def link_for(mention: Mention, profile: Profile, turn_id: str, now: datetime) -> tuple[Link, Person] | None:
    """The edge in "my sister's son" and the sister, who may be new. None if there are two sisters."""
    if mention.of is None or mention.relation is None or mention.of.relation == "self":
        return None
    others = who_could_be(mention.of, profile.people) or [newcomer(mention.of, turn_id, now)]
    return (Link(relation=mention.relation, person_id=others[0].id), others[0]) if len(others) == 1 else None


def people_named(query: str, profile: Profile, reading: Reading) -> dict[str, float]:
    """Weights for recall: whom the query names counts fully, and whoever is one edge away counts half."""
    said = set(terms(query))
    mentions = filter(
        None, [reading.recipient, *reading.people, *(intent.person for intent in reading.intents)]
    )
    named = {person.id for mention in mentions for person in who_could_be(mention, profile.people)}
    named |= {person.id for person in profile.people if person.name and said & set(terms(person.name))}
    edges = [(person.id, link.person_id) for person in profile.people for link in person.links]
    near = {there for edge in edges for here, there in (edge, edge[::-1]) if here in named}
    return dict.fromkeys(near, 0.5) | dict.fromkeys(named, 1.0)


def _are_partners(person: Person, mention: Mention) -> bool:
    return any({person.relation, relation_to_shopper(mention)} <= words for words in _PARTNERS)


def _known(person: Person, kinds: Sequence[str], rules: Rules) -> set[str]:
    return {fact.key for fact in current(person.statements, rules) if fact.kind in kinds}


def _described(person: Person, claims: Sequence[Claim], rules: Rules) -> bool:
    """ "The friend who golfs" is not the one who hates golf."""
    telling = (claim for claim in claims if claim.kind in (*_TELLING, "dislikes"))
    return any(key(claim.value) in _known(person, (claim.kind,), rules) for claim in telling)


def _recognised(person: Person, claims: Sequence[Claim], rules: Rules) -> bool:
    said = {key(claim.value) for claim in claims if claim.kind in (*_TELLING, "dislikes")}
    return bool(said & _known(person, (*_TELLING, "dislikes"), rules))
