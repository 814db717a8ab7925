"""Contact details, encrypted, each behind a reference that only its owner can redeem."""

import json
import secrets
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from typing import Any

from pydantic import AwareDatetime, ConfigDict, Field, TypeAdapter, ValidationError

from giftgenius.domain.errors import InvalidInputError, NotFoundError, UnavailableError
from giftgenius.domain.order import Address
from giftgenius.domain.value import Value
from giftgenius.privacy.cipher import Cipher
from giftgenius.privacy.detect.scan import read_address
from giftgenius.privacy.keys import Keys
from giftgenius.privacy.references import REFERENCE, Kind
from giftgenius.stores.database import Database
from giftgenius.stores.vault import Entry, vault_rows

# Without vowels an id spells no word.
_LETTERS = "bcdfghjkmnpqrstvwxz"


class _Detail(Value):
    model_config = ConfigDict(hide_input_in_errors=True)

    kind: Kind
    value: str = Field(repr=False)
    address: Address | None = None

    def plain(self) -> bytes:
        return json.dumps(self.model_dump(include={"kind", "value", "address"})).encode()

    def identity(self) -> bytes:
        """An address is the same if its fields are, however it was laid out."""
        return json.dumps([self.kind, self.address.stored() if self.address else self.value]).encode()


class _Exported(_Detail):
    reference: str = Field(pattern=f"^{REFERENCE.pattern}$")
    created_at: AwareDatetime


class Vault:
    def __init__(self, db: Database, keys: Keys, clock: Callable[[], datetime]) -> None:
        self._db, self._keys, self._clock = db, keys, clock

    def put(self, user_id: str, kind: Kind, value: str) -> str:
        """The same value of one user gives the same reference, so a repeat is harmless."""
        address = read_address(value) if kind == "address" else None
        return self._put(user_id, _Detail(kind=kind, value=value, address=address))

    def put_address(self, user_id: str, address: Address, typed: str | None = None) -> str:
        """`typed` is what `reveal` gives back; without it, that is the fields on one line."""
        return self._put(user_id, _Detail(kind="address", value=typed or _one_line(address), address=address))

    def has(self, user_id: str, reference: str) -> bool:
        with vault_rows(self._db) as rows:
            return rows.sealed(user_id, reference) is not None

    def reveal(self, user_id: str, reference: str) -> str:
        return self._get(user_id, reference).value

    def address(self, user_id: str, reference: str) -> Address:
        address = self._get(user_id, reference).address
        if address is None:
            raise NotFoundError("That is not a postal address; give the address again.")
        return address

    def remove(self, user_id: str, references: Iterable[str]) -> int:
        with vault_rows(self._db) as rows:
            return rows.remove(user_id, list(references))

    def erase(self, user_id: str) -> int:
        """Deletes the user's key and entries, and counts the entries. Needs no master key."""
        with vault_rows(self._db) as rows:
            return rows.erase(user_id)

    def export(self, user_id: str) -> list[dict[str, Any]]:
        """Every entry in the clear, oldest first."""
        with vault_rows(self._db) as rows:
            cipher = self._keys.existing(rows, user_id)
            if cipher is None:
                return []
            return [
                {"reference": entry.reference, "created_at": entry.created_at.isoformat()}
                | _open(cipher, entry.reference, entry.sealed).stored()
                for entry in rows.entries(user_id)
            ]

    def restore(self, user_id: str, data: Iterable[Mapping[str, Any]]) -> None:
        """Takes an export back under the same references. Those already here are kept."""
        try:
            details = TypeAdapter(list[_Exported]).validate_python(data)
        except ValidationError:
            raise InvalidInputError("The vault part of this export is damaged; export it again.") from None
        if not details:
            return
        with vault_rows(self._db) as rows:
            cipher = self._keys.ensure(rows, user_id)
            for detail in details:
                rows.add(user_id, _seal(cipher, detail.reference, detail, detail.created_at))

    def _put(self, user_id: str, detail: _Detail) -> str:
        with vault_rows(self._db) as rows:
            cipher = self._keys.ensure(rows, user_id)
            rows.lock_entries(user_id)
            if known := rows.reference(user_id, cipher.digest(detail.identity())):
                return known
            while True:
                reference = f"[{detail.kind}#{''.join(secrets.choice(_LETTERS) for _ in range(6))}]"
                if rows.add(user_id, _seal(cipher, reference, detail, self._clock())):
                    return reference

    def _get(self, user_id: str, reference: str) -> _Detail:
        with vault_rows(self._db) as rows:
            cipher = self._keys.existing(rows, user_id)
            sealed = rows.sealed(user_id, reference) if REFERENCE.fullmatch(reference) else None
        if cipher is None or sealed is None:
            raise NotFoundError("That contact detail is not in the vault; give it again.")
        return _open(cipher, reference, sealed)


def _seal(cipher: Cipher, reference: str, detail: _Detail, at: datetime) -> Entry:
    return Entry(reference, cipher.digest(detail.identity()), cipher.seal(detail.plain(), reference), at)


def _open(cipher: Cipher, reference: str, sealed: bytes) -> _Detail:
    plain = cipher.open(sealed, reference)
    if plain is None:
        raise UnavailableError(f"The vault's entry {reference} is damaged; restore it from a backup.")
    return _Detail(**json.loads(plain))


def _one_line(address: Address) -> str:
    return ", ".join(part for part in address.model_dump().values() if part)
