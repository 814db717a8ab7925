"""The people whom a shopper gives to, and telling which of them is meant."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import Self, TypeVar

from giftgenius.domain.facts import Source, Statement
from giftgenius.domain.money import Budget
from giftgenius.domain.reading import Mention, Question
from giftgenius.domain.value import Value

T = TypeVar("T")

# Relations are English terms in every language, so these are rules rather than words.
ONLY_ONE = frozenset(
    {"self", "mother", "father", "parents", "wife", "husband", "partner", "mother-in-law", "father-in-law"}
)
ANY_NUMBER = frozenset({"friend", "colleague", "neighbor", "client", "acquaintance", "classmate", "couple"})
WITNESSES = frozenset({"doctor", "nurse", "teacher"})
"""Who tells a shopper of somebody else's allergy."""
_SIBLING, _SPOUSE = ("sister", "brother", "sibling"), ("wife", "husband", "spouse")
_PARENT, _CHILD = ("mother", "father"), ("son", "daughter", "child")
_KIN_OF_KIN = {
    (via, relation): kin
    for vias, kin_by_relation in [
        (
            _SIBLING,
            {"son": "nephew", "daughter": "niece", "wife": "sister-in-law", "husband": "brother-in-law"},
        ),
        (_SPOUSE, {kin: f"{kin}-in-law" for kin in (*_PARENT, "sister", "brother")}),
        (_PARENT, {"mother": "grandmother", "father": "grandfather", "sister": "aunt", "brother": "uncle"}),
        (_CHILD, {"son": "grandson", "daughter": "granddaughter", "wife": "daughter-in-law"}),
        (_CHILD, {"husband": "son-in-law", "child": "grandchild", "baby": "grandchild"}),
        (("aunt", "uncle"), dict.fromkeys(_CHILD, "cousin")),
    ]
    for via in vias
    for relation, kin in kin_by_relation.items()
}
_WOMEN = {"mother", "sister", "daughter", "wife", "girlfriend", "aunt", "niece"}
_MEN = {"father", "brother", "son", "husband", "boyfriend", "uncle", "nephew"}


class Link(Value):
    """An edge: this person is the `relation` of `person_id`."""

    relation: str
    person_id: str


class Outcome(Value):
    """How a gift went down."""

    product_id: str
    went_well: bool
    source: Source


class Wish(Value):
    product_id: str
    source: Source


