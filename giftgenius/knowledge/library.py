"""The shop's documents, as `app.knowledge`."""

from datetime import datetime
from importlib.resources import as_file, files
from os import PathLike
from pathlib import Path

from giftgenius.catalog.importing.text import clean
from giftgenius.domain.errors import NotFoundError
from giftgenius.domain.passage import Passage
from giftgenius.domain.ports import Clock, Embedder, Progress
from giftgenius.domain.value import Value
from giftgenius.knowledge.files import read_documents
from giftgenius.knowledge.filing import Filing
from giftgenius.knowledge.ranking import Ranking
from giftgenius.stores.database import Database
from giftgenius.stores.knowledge import Edition, KnowledgeStore


class Document(Value):
    name: str
    title: str
    language: str
    category: str | None
    version: str | None
    passages: int
    demo: bool
    added_at: datetime


class KnowledgeReport(Value):
    documents: int
    passages: int
    added: list[str]
    replaced: list[str]
    unchanged: list[str]
    skipped: list[str]
    """Files in the folder that are not documents."""


class Knowledge:
    def __init__(self, db: Database, embedder: Embedder, clock: Clock, progress: Progress) -> None:
        self._store = KnowledgeStore(db)
        self._embedder, self._clock, self._progress = embedder, clock, progress
        self._loaded: tuple[Edition | None, Ranking] | None = None

    def add(
        self,
        path: str | PathLike[str],
        *,
        category: str | None = None,
        version: str | None = None,
        encoding: str | None = None,
    ) -> KnowledgeReport:
        """Indexes a file or a folder, all or nothing. The first call displaces the demo shop's documents."""
        found, skipped = read_documents(Path(path).expanduser(), encoding)
        with self._store.writing() as shelf:
            outcome = Filing(shelf, self._embedder, self._progress).put(
                found, self._clock(), category=_label(category), version=_label(version), demo=False
            )
        passages = sum(len(file.passages) for file in found)
        return KnowledgeReport(documents=len(found), passages=passages, skipped=skipped, **outcome)

    def documents(self) -> list[Document]:
        self._ensure_demo()
        with self._store.reading() as shelf:
            sizes = shelf.sizes()
            return [Document.model_validate(vars(d) | {"passages": sizes[d.name]}) for d in shelf.documents()]

    def remove(self, name: str) -> None:
        with self._store.writing() as shelf:
            edition = shelf.edition()
            if not edition or not shelf.remove(clean(name)):
                raise NotFoundError(f"No document is named {name!r}; list the documents to see their names.")
            shelf.publish(edition.embedder)

    def search(
        self, question: str, *, language: str = "en", category: str | None = None, k: int = 3
    ) -> list[Passage]:
        """The passages that answer the question, best first. Empty when the documents do not say."""
        return self._ranking().search(clean(question), language, _label(category))[: max(k, 0)]

    def _ranking(self) -> Ranking:
        """Shop documents are small, so each process keeps them in memory until they change."""
        self._ensure_demo()
        loaded, edition = self._loaded, self._store.edition()
        if loaded and loaded[0] == edition:
            return loaded[1]
        stale = edition is not None and edition.embedder != self._embedder.name
        with self._store.writing() if stale else self._store.reading() as shelf:
            if stale and Filing(shelf, self._embedder, self._progress).follow_embedder():
                shelf.publish(self._embedder.name)
            contents = [(d, passage) for d in shelf.documents() for passage in shelf.passages(d.name)]
            self._loaded = loaded = (shelf.edition(), Ranking(contents, self._embedder))
        return loaded[1]

    def _ensure_demo(self) -> None:
        """Loads the demo shop's documents, unless the shop has had documents or a catalog of its own."""
        if self._loaded or self._store.edition():
            return
        with self._store.writing() as shelf, as_file(files("giftgenius.demo") / "policies") as folder:
            if not shelf.edition():
                self._progress("Reading the demo shop's policies")
                Filing(shelf, self._embedder, lambda _: None).put(
                    read_documents(folder, None)[0], self._clock(), category=None, version=None, demo=True
                )

    def _drop_demo(self) -> None:
        """The demo's return policy must not be quoted for another shop's products."""
        with self._store.writing() as shelf:
            edition = shelf.edition()
            if shelf.remove_demo() or not edition:
                shelf.publish(edition.embedder if edition else self._embedder.name)


def _label(text: str | None) -> str | None:
    return None if text is None else clean(str(text)) or None
