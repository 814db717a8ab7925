"""Writing to the terminal. Text from users and shops is never read as markup or as control codes."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

import click

if TYPE_CHECKING:
    from giftgenius.facade.results import Turn

T = TypeVar("T")

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_ITEM = re.compile(r"^(\d+\.) (.+) — (\S+)$")


def progress(line: str) -> None:
    click.secho(f"{plain(line)}…", dim=True, err=True)


def plain(text: object) -> str:
    return _CONTROL.sub("", str(text))


def say(text: str, **style: Any) -> None:
    click.secho(plain(text), **style)


def show(result: T, for_people: Callable[[T], None]) -> None:
    """As JSON if the command was given --json."""
    if click.get_current_context().meta.get("json"):
        from pydantic_core import to_json

        click.echo(to_json(result, indent=2))
    else:
        for_people(result)


def fail(context: click.Context, sentence: str) -> NoReturn:
    if context.meta.get("json"):
        import json

        click.echo(json.dumps({"error": sentence}))
    click.secho(plain(sentence), fg="red", err=True)
    context.exit(1)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], *, empty: str) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    # Ids are copied from here, so a cell folds rather than being cut short.
    drawn = Table(*(Column(heading, overflow="fold") for heading in headings), box=None, pad_edge=False)
    for row in rows:
        drawn.add_row(*(Text(plain("" if cell is None else cell)) for cell in row))
    console = Console()
    console.width = console.width if console.is_terminal else 400
    console.print(drawn if drawn.row_count else Text(empty))


def reply(turn: "Turn") -> None:
    for line in plain(turn.reply).splitlines():
        if item := _ITEM.match(line):
            number, title, price = item.groups()
            click.echo(f"{number} {click.style(title, bold=True)} — {click.style(price, fg='green')}")
        else:
            click.secho(line, dim=line.startswith("   "))


def reply_and_thread(turn: "Turn") -> None:
    reply(turn)
    if not turn.erased:
        click.secho(f"\nGo on with: --thread {plain(turn.thread_id)}", dim=True)