class Person(Value):
    id: str
    label: str = ""
    """Empty until the shopper says who it is."""
    relation: str | None = None
    name: str | None = None
    qualifier: str | None = None
    aliases: tuple[Mention, ...] = ()
    """Other ways in which the shopper has meant this person."""
    links: tuple[Link, ...] = ()
    statements: tuple[Statement, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    wishlist: tuple[Wish, ...] = ()
    budget: Budget | None = None
    """The last one stated for them. With neither bound, there is no limit."""
    address_ref: str | None = None
    asked: tuple[Question, ...] = ()
    """What the shopper could not answer, and so is not asked again."""
    threads: tuple[str, ...] = ()
    """The conversations that spoke of them, the latest last."""
    last_used_at: datetime
    last_shopped_at: datetime | None = None

    @property
    def gender(self) -> str | None:
        """As far as the relation tells."""
        root = (self.relation or "").removesuffix("-in-law")
        for prefix in ("great-", "grand", "step", "god"):
            root = root.removeprefix(prefix)
        return "female" if root in _WOMEN else "male" if root in _MEN else None

    @property
    def identities(self) -> "list[Person | Mention]":
        return [self, *self.aliases]

    def absorb(self, other: "Person") -> Self:
        """One person out of two. Where both have an answer, this one's stands."""
        alias = Mention(
            label=other.label, relation=other.relation, name=other.name, qualifier=other.qualifier
        )
        renamed = other.label and other.id != self.id
        return self.but(
            label=self.label or other.label,
            relation=self.relation or other.relation,
            name=self.name or other.name,
            qualifier=self.qualifier or other.qualifier,
            aliases=_union(self.aliases, other.aliases, [alias] if renamed else []),
            links=tuple(link for link in _union(self.links, other.links) if link.person_id != self.id),
            statements=_union(self.statements, other.statements),
            outcomes=_union(self.outcomes, other.outcomes),
            wishlist=_union(self.wishlist, other.wishlist),
            budget=self.budget or other.budget,
            address_ref=self.address_ref or other.address_ref,
            asked=_union(self.asked, other.asked),
            threads=_union(other.threads, self.threads),
            last_used_at=max(self.last_used_at, other.last_used_at),
            last_shopped_at=max(filter(None, [self.last_shopped_at, other.last_shopped_at]), default=None),
        )

    def told(self, statements: Iterable[Statement]) -> Self:
        return self.but(statements=_union(self.statements, statements))

    def renamed(self, name: str) -> Self:
        """The old name still finds them, or it would begin a second person with no allergies."""
        old = [Mention(label=self.label, relation=self.relation, name=self.name)] if self.name else []
        return self.but(name=name, label=name, aliases=_union(self.aliases, old))

    def without_wish(self, product_id: str) -> Self:
        return self.but(wishlist=tuple(wish for wish in self.wishlist if wish.product_id != product_id))

    def bare(self) -> Self:
        """Who they are, and nothing that is known about them."""
        return self.but(statements=(), outcomes=(), wishlist=(), budget=None, address_ref=None, asked=())

    def without(self, withdrawn: Callable[[Source], bool]) -> Self:
        """Less what was said in the withdrawn turns, except allergies: losing one can do harm."""
        return self.but(
            statements=tuple(
                s for s in self.statements if not withdrawn(s.source) or (s.kind == "allergy" and not s.ended)
            ),
            outcomes=tuple(outcome for outcome in self.outcomes if not withdrawn(outcome.source)),
            wishlist=tuple(wish for wish in self.wishlist if not withdrawn(wish.source)),
        )


def relation_to_shopper(mention: Mention) -> str | None:
    """A sister's son is a nephew, and a friend's son is no son."""
    if mention.of is None or mention.relation is None or mention.of.relation == "self":
        return mention.relation
    via = relation_to_shopper(mention.of) or "acquaintance"
    return _KIN_OF_KIN.get((via, mention.relation), f"{via}'s {mention.relation}")


def who_could_be(mention: Mention, people: Sequence[Person]) -> list[Person]:
    """Everybody known whom `mention` may mean. Identity is never a matter of similarity."""
    if mention.another and not mention.name:
        return []
    fitting = [person for person in people if _fits(mention, person, people)]
    if mention.name:
        if namesakes := [person for person in fitting if _called(person, mention.name)]:
            return namesakes
        unnamed = [person for person in fitting if not person.name]
        return unnamed if mention.relation and relation_to_shopper(mention) not in ANY_NUMBER else []
    if mention.qualifier:
        return [person for person in fitting if person.qualifier] or fitting
    if mention.relation == "couple":  # Only its label tells one from another.
        return [
            person for person in fitting if person.label.casefold() == mention.label.casefold()
        ] or fitting
    return fitting


def _fits(mention: Mention, person: Person, people: Sequence[Person]) -> bool:
    if mention.of and person.links:
        others = {other.id for other in who_could_be(mention.of, people)}
        edges = [link for link in person.links if link.relation == mention.relation]
        if edges:
            return any(link.person_id in others for link in edges)
    relation = _kin(relation_to_shopper(mention))
    if relation is None:
        return bool(mention.name) or mention.label.casefold() == person.label.casefold()
    return any(
        (relation == _kin(known.relation) or (known.relation is None and bool(mention.name and known.name)))
        and not (mention.qualifier and known.qualifier and mention.qualifier != known.qualifier)
        for known in person.identities
    )


def _kin(relation: str | None) -> str | None:
    """A sister's boy is a nephew too."""
    via, _, child = (relation or "").rpartition("'s ")
    if via and (kin := {"boy": "son", "lad": "son", "girl": "daughter"}.get(child)):
        return _KIN_OF_KIN.get((via, kin), f"{via}'s {kin}")
    return relation


def _called(person: Person, name: str) -> bool:
    """ "Ken" may be Ken Sato, but Ken Ito is not."""
    said = set(name.casefold().split())
    known = [set(identity.name.casefold().split()) for identity in person.identities if identity.name]
    return any(said <= parts or parts <= said for parts in known)


def _union(*groups: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(item for group in groups for item in group))
