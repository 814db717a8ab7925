"""The shop's own data: its catalog and its documents."""

from typing import TYPE_CHECKING

import click

from giftgenius.cli import output
from giftgenius.cli.options import json_option, opened

if TYPE_CHECKING:
    from giftgenius.catalog.shop import ImportReport
    from giftgenius.knowledge.library import KnowledgeReport

_encoding_option = click.option("--encoding", help="The file's encoding, such as cp1252, if it is not found.")


@click.group()
def catalog() -> None:
    """Import or list the shop's products."""


@catalog.command("import")
@click.argument("file")
@click.option("--currency", help="For prices that name none, such as EUR.")
@click.option("--replace", is_flag=True, help="Also remove the products that are not in the file.")
@click.option("--dry-run", is_flag=True, help="Report what would happen, and change nothing.")
@click.option(
    "--column", "columns", multiple=True, metavar="THEIRS=OURS", help="Map a column: Artikel=title."
)
@_encoding_option
@json_option
def import_file(
    file: str,
    currency: str | None,
    replace: bool,
    dry_run: bool,
    columns: tuple[str, ...],
    encoding: str | None,
) -> None:
    """Import a shop's export or a plain table, all or nothing."""
    if not all("=" in column for column in columns):
        raise click.BadParameter("write it as THEIRS=OURS, such as Artikel=title.", param_hint="--column")
    mapped = {column.rpartition("=")[0]: column.rpartition("=")[2] for column in columns}
    report = opened().catalog.import_file(
        file, currency=currency, replace=replace, dry_run=dry_run, columns=mapped or None, encoding=encoding
    )
    output.show(report, _imported)


def _imported(report: "ImportReport") -> None:
    verb = "Would import" if report.dry_run else "Imported"
    output.say(
        f"{verb} {report.products:,} products in {report.variants:,} variants"
        f" ({report.format}, {report.currency}):"
        f" {report.added:,} new, {report.changed:,} changed, {report.unchanged:,} unchanged,"
        f" {report.removed:,} removed."
    )
    for note in report.notes:
        output.say(note)
    for row in report.skipped:
        output.say(f"Skipped line {row.line}: {row.reason}", fg="yellow")


@catalog.command("list")
@json_option
def list_products() -> None:
    """List every product, purchasable or not."""
    from giftgenius.language.voice import voice

    output.show(
        opened().catalog.products(),
        lambda products: output.table(
            ["Id", "Title", "From", "Variants", "For sale"],
            (
                [p.id, p.title, voice("en").money(p.price), len(p.variants), "yes" if p.purchasable else "no"]
                for p in products
            ),
            empty="The catalog is empty.",
        ),
    )


@click.group()
def knowledge() -> None:
    """Manage the documents that answer questions about the shop."""


@knowledge.command()
@click.argument("path")
@click.option("--category", help="Such as returns or delivery.")
@click.option("--version", help="Shown with the source.")
@_encoding_option
@json_option
def add(path: str, category: str | None, version: str | None, encoding: str | None) -> None:
    """Index a file or a folder of Markdown, HTML, text or PDF."""
    output.show(opened().knowledge.add(path, category=category, version=version, encoding=encoding), _added)


def _added(report: "KnowledgeReport") -> None:
    output.say(
        f"Indexed {report.documents} documents in {report.passages} passages:"
        f" {report.added} new, {report.replaced} replaced, {report.unchanged} unchanged."
    )
    for skipped in report.skipped:
        output.say(f"Skipped {skipped}", fg="yellow")


@knowledge.command("list")
@json_option
def list_documents() -> None:
    """List the documents."""
    output.show(
        opened().knowledge.documents(),
        lambda documents: output.table(
            ["Name", "Title", "Category", "Version", "Passages"],
            ([d.name, d.title, d.category, d.version, d.passages] for d in documents),
            empty="No documents.",
        ),
    )


@knowledge.command()
@click.argument("name")
@json_option
def remove(name: str) -> None:
    """Remove a document, by the name that `list` shows."""
    opened().knowledge.remove(name)
    output.show({"removed": name}, lambda _: output.say(f"Removed {name}."))


COMMANDS = (catalog, knowledge)
