"""Reading a file or a folder of the shop's documents."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from giftgenius.catalog.importing.sources.encoding import open_text
from giftgenius.catalog.importing.text import clean
from giftgenius.domain.errors import InvalidInputError
from giftgenius.knowledge.outline import LONGEST_HEADING, Outline, language_of
from giftgenius.knowledge.pages import from_html, from_markdown
from giftgenius.knowledge.typed import from_pdf, from_text

MAX_FILES = 1_000
MAX_TEXT_MB = 2
MAX_PDF_MB = 50
_READERS = {".md": from_markdown, ".markdown": from_markdown, ".html": from_html, ".htm": from_html}
_READERS |= {".txt": from_text, ".text": from_text}
_KINDS = "Markdown, HTML, text or PDF"


@dataclass(frozen=True)
class File:
    name: str
    path: str
    title: str
    language: str
    category: str | None
    version: str | None
    passages: list[tuple[str, str]]

    @property
    def digest(self) -> str:
        return sha256(repr((self.title, self.passages)).encode()).hexdigest()


def read_documents(path: Path, encoding: str | None) -> tuple[list[File], list[str]]:
    """The documents, and the names of the folder's files of other kinds."""
    try:
        if path.is_file():
            return [_read(path, path.name, encoding)], []
        if not path.is_dir():
            raise InvalidInputError(f"There is no file or folder at {path}; check the path.")
        names = {file: file.relative_to(path).as_posix() for file in path.rglob("*") if file.is_file()}
        shown = sorted(file for file, name in names.items() if "/." not in f"/{name}")
        known = [file for file in shown if file.suffix.lower() in (*_READERS, ".pdf")]
        if not 0 < len(known) <= MAX_FILES:
            raise InvalidInputError(f"{path} has {len(known)} {_KINDS} files; give it 1 to {MAX_FILES:,}.")
        others = [clean(names[file]) for file in shown if file not in set(known)]
        return [_read(file, names[file], encoding) for file in known], others
    except OSError as error:
        raise InvalidInputError(f"{error.filename} cannot be read ({error.strerror}); check it.") from None


def _read(path: Path, name: str, encoding: str | None) -> File:
    outline = _outline(path, encoding)
    passages = outline.passages()
    if not passages:
        raise InvalidInputError(f"{name} has no text; fill it in or leave it out.")
    if path.stem.lower() in ("index", "readme") and "/" not in name:  # Only their folders tell these apart.
        name = f"{path.resolve().parent.name}/{name}"
    return File(
        name=clean(name),
        path=clean(str(path.resolve())),
        title=(outline.title() or clean(path.stem).replace("_", " "))[:LONGEST_HEADING],
        language=language_of("".join(text for _, text in passages)),
        category=outline.about.get("category"),
        version=outline.about.get("version"),
        passages=passages,
    )


def _outline(path: Path, encoding: str | None) -> Outline:
    suffix = path.suffix.lower()
    if suffix not in (*_READERS, ".pdf"):
        raise InvalidInputError(f"{path.name} is not {_KINDS}; save it as .md, .html, .txt or .pdf.")
    limit = MAX_PDF_MB if suffix == ".pdf" else MAX_TEXT_MB
    if path.stat().st_size > limit * 10**6:
        raise InvalidInputError(f"{path.name} is over the limit of {limit} MB; split it.")
    source = ""
    if suffix != ".pdf":
        with open_text(path, encoding) as text:
            source = text.read()
    try:
        return from_pdf(path) if suffix == ".pdf" else _READERS[suffix](clean(source) + "\n")
    except InvalidInputError as error:
        raise InvalidInputError(f"{path.name} cannot be added, because {error}.") from error
