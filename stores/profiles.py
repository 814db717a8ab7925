"""A user's long-term profile, in the LangGraph store.

("users", <user>, "recipients")  one item a person, with every statement made about them
("users", <user>, "settings")    the item "shopper": agreements, consent and watches
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, TypeVar
from urllib.parse import quote

from langgraph.store.base import BaseStore, PutOp

from giftgenius.domain.errors import UnavailableError
from giftgenius.domain.people import Person
from giftgenius.domain.shopper import Profile, Shopper

FORMAT = 1
_EVERYTHING = 100_000

Item = TypeVar("Item", Person, Shopper)
Lock = Callable[[str], AbstractContextManager[None]]


def user_namespace(user_id: str) -> tuple[str, str]:
    """The store refuses dots, and reads `*` as a wildcard, so an email address must be encoded."""
    return "users", quote(user_id, safe="").replace(".", "%2E")


class Profiles:
    def __init__(self, store: BaseStore, lock: Lock) -> None:
        self._store, self._lock = store, lock

    def load(self, user_id: str) -> Profile:
        return self._read(user_id)[0]

    def shopper(self, user_id: str) -> Shopper:
        item = self._store.get((*user_namespace(user_id), "settings"), "shopper")
        return _opened(Shopper, item.value) if item else Shopper()

    def person(self, user_id: str, person_id: str) -> Person | None:
        item = self._store.get((*user_namespace(user_id), "recipients"), person_id)
        return _opened(Person, item.value) if item else None

    def change(self, user_id: str, change: Callable[[Profile], Profile]) -> Profile:
        """The store has no compare-and-set, so a user's writers take turns."""
        with self._lock(f"profile {user_id}"):
            before, place = self._read(user_id)
            after = change(before)
            root = user_namespace(user_id)
            writes = [
                PutOp(
                    (*root, "recipients"), person.id, _item(person) | {"place": place + offset}, index=False
                )
                for offset, person in enumerate(after.people, 1)
                if person != before.person(person.id) or _moved_last(person, before, after)
            ]
            if after.shopper != before.shopper:
                writes.append(PutOp((*root, "settings"), "shopper", _item(after.shopper), index=False))
            gone = [person for person in before.people if not after.person(person.id)]
            # In two batches: a crash between them leaves a merged person twice rather than not at all.
            for batch in (writes, [PutOp((*root, "recipients"), person.id, None) for person in gone]):
                if batch:
                    self._store.batch(batch)
            return after

    def _read(self, user_id: str) -> tuple[Profile, int]:
        """Also returns the highest place. Places order people by use, even when the clock stands still."""
        items = self._store.search(user_namespace(user_id), limit=_EVERYTHING)
        people = sorted((i.value for i in items if i.namespace[2:] == ("recipients",)), key=_place)
        settings = [i.value for i in items if (i.namespace[2:], i.key) == (("settings",), "shopper")]
        shopper = _opened(Shopper, settings[0]) if settings else Shopper()
        profile = Profile(shopper=shopper, people=tuple(_opened(Person, value) for value in people))
        return profile, max(map(_place, people), default=0)


def _opened(kind: type[Item], value: dict[str, Any]) -> Item:
    if value.get("format", FORMAT) > FORMAT:
        raise UnavailableError("This profile was saved by a newer GiftGenius; upgrade to open it.")
    return kind.model_validate(value)


def _item(value: Person | Shopper) -> dict[str, Any]:
    return {"format": FORMAT, **value.stored()}


def _place(value: dict[str, Any]) -> int:
    return int(value.get("place", 0))


def _moved_last(person: Person, before: Profile, after: Profile) -> bool:
    return person is after.people[-1] and person.id != before.people[-1].id
