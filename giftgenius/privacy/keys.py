"""One key for each user, kept in the database under a master key that is kept outside it."""

import os
import secrets
import tempfile
from pathlib import Path

from filelock import FileLock

from giftgenius.domain.errors import InvalidInputError, UnavailableError
from giftgenius.privacy.cipher import Cipher
from giftgenius.stores.database import Database
from giftgenius.stores.vault import VaultRows, vault_rows

_SHORTEST_MASTER_KEY = 16


class Keys:
    """Nothing is cached: another process's erasure or rotation holds here at once.

    The host may give several master keys with commas between, and the file holds one a line, newest first.
    The database is under exactly one of them at any moment.
    """

    def __init__(self, db: Database, master_key: str | None, key_file: Path) -> None:
        self._db, self._file = db, key_file
        self._given = [_usable(key) for key in master_key.split(",")] if master_key else []

    def existing(self, rows: VaultRows, user_id: str) -> Cipher | None:
        """The user's cipher, good until the transaction of `rows` ends."""
        wrapped = rows.key(user_id)
        return None if wrapped is None else Cipher(self._unwrap(user_id, wrapped)[1])

    def ensure(self, rows: VaultRows, user_id: str) -> Cipher:
        if cipher := self.existing(rows, user_id):
            return cipher
        rows.lock_keys()
        if cipher := self.existing(rows, user_id):
            return cipher
        master = self._in_use(rows) or next(iter(self._masters()), None) or self._first_master()
        key = secrets.token_bytes(32)
        rows.add_key(user_id, Cipher(master.encode()).seal(key, user_id))
        return Cipher(key)

    def rotate(self, new_key: str | None = None) -> int:
        """Puts every user's key under a new master key, and returns how many there were.

        The file gains the new key before one transaction starts to use it, so a kill loses nothing.
        """
        with vault_rows(self._db) as rows:
            rows.lock_keys()
            old = self._in_use(rows)
            new = self._successor(old, new_key)
            if old is None:
                return 0
            before, after = Cipher(old.encode()), Cipher(new.encode())
            rewrapped = {
                user_id: after.seal(key, user_id)
                for user_id, wrapped in rows.keys().items()
                # A damaged key is left as it is: it must not hold everyone else under the old master.
                if (key := before.open(wrapped, user_id))
            }
            return rows.replace_keys(rewrapped)

    def check(self) -> str:
        """Says where the master key is, or raises if it does not open the vault. Creates nothing."""
        with vault_rows(self._db) as rows:
            self._in_use(rows)
        if self._given:
            return "given by the host"
        if not self._masters():
            return f"will be generated in {self._file} when first needed"
        if os.name == "posix" and self._file.stat().st_mode & 0o077:
            raise UnavailableError(f"Other accounts can use the master key; run chmod 600 {self._file}.")
        return f"kept in {self._file}"

    def _in_use(self, rows: VaultRows) -> str | None:
        """The master key that the database is under, or None if it holds no keys."""
        for user_id, wrapped in rows.keys(limit=1).items():
            return self._unwrap(user_id, wrapped)[0]
        return None

    def _unwrap(self, user_id: str, wrapped: bytes) -> tuple[str, bytes]:
        masters = self._masters()
        for master in masters:
            if key := Cipher(master.encode()).open(wrapped, user_id):
                return master, key
        if not masters:
            raise UnavailableError(
                f"The vault's master key is missing; put {self._file} back or set GIFTGENIUS_MASTER_KEY."
            )
        source = "GIFTGENIUS_MASTER_KEY" if self._given else self._file
        raise UnavailableError(
            f"The master key in {source} does not open this vault; give the key that it was written with."
        )

    def _successor(self, old: str | None, new_key: str | None) -> str:
        if not self._given:
            new = _usable(new_key) if new_key else secrets.token_urlsafe(32)
            with self._file_lock():
                # Older keys stay: backups need them, and so may another database that shares the file.
                self._save([new, *(key for key in self._masters() if key != new)])
            return new
        new = _usable(new_key) if new_key else self._given[0]
        if new == old and not new_key and len(self._given) == 1:
            raise InvalidInputError("Set GIFTGENIUS_MASTER_KEY to NEW,OLD on every worker, then rotate.")
        self._given = [new, *(key for key in self._given if key != new)]
        return new

    def _masters(self) -> list[str]:
        if self._given:
            return self._given
        try:
            lines = self._file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
        except FileNotFoundError:
            return []
        except OSError as error:
            raise self._out_of_reach(error) from error
        return [line.strip() for line in lines if line.strip()]

    def _first_master(self) -> str:
        with self._file_lock():
            if not self._masters():
                self._save([secrets.token_urlsafe(32)])
            return self._masters()[0]

    def _file_lock(self) -> FileLock:
        try:
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = Path(f"{self._file}.lock")
            lock.touch(mode=0o600)
        except OSError as error:
            raise self._out_of_reach(error) from error
        return FileLock(lock, mode=0o600)

    def _save(self, masters: list[str]) -> None:
        """Whole or not at all, and on the disk before anything is encrypted under it."""
        try:
            descriptor, draft = tempfile.mkstemp(dir=self._file.parent, prefix=self._file.name)
            with os.fdopen(descriptor, "w", encoding="utf-8") as file:
                file.write("".join(f"{master}\n" for master in masters))
                file.flush()
                os.fsync(descriptor)
            Path(draft).replace(self._file)
            if os.name == "posix":
                folder = os.open(self._file.parent, os.O_RDONLY)
                os.fsync(folder)
                os.close(folder)
        except OSError as error:
            raise self._out_of_reach(error) from error

    def _out_of_reach(self, error: OSError) -> UnavailableError:
        return UnavailableError(
            f"The key file {self._file} cannot be used ({error.strerror}); "
            "check its permissions or set GIFTGENIUS_MASTER_KEY."
        )


def _usable(master_key: str) -> str:
    master_key = master_key.strip()
    if len(master_key) < _SHORTEST_MASTER_KEY or "," in master_key or not master_key.isprintable():
        raise InvalidInputError(
            f"A master key is one line of at least {_SHORTEST_MASTER_KEY} characters without a comma; "
            "make one with `openssl rand -base64 32`."
        )
    return master_key
