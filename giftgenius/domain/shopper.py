"""What lasts about the shopper: standing agreements, consent, and things to look out for."""

from collections.abc import Callable
from functools import reduce
from typing import Literal, Self

from giftgenius.domain.facts import Source
from giftgenius.domain.money import Money
from giftgenius.domain.people import Person
from giftgenius.domain.reading import Agreement
from giftgenius.domain.value import Value


class Watch(Value):
    """Asks for word when a product is in stock, at `price` or under if one is given."""

    product_id: str
    price: Money | None = None
    person_id: str | None = None
    source: Source


class Shopper(Value):
    agreements: tuple[Agreement, ...] = ()
    watches: tuple[Watch, ...] = ()
    remembering: bool = True
    time_zone: str | None = None

    def agreed(self, kind: Literal["max_price", "gift_wrap", "language"]) -> Agreement | None:
        return next((agreement for agreement in self.agreements if agreement.kind == kind), None)

    def agreeing(self, agreement: Agreement) -> Self:
        """A new ceiling or language replaces the old one. Things to avoid add up."""
        others = tuple(
            standing
            for standing in self.agreements
            if standing.kind != agreement.kind
            or (agreement.kind == "avoid" and agreement.value not in (None, standing.value))
        )
        return self.but(agreements=others if agreement.revoked else (*others, agreement))

    @property
    def avoids(self) -> tuple[str, ...]:
        return tuple(a.value for a in self.agreements if a.kind == "avoid" and a.value)


class Profile(Value):
    """Everything long-term about one user."""

    shopper: Shopper = Shopper()
    people: tuple[Person, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        """Nicknames too."""
        return tuple(each.name for person in self.people for each in person.identities if each.name)

    def person(self, person_id: str | None) -> Person | None:
        return next((person for person in self.people if person.id == person_id), None)

    def with_person(self, person: Person) -> Self:
        """`person` goes last, so that the order of `people` is the order of their use."""
        return self.but(people=(*(p for p in self.people if p.id != person.id), person))

    def editing(self, person_id: str, edit: Callable[[Person], Person]) -> Self:
        """Leaves the order of use alone, and does nothing if they are gone."""
        return self.but(people=tuple(edit(p) if p.id == person_id else p for p in self.people))

    def without_person(self, person_id: str) -> Self:
        people = tuple(
            person.but(links=tuple(link for link in person.links if link.person_id != person_id))
            for person in self.people
            if person.id != person_id
        )
        watches = tuple(watch for watch in self.shopper.watches if watch.person_id != person_id)
        return self.but(people=people, shopper=self.shopper.but(watches=watches))

    def merged(self, keep: Person | None, other: Person | None) -> Self:
        """Whatever pointed at `other` points at `keep`. With either gone, there is nothing to do."""
        if keep is None or other is None:
            return self

        def relinked(person: Person) -> Person:
            links = (
                link.but(person_id=keep.id) if link.person_id == other.id else link for link in person.links
            )
            return person.but(links=tuple(link for link in links if link.person_id != person.id))

        watches = (w.but(person_id=keep.id) if w.person_id == other.id else w for w in self.shopper.watches)
        people = (person for person in self.with_person(keep.absorb(other)).people if person.id != other.id)
        return self.but(people=tuple(map(relinked, people)), shopper=self.shopper.but(watches=tuple(watches)))

    def under(self, unsaved: "Profile") -> Self:
        """With what a fork, or a conversation off the record, has kept to itself."""
        profile = self.but(shopper=reduce(Shopper.agreeing, unsaved.shopper.agreements, self.shopper))
        for draft in unsaved.people:
            known = self.person(draft.id)
            profile = profile.with_person(_overlaid(known, draft) if known else draft)
        return profile


def _overlaid(known: Person, draft: Person) -> Person:
    # The stored statements go first, so that a draft's win when both were made at the same moment.
    return draft.absorb(known).but(statements=known.absorb(draft).statements)
