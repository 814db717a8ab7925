"""What is remembered about a user's people, and putting it right outside a conversation."""

from collections.abc import Callable
from uuid import uuid4

from giftgenius.domain.errors import InvalidInputError, NotFoundError
from giftgenius.domain.facts import Fact, Source, Statement, current, versions, well_formed
from giftgenius.domain.people import Person
from giftgenius.domain.product import Product
from giftgenius.domain.reading import Agreement, Claim
from giftgenius.domain.shopper import Profile
from giftgenius.facade.results import Remembered
from giftgenius.memory.learning import statement_of
from giftgenius.nodes.services import Services
from giftgenius.privacy import intake

_LONGEST_VALUE = 200


class People:
    """Another user's recipient looks the same as one who does not exist."""

    def __init__(self, services: Services) -> None:
        self._services, self._long_term = services, services.long_term()

    def facts(self, user_id: str, recipient_id: str | None = None, *, past: bool = False) -> list[Remembered]:
        """Oldest first. With `past`, also the versions that later ones replaced."""
        profile = self._profile(user_id)
        people = profile.people if recipient_id is None else [_person(profile, recipient_id)]
        return [
            Remembered.of(person.id, fact)
            for person in people
            for fact in versions(person.statements, self._services.rules)
            if past or fact.status != "replaced"
        ]

    def correct(self, user_id: str, fact_id: str, value: str) -> list[Remembered]:
        """The old value ends now, and stays among the past versions. Returns the person's facts."""
        person, fact = self._fact(user_id, fact_id)
        value = well_formed(fact.kind, self._words(user_id, value))
        source = Source(thread_id="", turn_id=str(uuid4()), turn=0, at=self._services.clock())
        claim = Claim(kind=fact.kind, value=value, quote=value, important=fact.importance >= 1)
        new = statement_of(claim, (), source, lambda *_: False).but(confirmed=True)
        ending: Statement = new.but(value=fact.value, key=fact.key, ended=True)
        if value != fact.value:
            self._edit(user_id, person.id, lambda known: known.told([ending, new]))
        return self.facts(user_id, person.id)

    def rename(self, user_id: str, recipient_id: str, name: str) -> None:
        _person(self._profile(user_id), recipient_id)
        name = self._words(user_id, name)
        self._edit(user_id, recipient_id, lambda known: known.renamed(name))

    def merge(self, user_id: str, keep_id: str, other_id: str) -> None:
        """The other's facts, orders and history become the first one's."""
        profile = self._profile(user_id)
        if _person(profile, keep_id) == _person(profile, other_id):
            raise InvalidInputError("Those are the same recipient; name two different ones.")
        self._services.merge_people(user_id, keep_id, other_id)

    def wishlist(self, user_id: str, recipient_id: str) -> list[Product]:
        """At today's price and stock."""
        wishes = _person(self._profile(user_id), recipient_id).wishlist
        return self._services.catalog.get([wish.product_id for wish in wishes])

    def unwish(self, user_id: str, recipient_id: str, product_id: str) -> None:
        _person(self._profile(user_id), recipient_id)
        self._edit(user_id, recipient_id, lambda known: known.without_wish(product_id))

    def agreements(self, user_id: str) -> list[Agreement]:
        return list(self._profile(user_id).shopper.agreements)

    def _profile(self, user_id: str) -> Profile:
        return self._long_term.load(intake.identifier(user_id, "user id"))

    def _fact(self, user_id: str, fact_id: str) -> tuple[Person, Fact]:
        person = _person(self._profile(user_id), fact_id.partition(":")[0])
        for fact in current(person.statements, self._services.rules):
            if Remembered.of(person.id, fact).id == fact_id:
                return person, fact
        raise NotFoundError("No such fact holds now; `giftgenius memory facts` lists those that do.")

    def _words(self, user_id: str, text: str) -> str:
        if not (words := " ".join(intake.message(text, _LONGEST_VALUE).split())):
            raise InvalidInputError("The new text is empty; to remove something, forget it instead.")
        return self._services.scrubber.scrub(user_id, words)

    def _edit(self, user_id: str, person_id: str, edit: Callable[[Person], Person]) -> None:
        self._long_term.change(user_id, lambda profile: profile.editing(person_id, edit))


def _person(profile: Profile, recipient_id: str) -> Person:
    if person := profile.person(recipient_id):
        return person
    raise NotFoundError("This user has no such recipient; `giftgenius recipients` lists them.")
