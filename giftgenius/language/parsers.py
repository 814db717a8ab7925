"""Grammar: spaCy for English and Sudachi for Japanese, each loaded when first needed."""

import threading
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from giftgenius.domain.ports import Progress
from giftgenius.language.sudachi import SplitMode, morphemes
from giftgenius.stores.downloads import prepare_once, unpack_data

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc
    from sudachipy import Morpheme

_MODEL = "en_core_web_sm-3.8.0"
_ARCHIVE = f"spacy-model-{_MODEL}-pyhd8ed1ab_0.conda"
_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"

_PARSING = threading.Lock()
"""Parsing adds to the pipeline's vocabulary, which all of a process's installations share."""
_MOST_WORDS = 30_000
"""A pipeline keeps every word that it has met, so past this many it is loaded afresh."""


class Parsers:
    def __init__(self, cache: Path, progress: Progress) -> None:
        self._folder = cache / "models" / _MODEL
        self._progress = progress
        self._is_fetched = False

    def english(self, text: str) -> "Doc":
        """Tokens with their tags, lemmas, dependencies and named entities."""
        with _PARSING:
            if not self._is_fetched:
                prepare_once(self._folder, self._download)
                self._is_fetched = True
            if len(_pipeline(self._folder).vocab) > _MOST_WORDS:
                _pipeline.cache_clear()
            text = text.encode(errors="replace").decode()  # Lone surrogates are not UTF-8.
            return _pipeline(self._folder)(text)

    def japanese(self, text: str, mode: SplitMode = "C") -> "list[Morpheme]":
        """Mode "A" gives the shortest units, and "C" keeps compounds whole."""
        return morphemes(text, mode)

    def _download(self, folder: Path) -> None:
        self._progress("Downloading the English grammar model (first run only)")
        unpack_data("the English grammar model", _ARCHIVE, _SHA256, folder)


@cache
def _pipeline(folder: Path) -> "Language":
    import spacy

    return spacy.load(folder / "site-packages" / "en_core_web_sm" / _MODEL, exclude=["senter"])
