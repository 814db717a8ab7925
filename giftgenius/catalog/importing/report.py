"""What an import did."""

from giftgenius.domain.value import Value


class SkippedRow(Value):
    line: int
    reason: str


class ImportReport(Value):
    format: str
    currency: str
    products: int
    variants: int
    skipped: list[SkippedRow]
    added: int
    changed: int
    unchanged: int
    removed: int
    embedded: int
    dry_run: bool
    notes: list[str]
