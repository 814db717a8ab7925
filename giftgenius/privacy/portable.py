"""Everything held about a user as JSON, and taking that into another installation."""

from typing import Any, Literal

from langgraph.store.base import PutOp
from pydantic import AwareDatetime, ConfigDict, Field, ValidationError

from giftgenius.domain.entry import Entry
from giftgenius.domain.errors import GiftGeniusError, InvalidInputError
from giftgenius.domain.ports import Clock
from giftgenius.domain.value import Value
from giftgenius.privacy import intake
from giftgenius.privacy.erasing import whole
from giftgenius.privacy.erasing.eraser import Eraser
from giftgenius.privacy.layers import SERVER_TABLES, TABLES_WITH_AN_OWNER, items_of
from giftgenius.privacy.scrubber import Scrubber
from giftgenius.stores.profiles import Profiles, user_namespace
from giftgenius.stores.saved_threads import SavedThread

FORMAT, VERSION = "giftgenius-export", 1

Json = dict[str, Any]


class Stored(Value):
    namespace: tuple[str, ...]
    """Below ("users", the user)."""
    key: str
    value: Json


class Export(Value):
    model_config = ConfigDict(hide_input_in_errors=True)

    format: Literal["giftgenius-export"]
    version: int
    user_id: str
    exported_at: AwareDatetime
    profile: tuple[Stored, ...]
    memory: tuple[Entry, ...]
    contact_details: list[Json]
    orders: list[Json]
    conversations: dict[str, SavedThread]
    tables: dict[str, list[Json]]
    server_records: dict[str, list[Json]] = Field(default_factory=dict)


class Portable:
    def __init__(self, eraser: Eraser, scrubber: Scrubber, clock: Clock) -> None:
        self._eraser, self._layers, self._scrubber, self._clock = eraser, eraser.layers, scrubber, clock

    def export(self, user_id: str) -> Json:
        """Waits for turns in flight, so that the parts agree with each other."""
        layers = self._layers
        with self._eraser.alone(user_id):
            tables = layers.tables.tables(but=TABLES_WITH_AN_OWNER)
            rows = {table.name: found for table in tables if (found := layers.tables.rows(user_id, table))}
            return Export(
                format="giftgenius-export",
                version=VERSION,
                user_id=user_id,
                exported_at=self._clock(),
                profile=tuple(
                    Stored(namespace=item.namespace[2:], key=item.key, value=item.value)
                    for item in items_of(layers.store, user_id)
                ),
                memory=tuple(layers.journal.all(user_id)),
                contact_details=layers.vault.export(user_id),
                orders=layers.till.export(user_id),
                conversations={each: layers.threads.read(each) for each in layers.threads.of(user_id)},
                tables={name: found for name, found in rows.items() if name not in SERVER_TABLES},
                server_records={name: found for name, found in rows.items() if name in SERVER_TABLES},
            ).model_dump(mode="json")

    def restore(self, data: Any) -> Export:
        """All or nothing: an erasure is listed first, and withdrawn only once everything is in."""
        export, layers, eraser = _checked(data), self._layers, self._eraser
        with eraser.alone(export.user_id):
            if whole.held(layers, export.user_id, [layers.store]):
                raise InvalidInputError("This user has data here already; erase it first, then import.")
            if layers.threads.any_taken(list(export.conversations)):
                raise InvalidInputError("A conversation in the export has an id that is taken here.")
            undo = eraser.jobs.file(export.user_id, None)
            try:
                self._write(export)
            except GiftGeniusError:
                eraser.carry_out(undo)
                raise
            except Exception as error:
                eraser.carry_out(undo)
                raise _damaged(type(error).__name__) from None
            eraser.jobs.withdraw(undo)
        return export

    def _write(self, export: Export) -> None:
        layers, user_id = self._layers, export.user_id

        def scrubbed(value: Any) -> Any:
            """A file can be edited, which makes it one more door."""
            return self._scrubber.scrub_value(user_id, value)

        layers.vault.restore(user_id, export.contact_details)
        layers.tables.restore(user_id, scrubbed(export.tables))
        root = user_namespace(user_id)
        layers.store.batch(
            [
                PutOp((*root, *item.namespace), item.key, scrubbed(item.value), index=False)
                for item in export.profile
            ]
        )
        Profiles(layers.store, layers.db.lock).load(user_id)
        layers.journal.write(user_id, scrubbed(export.memory))
        for thread_id, saved in export.conversations.items():
            layers.threads.replace(thread_id, _scrubbed_thread(saved, scrubbed))
        # Last, since undoing this would leave orders in the books that were never placed here.
        layers.till.restore(user_id, export.orders)


def _scrubbed_thread(saved: SavedThread, scrubbed: Any) -> SavedThread:
    """Versions are long numbers, which must not be taken for cards."""
    return saved.but(
        values=tuple(blob.but(value=scrubbed(blob.value)) for blob in saved.values),
        writes=tuple(w.but(value=scrubbed({w.channel: w.value})[w.channel]) for w in saved.writes),
    )


def _checked(data: Any) -> Export:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InvalidInputError("That is not a GiftGenius export; make one with `giftgenius export`.")
    if data.get("version") != VERSION:
        raise InvalidInputError(f"This GiftGenius reads exports of version {VERSION} only; upgrade it.")
    try:
        export = Export.model_validate(data)
        owners = {state.get("user_id") for saved in export.conversations.values() for state in saved.states()}
    except ValidationError as error:
        raise _damaged(".".join(map(str, error.errors()[0]["loc"][:3]))) from None
    except (KeyError, TypeError, AttributeError):
        raise _damaged("conversations") from None
    if owners - {None, intake.identifier(export.user_id, "user id")}:
        raise InvalidInputError("The export holds another user's conversation; leave its user_id as it was.")
    if export.tables.keys() & {*TABLES_WITH_AN_OWNER, *SERVER_TABLES}:
        raise _damaged("tables")
    return export


def _damaged(where: str) -> InvalidInputError:
    return InvalidInputError(f"The export is damaged ({where}), and nothing was imported; export it again.")
