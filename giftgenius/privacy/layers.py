"""Every place that holds a user's data. Erasure and export both work from this list."""

from dataclasses import dataclass
from functools import cached_property

from langgraph.store.base import BaseStore, Item

from giftgenius.checkout.till import Till
from giftgenius.domain.facts import Rules
from giftgenius.memory.journal import Journal
from giftgenius.memory.manager import Memory
from giftgenius.privacy.vault import Vault
from giftgenius.stores.archive import Archive
from giftgenius.stores.database import Database
from giftgenius.stores.profiles import user_namespace
from giftgenius.stores.saved_threads import SavedThreads
from giftgenius.stores.server_records import ServerRecords
from giftgenius.stores.short_term import ShortTerm
from giftgenius.stores.user_tables import UserTables

TABLES_WITH_AN_OWNER = (
    "journal",
    "journal_parts",
    "ledger",
    "ledger_approvals",
    "vault_keys",
    "vault_entries",
)
"""The journal, the till and the vault know what these rows mean. Any other table is taken as plain rows."""

SERVER_TABLES = ("thread", "runs", "crons")
"""Aegra's."""

_EVERYTHING = 1_000_000


@dataclass(frozen=True)
class Layers:
    db: Database
    store: BaseStore
    rules: Rules
    journal: Journal
    memory: Memory
    archive: Archive
    short_term: ShortTerm
    till: Till
    vault: Vault
    server_records: ServerRecords

    @cached_property
    def tables(self) -> UserTables:
        return UserTables(self.db)

    @cached_property
    def threads(self) -> SavedThreads:
        return SavedThreads(self.db)

    def refresh_cache(self, user_id: str) -> None:
        """Any search checks this process's index against Postgres. Other workers do so before their next."""
        self.memory.search(user_id, "", k=0)


def items_of(store: BaseStore, user_id: str) -> list[Item]:
    items = store.search(user_namespace(user_id), limit=_EVERYTHING)
    return sorted(items, key=lambda item: (item.namespace, item.key))
