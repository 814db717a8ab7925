"""Handing over, moving and erasing a user's data, and the keys that protect it."""

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from giftgenius.cli import output
from giftgenius.cli.options import json_option, opened, user_option
from giftgenius.domain.errors import InvalidInputError

if TYPE_CHECKING:
    from giftgenius.privacy.erasing.report import Erasure

_LARGEST_EXPORT = 1024**3


@click.command()
@user_option
@click.option(
    "--output", "-o", "path", type=click.Path(dir_okay=False, path_type=Path), help="A file to write."
)
@json_option
def export(user_id: str, path: Path | None) -> None:
    """Write everything held about a user as JSON, contact details included."""
    content = json.dumps(opened().export(user_id), ensure_ascii=path is None, indent=1)
    if path is None:
        click.echo(content)
        return
    with open(path, "w", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(content)
    output.show({"path": str(path)}, lambda _: output.say(f"Wrote {path}."))


@click.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--user", "user_id", help="Refuse the file unless it is this user's.")
@json_option
def import_(file: BinaryIO, user_id: str | None) -> None:
    """Take in a user's export. FILE may be - for standard input."""
    content = file.read(_LARGEST_EXPORT + 1)
    if len(content) > _LARGEST_EXPORT:
        raise InvalidInputError("The file is over 1 GiB; move it with a backup of the installation instead.")
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        raise InvalidInputError("The file is not JSON, or was cut short; export it again.") from None
    if user_id and isinstance(data, dict) and data.get("user_id", user_id) != user_id:
        raise InvalidInputError("The export is another user's; leave out --user to import it as theirs.")
    output.show({"user_id": opened().restore(data)}, lambda done: output.say(f"Imported {done['user_id']}."))


@click.command()
@click.option("--user", "user_id", required=True, help="Whose it is.")
@json_option
def erase(user_id: str) -> None:
    """Erase everything held about a user, for good. Orders are kept, tied to nobody."""
    show_erasure(opened().erase(user_id))


def show_erasure(report: "Erasure") -> None:
    """Exits with 1 if anything is left."""

    def for_people(_: object) -> None:
        output.table(["Place", "Removed"], report.removed.items(), empty="Nothing was held.")
        if report.orders_kept:
            output.say(f"Orders kept, tied to nobody: {report.orders_kept}")
        left = ", ".join(report.leftovers)
        output.say(f"Something is left in: {left}." if left else "A search afterwards found nothing left.")

    output.show(report, for_people)
    if report.leftovers:
        click.get_current_context().exit(1)


@click.group()
def keys() -> None:
    """The master key of the vault."""


@keys.command()
@json_option
def rotate() -> None:
    """Put every user's key under a new master key."""
    output.show(
        {"users": opened()._parts.keys.rotate()},
        lambda done: output.say(f"Users whose key is now under the new master key: {done['users']}"),
    )


@click.group()
def privacy() -> None:
    """Checks for a privacy officer."""


@privacy.command()
@click.argument("text")
@json_option
def search(text: str) -> None:
    """List the tables, Redis keys and files in which TEXT can be read."""
    output.show(
        opened()._privacy.search(text),
        lambda places: output.table(["Found in"], ([place] for place in places), empty="Found nowhere."),
    )


COMMANDS = (export, import_, erase, keys, privacy)
