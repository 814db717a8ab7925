"""Long-term memory: the profile, with its current facts kept findable in the journal."""

from collections.abc import Callable, Iterable
from hashlib import sha256

from giftgenius.domain.entry import Entry
from giftgenius.domain.facts import Rules, current
from giftgenius.domain.people import Person
from giftgenius.domain.shopper import Profile, Shopper
from giftgenius.language.reader import language_of
from giftgenius.language.voice import voice
from giftgenius.memory.journal import Journal
from giftgenius.stores.profiles import Profiles


class LongTerm:
    def __init__(self, profiles: Profiles, journal: Journal, rules: Rules) -> None:
        self._profiles, self._journal, self._rules = profiles, journal, rules

    def load(self, user_id: str) -> Profile:
        return self._profiles.load(user_id)

    def shopper(self, user_id: str) -> Shopper:
        return self._profiles.shopper(user_id)

    def person(self, user_id: str, person_id: str) -> Person | None:
        return self._profiles.person(user_id, person_id)

    def change(self, user_id: str, change: Callable[[Profile], Profile]) -> Profile:
        def indexed(before: Profile) -> Profile:
            # The journal goes first: were it second, a repeat after a crash would see nothing left to do.
            after = change(before)
            old = self._entries(p for p in before.people if p != after.person(p.id))
            new = self._entries(p for p in after.people if p != before.person(p.id))
            if stale := [key for key, entry in old.items() if entry != new.get(key)]:
                self._journal.remove(user_id, ids=stale)
            self._journal.write(user_id, [entry for key, entry in new.items() if entry != old.get(key)])
            return after

        return self._profiles.change(user_id, indexed)

    def _entries(self, people: Iterable[Person]) -> dict[str, Entry]:
        entries = (
            Entry(
                id=f"fact-{sha256(f'{person.id}/{fact.kind}/{fact.key}'.encode()).hexdigest()[:24]}",
                kind="fact",
                text=voice(language_of(fact.quote, "en")).say("fact_entry", person=person, fact=fact),
                at=fact.learnt_at,
                conversation_id=fact.source.thread_id,
                turn_id=fact.source.turn_id,
                recipient_id=person.id,
                importance=max(fact.importance, 0.8),
            )
            for person in people
            for fact in current(person.statements, self._rules)
            if fact.kind != "gender"
        )
        return {entry.id: entry for entry in entries}
