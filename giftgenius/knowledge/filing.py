"""Putting documents on the shelf, inside one transaction."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.ports import Embedder, Progress
from giftgenius.knowledge.files import File
from giftgenius.knowledge.outline import sentences
from giftgenius.stores.knowledge import DocumentRow, PassageRow, Shelf

MAX_PASSAGES = 10_000


@dataclass
class Filing:
    shelf: Shelf
    embedder: Embedder
    progress: Progress

    def put(
        self, files: list[File], now: datetime, *, category: str | None, version: str | None, demo: bool
    ) -> dict[str, list[str]]:
        """Returns the names of those added, replaced and unchanged."""
        displaced = self.shelf.remove_demo()
        held = {document.name: document for document in self.shelf.documents()}
        names = [_name_for(file, held) for file in files]
        sizes = self.shelf.sizes() | {
            name: len(file.passages) for name, file in zip(names, files, strict=True)
        }
        if sum(sizes.values()) > MAX_PASSAGES:
            raise InvalidInputError(f"That would pass the limit of {MAX_PASSAGES:,} passages; add less.")
        reindexed = self.follow_embedder()
        outcome: dict[str, list[str]] = {"added": [], "replaced": [], "unchanged": []}
        for name, file in zip(names, files, strict=True):
            old = held.get(name)
            same = old if old and old.digest == file.digest else None
            # A category outlasts an edit. A version does not, as it would then name the wrong text.
            its_category = category or file.category or (old.category if old else None)
            its_version = version or file.version or (same.version if same else None)
            if same and (same.category, same.version) == (its_category, its_version):
                outcome["unchanged"].append(name)
                continue
            passages = self.shelf.passages(name) if same else self._embedded(name, file.passages)
            labels = (file.language, its_category, its_version)
            self.shelf.put(
                DocumentRow(name, file.title, file.path, *labels, demo, file.digest, now), passages
            )
            outcome["replaced" if old else "added"].append(name)
        if displaced or reindexed or outcome["added"] or outcome["replaced"]:
            self.shelf.publish(self.embedder.name)
        return outcome

    def follow_embedder(self) -> bool:
        """Embeds every passage again if the model has changed."""
        edition = self.shelf.edition()
        if not edition or edition.embedder == self.embedder.name:
            return False
        for document in self.shelf.documents():
            texts = [(passage.heading, passage.text) for passage in self.shelf.passages(document.name)]
            self.shelf.put(document, self._embedded(document.name, texts))
        return True

    def _embedded(self, name: str, passages: list[tuple[str, str]]) -> list[PassageRow]:
        self.progress(f"Indexing {name}")
        return [PassageRow(h, text, self.embedder.embed(_readings(h, text))) for h, text in passages]


def _readings(heading: str, text: str) -> list[str]:
    """A question may resemble the whole passage, its heading, or a single sentence."""
    return list(dict.fromkeys(filter(None, [f"{heading}\n{text}".strip(), heading, *sentences(text)[:12]])))


def _name_for(file: File, held: dict[str, DocumentRow]) -> str:
    """A file replaces the document from the same path, or of the same name and language."""
    for document in held.values():
        if document.path == file.path:
            return document.name
    if file.name in held and held[file.name].language != file.language:
        return f"{Path(file.path).parent.name}/{file.name}"
    return file.name
