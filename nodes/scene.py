"""One node's view of the conversation: typed state, the user's tools, and the reply being drafted."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import Any, Unpack
from zoneinfo import ZoneInfo

from langchain_core.runnables import RunnableConfig
from langgraph.runtime import Runtime

from giftgenius.domain import groups
from giftgenius.domain.brief import Brief
from giftgenius.domain.entry import Entry, Event
from giftgenius.domain.errand import Asked
from giftgenius.domain.facts import Fact, Source
from giftgenius.domain.money import Budget, Money
from giftgenius.domain.people import Person
from giftgenius.domain.portrait import Portrait, brief_for, price_limits
from giftgenius.domain.product import Product
from giftgenius.domain.shopper import Profile, Shopper
from giftgenius.language.tidying import tidied
from giftgenius.language.voice import Voice, voice
from giftgenius.memory.metrics import Counters
from giftgenius.nodes.services import Services
from giftgenius.nodes.state import VERSION, Context, State, Talk, TurnInfo, Update
from giftgenius.nodes.tools import Tools
from giftgenius.privacy import references
from giftgenius.stores.threads import no_such_thread


class Scene:
    """A node assigns to `talk`, and returns `update()`: the keys that differ, which are all that is saved."""

    def __init__(
        self, state: State, services: Services, runtime: Runtime[Context], config: RunnableConfig
    ) -> None:
        self.services, self.runtime, self.config = services, runtime, config
        self.context: Context = runtime.context or {}
        self.messages = state.get("messages", [])
        self.after = state.get("node")
        """The node that ran last."""
        self._is_current = state.get("version") == VERSION
        self._before = Talk.of(state)
        self.talk = self._before.model_copy()
        self.talk.user_id = self.talk.user_id or self.context.get("user_id", "")
        if self.context.get("user_id", self.talk.user_id) != self.talk.user_id:
            raise no_such_thread()
        self.tools = Tools(services, services.long_term(runtime.store), self.talk.user_id)

    def update(self, **more: Any) -> Update:
        changed = [
            name
            for name in Talk.model_fields
            if not self._is_current or getattr(self.talk, name) != getattr(self._before, name)
        ]
        return self.talk.stored(*changed) | more

    # Where and when

    @property
    def user_id(self) -> str:
        return self.talk.user_id

    @property
    def thread_id(self) -> str:
        """A graph with no checkpointer has no thread, and then each turn is a conversation."""
        return str(self.config.get("configurable", {}).get("thread_id") or self.talk.root_id)

    @property
    def checkpoint_id(self) -> str:
        """The one that this node started from."""
        return self.runtime.execution_info.checkpoint_id if self.runtime.execution_info else ""

    @property
    def turn(self) -> TurnInfo:
        if self.talk.turn is None:
            raise no_such_thread()  # Only state that was edited by hand reaches a node before `scrub`.
        return self.talk.turn

    @property
    def text(self) -> str:
        """What the shopper said in this turn."""
        return "\n".join(message.text for message in self.messages if message.id in self.turn.message_ids)

    @property
    def told_ids(self) -> tuple[str, ...]:
        return self.turn.resumed_ids or self.turn.message_ids

    @property
    def told(self) -> str:
        """The words that the reading is of. After "which Ken?" they are not the answer's."""
        return "\n".join(message.text for message in self.messages if message.id in self.told_ids)

    @property
    def words(self) -> str:
        """`text` for a reader: without its references, and with slips of typing put right."""
        return tidied(references.strip(self.text).strip(), self.talk.locale)

    @property
    def words_told(self) -> str:
        return tidied(references.strip(self.told).strip(), self.talk.locale)

    @property
    def today(self) -> date:
        return self.turn.at.astimezone(ZoneInfo(self.turn.time_zone)).date()

    @property
    def source(self) -> Source:
        return Source(thread_id=self.thread_id, turn_id=self.turn.id, turn=self.turn.number, at=self.turn.at)

    # What is known

    @property
    def profile(self) -> Profile:
        """Long-term memory as it is now, with what only this conversation knows laid over it."""
        stored = Profile(people=self.tools.get_recipient_profiles(), shopper=self.tools.get_user_profile())
        return stored.under(self.talk.unsaved)

    @property
    def shopper(self) -> Shopper:
        return Profile(shopper=self.tools.get_user_profile()).under(self.talk.unsaved).shopper

    @property
    def recipient(self) -> Person | None:
        person_id = self.talk.errand.person_id
        stored = self.tools.get_recipient_profile(person_id) if person_id else None
        return Profile(people=(stored,) if stored else ()).under(self.talk.unsaved).person(person_id)

    def portrait(self, person: Person | None = None) -> Portrait:
        person = person or self.recipient or Person(id="", last_used_at=self.turn.at)
        passing = self.talk.errand.passing if person.id == self.talk.errand.person_id else ()
        return Portrait.of(person, self.services.rules, self.today, passing)

    @property
    def prices(self) -> Budget:
        return price_limits(self.talk.errand, self.shopper, self.services.rates, self.turn.currency)

    @property
    def budget(self) -> Budget:
        """What the shopper said that they can spend. "Cheaper" narrows the list, and not this."""
        errand = self.talk.errand.but(nudge=None)
        return price_limits(errand, self.shopper, self.services.rates, self.turn.currency)

    def brief(self) -> Brief:
        """Worked out afresh, so that no old checkpoint can lose an allergy that was learnt since."""
        shopper, errand = self.shopper, self.talk.errand
        portrait = self.portrait()
        shared = [fact for _, facts in self.shared_limits(portrait.person) for fact in facts]
        portrait = replace(portrait, facts=[*portrait.facts, *shared])
        return brief_for(portrait, errand, shopper, self.prices, self._ordered, self.talk.locale)

    def shared_limits(self, person: Person) -> list[tuple[Person, list[Fact]]]:
        return [
            (other, facts)
            for other in groups.sharers(person, self.profile.people)
            if (facts := [fact for fact in self.portrait(other).facts if fact.kind in groups.SHARED_KINDS])
        ]

    @cached_property
    def _ordered(self) -> list[str]:
        person_id = self.talk.errand.person_id
        orders = self.tools.get_past_orders(person_id) if person_id else []
        return [order.product_id for order in orders if order.status != "canceled"]

    def product(self, product_id: str | None) -> Product | None:
        return next(iter(self.tools.get_gift_details([product_id])), None) if product_id else None

    def same_thing(self, one: str, other: str) -> bool:
        covers = self.services.assistant.covers
        return covers(one, other) and covers(other, one)

    def money(self, amount: int) -> Money:
        return Money(amount=amount, currency=self.turn.currency)

    # Remembering

    @property
    def on_the_record(self) -> bool:
        return self.talk.recording == "on" and self.tools.get_user_profile().remembering

    def change_profile(self, change: Callable[[Profile], Profile]) -> None:
        """The real profile, whatever the conversation's mode."""
        self.tools.loaded = self.tools.long_term.change(self.user_id, change)

    def change_person(
        self, person: Person, change: Callable[[Person], Person], *, real: bool = False
    ) -> None:
        """In long-term memory if the conversation is on the record, and otherwise only in its state."""

        def changed(profile: Profile) -> Profile:
            known = profile.person(person.id) or person.bare()
            threads = (*(thread for thread in known.threads if thread != self.thread_id), self.thread_id)
            return profile.with_person(change(known).but(last_used_at=self.turn.at, threads=threads))

        if real or self.on_the_record:
            self.change_profile(changed)
        else:
            self.talk.unsaved = changed(self.talk.unsaved)

    def edit_person(self, person_id: str, edit: Callable[[Person], Person]) -> None:
        """A correction or a removal, made wherever the person is held."""
        self.talk.unsaved = self.talk.unsaved.editing(person_id, edit)
        self.change_profile(lambda profile: profile.editing(person_id, edit))

    def episode(self, event: Event, text: str, *, person_id: str | None = None, **data: Any) -> Entry:
        return Entry(
            id=f"{self.turn.id}/{event}",
            kind="episode",
            event=event,
            text=text,
            at=self.turn.at,
            conversation_id=self.thread_id,
            turn_id=self.turn.id,
            recipient_id=person_id or self.talk.errand.person_id,
            importance=0.3 if event == "suggested" else 0.8,
            data={name: value for name, value in data.items() if value is not None},
        )

    def record(self, *episodes: Entry) -> None:
        if self.on_the_record:
            self.services.journal.write(self.user_id, episodes)

    def count(self, **counters: Unpack[Counters]) -> None:
        if self.on_the_record:
            self.services.metrics.count(self.user_id, self.turn.id, **counters)

    # Speaking

    @property
    def voice(self) -> Voice:
        return voice(self.talk.locale)

    def say(self, key: str, /, **values: Any) -> None:
        paragraph = self.voice.say(key, **values)
        if paragraph and paragraph not in self.talk.draft:
            self.talk.draft = [*self.talk.draft, paragraph]

    def ask(self, asked: Asked, key: str, /, **values: Any) -> None:
        """Ends the turn with a question."""
        self.say(key, **values)
        self.talk.asked, self.talk.paused = asked.but(put_in_turn=self.turn.number), True
