"""What the nodes work with. It is bound to them when the graph is built, and never checkpointed."""

from collections.abc import Callable
from dataclasses import dataclass

from langgraph.store.base import BaseStore

from giftgenius.catalog.assistant import Assistant
from giftgenius.catalog.source import CatalogSource
from giftgenius.checkout.till import Till
from giftgenius.domain.facts import Rules
from giftgenius.domain.money import Rates
from giftgenius.domain.ports import Clock
from giftgenius.domain.reading import Reader
from giftgenius.domain.shopper import Profile
from giftgenius.knowledge.library import Knowledge
from giftgenius.language.parsers import Parsers
from giftgenius.language.tagging.reader import SecondReader
from giftgenius.llm.context import Persona
from giftgenius.llm.model import ChatModel
from giftgenius.llm.usage import Meter
from giftgenius.memory.journal import Journal
from giftgenius.memory.long_term import LongTerm
from giftgenius.memory.manager import Memory
from giftgenius.memory.metrics import Metrics
from giftgenius.privacy.erasing.eraser import Eraser
from giftgenius.privacy.scrubber import Scrubber
from giftgenius.privacy.vault import Vault
from giftgenius.stores.profiles import Lock, Profiles
from giftgenius.stores.server_records import ServerRecords
from giftgenius.stores.short_term import ShortTerm
from giftgenius.stores.threads import Threads
from giftgenius.telemetry import Telemetry


@dataclass(frozen=True)
class Services:
    clock: Clock
    time_zone: str
    rates: Rates
    rules: Rules
    max_message_chars: int

    reader: Reader
    parsers: Parsers
    second_reader: SecondReader | None
    """None with any embedding model but the default, on which the tagger is built."""
    model: ChatModel | None
    persona: Persona
    meter: Meter

    scrubber: Scrubber
    vault: Vault
    eraser: Eraser

    open_shop: Callable[[], None]
    """Stocks the demo shop if there is no other. Quick after its first call."""
    catalog: CatalogSource
    assistant: Assistant
    knowledge: Knowledge
    till: Till

    store: BaseStore
    lock: Lock
    threads: Threads
    short_term: ShortTerm
    journal: Journal
    memory: Memory
    metrics: Metrics
    telemetry: Telemetry
    server_records: ServerRecords

    def long_term(self, store: BaseStore | None = None) -> LongTerm:
        """On the store that the graph runs with, if it has one."""
        return LongTerm(Profiles(store or self.store, self.lock), self.journal, self.rules)

    def merge_people(
        self, user_id: str, keep_id: str, other_id: str, store: BaseStore | None = None
    ) -> Profile:
        """The profile changes last, so that a merge which was cut off can be asked for again."""
        self.journal.reassign(user_id, other_id, keep_id)
        self.till.reassign(user_id, other_id, keep_id)
        return self.long_term(store).change(
            user_id, lambda p: p.merged(p.person(keep_id), p.person(other_id))
        )
