"""What is remembered: looking at it, and putting it right."""

from typing import TYPE_CHECKING

import click

from giftgenius.cli import output
from giftgenius.cli.options import json_option, opened, user_option
from giftgenius.cli.privacy import show_erasure

if TYPE_CHECKING:
    from giftgenius.facade.results import Remembered
    from giftgenius.memory.metrics import MemoryReport


@click.group()
def memory() -> None:
    """Look at, correct or forget what is remembered."""


@memory.command()
@click.argument("recipient_id", metavar="[RECIPIENT]", required=False)
@click.option("--past", is_flag=True, help="Also the versions that later ones replaced.")
@user_option
@json_option
def facts(recipient_id: str | None, past: bool, user_id: str) -> None:
    """List facts with their dates, and the words that they came from."""
    output.show(opened()._people.facts(user_id, recipient_id, past=past), _facts)


@memory.command()
@click.argument("query")
@click.option("-k", default=5, show_default=True, help="How many to show.")
@user_option
@json_option
def search(query: str, k: int, user_id: str) -> None:
    """Search messages, facts and episodes, best first."""
    output.show(
        opened().memory.search(user_id, query, k=k),
        lambda found: output.table(
            ["When", "Kind", "Text"], ([f.at.date(), f.kind, f.text] for f in found), empty="Nothing found."
        ),
    )


@memory.command()
@click.argument("fact_id", metavar="FACT")
@click.argument("value")
@user_option
@json_option
def correct(fact_id: str, value: str, user_id: str) -> None:
    """Give a fact a new value."""
    output.show(opened()._people.correct(user_id, fact_id, value), _facts)


@memory.command()
@click.argument("recipient_id", metavar="RECIPIENT")
@click.argument("name")
@user_option
@json_option
def rename(recipient_id: str, name: str, user_id: str) -> None:
    """Give a recipient a name."""
    opened()._people.rename(user_id, recipient_id, name)
    output.show({"id": recipient_id}, lambda _: output.say("Renamed."))


@memory.command()
@click.argument("keep_id", metavar="KEEP")
@click.argument("other_id", metavar="OTHER")
@user_option
@json_option
def merge(keep_id: str, other_id: str, user_id: str) -> None:
    """Make two recipients one."""
    opened()._people.merge(user_id, keep_id, other_id)
    output.show({"id": keep_id}, lambda _: output.say("Merged."))


@memory.command()
@click.argument("id")
@user_option
@json_option
def forget(id: str, user_id: str) -> None:
    """Erase one recipient or one fact from every layer."""
    app = opened()
    erasure = app.forget(user_id, fact_id=id) if ":" in id else app.forget(user_id, recipient_id=id)
    output.show(erasure, show_erasure)


@memory.command()
@user_option
@json_option
def agreements(user_id: str) -> None:
    """List the rules that hold for every gift."""
    from giftgenius.language.voice import voice

    output.show(
        opened()._people.agreements(user_id),
        lambda agreed: output.say(voice("en").say("agreements", agreements=agreed)),
    )


@memory.command()
@click.option("--user", "user_id", help="One user's, instead of everybody's.")
@json_option
def metrics(user_id: str | None) -> None:
    """Show how well memory serves shoppers."""
    output.show(opened()._services.metrics.report(user_id), _metrics)


def _facts(remembered: "list[Remembered]") -> None:
    output.table(
        ["Id", "Kind", "Value", "From", "Until", "Said"],
        (
            [f.id, f.kind, f.value, *(at and at.date() for at in (f.valid_from, f.valid_to)), f.quote]
            for f in remembered
        ),
        empty="No facts yet.",
    )


def _metrics(report: "MemoryReport") -> None:
    meanings = {
        "facts_repeated": "Stated facts that were known already",
        "questions_repeated": "Questions that had been answered before",
        "recalled_used": "Recalled facts that shaped a reply",
        "contradictions": "Stated facts that contradicted a known one",
    }
    rows = (
        [meaning, getattr(report, name), "" if (rate := report.rates[name]) is None else f"{rate:.1%}"]
        for name, meaning in meanings.items()
    )
    output.table([f"Over {report.turns:,} turns", "Count", "Share"], rows, empty="")


COMMANDS = (memory,)
