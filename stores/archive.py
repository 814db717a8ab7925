"""Cold storage: a private folder, or an S3 bucket."""

import gzip
import json
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from hashlib import sha256
from pathlib import Path
from typing import Any

from giftgenius.domain.errors import InvalidInputError, UnavailableError

_FORMAT = 1


class Archive:
    """Named lists of JSON records for each user. `prefix` keeps agents that share the place apart.

    S3 takes its keys, region and endpoint from the usual AWS_* variables.
    """

    def __init__(self, url_or_folder: str | Path, prefix: str = "default") -> None:
        self._prefix = prefix
        place = str(url_or_folder)
        if "://" in place and not place.startswith("s3://"):
            raise InvalidInputError("The archive should be a folder, or a URL like s3://bucket/path.")
        self._objects = _Bucket(place) if "://" in place else _Folder(Path(place).expanduser())

    def put(self, user_id: str, name: str, records: list[dict[str, Any]]) -> None:
        """All or nothing, and durable once it returns."""
        content = json.dumps({"format": _FORMAT, "records": records}, ensure_ascii=False)
        with self._objects.explained():
            self._objects.put(self._key(user_id, name), gzip.compress(content.encode()))

    def get(self, user_id: str, name: str) -> list[dict[str, Any]] | None:
        with self._objects.explained():
            try:
                packed = self._objects.get(self._key(user_id, name))
            except FileNotFoundError:
                return None
        try:
            content = json.loads(gzip.decompress(packed))
        except (OSError, EOFError, ValueError, zlib.error) as error:
            raise UnavailableError(f"The archive's {name} is damaged; restore it from a backup.") from error
        if content["format"] != _FORMAT:
            raise UnavailableError("The archive was written by a newer GiftGenius; upgrade this one.")
        records: list[dict[str, Any]] = content["records"]
        return records

    def delete(self, user_id: str, name: str) -> None:
        with self._objects.explained():
            self._objects.delete(self._key(user_id, name))

    def keys(self, user_id: str) -> list[str]:
        """Everything stored for the user, whole or not."""
        with self._objects.explained():
            return self._objects.under(self._folder(user_id))

    def erase(self, user_id: str) -> None:
        with self._objects.explained():
            self._objects.clear(self._folder(user_id))

    def _folder(self, user_id: str) -> str:
        return f"{self._prefix}/{sha256(f'{self._prefix}/{user_id}'.encode()).hexdigest()[:32]}"

    def _key(self, user_id: str, name: str) -> str:
        return f"{self._folder(user_id)}/{name}.json.gz"


class _Folder:
    """Not obstore's local store, whose listing hides the half-written files that an erasure must find."""

    def __init__(self, root: Path) -> None:
        self._root = root

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise UnavailableError(f"The archive {self._root} cannot be used ({error.strerror}).") from error

    def put(self, key: str, content: bytes) -> None:
        for folder in reversed(Path(key).parents):
            (self._root / folder).mkdir(mode=0o700, parents=True, exist_ok=True)
        draft = self._root / f"{key}.draft"
        draft.touch(mode=0o600)
        draft.write_bytes(content)
        _flush(draft)
        draft.replace(self._root / key)
        _flush(draft.parent)

    def get(self, key: str) -> bytes:
        return (self._root / key).read_bytes()

    def delete(self, key: str) -> None:
        for name in (key, f"{key}.draft"):
            (self._root / name).unlink(missing_ok=True)

    def under(self, folder: str) -> list[str]:
        return sorted(f"{folder}/{path.name}" for path in (self._root / folder).glob("*"))

    def clear(self, folder: str) -> None:
        with suppress(FileNotFoundError):
            shutil.rmtree(self._root / folder)


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


class _Bucket:
    def __init__(self, url: str) -> None:
        from obstore.store import S3Store

        with self.explained():
            self._store = S3Store.from_url(
                url, retry_config={"max_retries": 3, "retry_timeout": timedelta(seconds=20)}
            )

    @contextmanager
    def explained(self) -> Iterator[None]:
        from obstore.exceptions import BaseError

        try:
            yield
        except (BaseError, OSError) as error:
            cause = str(error).partition("\n")[0][:200]
            raise UnavailableError(f"The archive's bucket cannot be used ({cause}); check it.") from error

    def put(self, key: str, content: bytes) -> None:
        self._store.put(key, content, use_multipart=False)

    def get(self, key: str) -> bytes:
        return bytes(self._store.get(key).bytes())

    def delete(self, key: str) -> None:
        self._store.delete(key)

    def under(self, folder: str) -> list[str]:
        return sorted(found["path"] for found in self._store.list(folder).collect())

    def clear(self, folder: str) -> None:
        if keys := self.under(folder):
            self._store.delete(keys)
