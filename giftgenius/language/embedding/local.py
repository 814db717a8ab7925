"""Embeddings by a sentence-transformers model on this machine."""

import hashlib
import os
import shutil
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import numpy as np

from giftgenius.domain.ports import Progress, Vectors
from giftgenius.language.embedding import source
from giftgenius.language.embedding.encoder import Encoder
from giftgenius.stores.downloads import prepare_once

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_FORMAT = 2  # Raise it when the conversion changes, and every cache converts again.
_LONGEST_REMEMBERED = 200
_MOST_THREADS = 8

_encoder_in = lru_cache(maxsize=2)(Encoder)  # A process that connects twice holds one copy of the model.


class LocalEmbedder:
    """`model` is a name on Hugging Face, or a folder. It is fetched and converted when first needed."""

    def __init__(self, cache: Path, progress: Progress, model: str = DEFAULT_MODEL) -> None:
        self._cache = cache
        self._progress = progress
        self._model = model
        self._loading = threading.Lock()
        self._encoder: Encoder | None = None
        self._encode_short = lru_cache(maxsize=2048)(self._encode_afresh)

    @property
    def name(self) -> str:
        return self._model

    def embed(self, texts: Sequence[str]) -> Vectors:
        vectors = np.empty((len(texts), self.encoder().width), np.float32)
        threads = max(1, min(len(texts), os.cpu_count() or 1, _MOST_THREADS))

        def fill(first: int) -> None:
            for row in range(first, len(texts), threads):
                vectors[row] = self._encode(texts[row])

        if threads == 1:
            fill(0)
        else:
            with ThreadPoolExecutor(threads) as pool:
                list(pool.map(fill, range(threads)))
        return vectors

    def anticipate(self, texts: Sequence[str]) -> None:
        def remember() -> None:
            for text in texts:
                if len(text) <= _LONGEST_REMEMBERED:
                    self._encode_short(text)

        if self._encoder:  # Loading may download and may fail, which is for a caller who waits.
            threading.Thread(target=remember, name="giftgenius-embedding").start()

    def _encode(self, text: str) -> Vectors:
        return self._encode_short(text) if len(text) <= _LONGEST_REMEMBERED else self._encode_afresh(text)

    def _encode_afresh(self, text: str) -> Vectors:
        return self.encoder().encode(text)

    def encoder(self) -> Encoder:
        with self._loading:
            if self._encoder is None:
                self._encoder = _encoder_in(self.folder())
            return self._encoder

    def folder(self) -> Path:
        """Of the converted model."""
        weights = Path(self._model) / source.WEIGHTS
        identity = f"{weights.resolve()} {weights.stat().st_mtime_ns}" if weights.exists() else self._model
        digest = hashlib.sha256(os.fsencode(f"{_FORMAT} {identity}")).hexdigest()[:12]
        folder = self._cache / "models" / f"{Path(self._model).name[:60]}-{digest}"
        return prepare_once(folder, self._convert)

    def _convert(self, folder: Path) -> None:
        from giftgenius.language.embedding.conversion import convert

        if Path(self._model).is_dir():
            convert(self._model, Path(self._model), folder)
            return
        self._progress(f"Downloading the embedding model {self._model} (first run only)")
        published = folder / "published"
        source.download(self._model, published)
        self._progress("Preparing the embedding model")
        convert(self._model, published, folder)
        shutil.rmtree(published)
