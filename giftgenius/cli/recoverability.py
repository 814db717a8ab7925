"""Proving that conversations survive, with the user's own model."""

from typing import TYPE_CHECKING

import click

from giftgenius.cli import output
from giftgenius.cli.options import json_option

if TYPE_CHECKING:
    from giftgenius.recoverability.trial import Report

_MEANINGS = {
    "goal": "Knows its goal and what is done",
    "decisions": "Knows its decisions and their conditions",
    "agreements": "Keeps its standing agreements",
    "old_and_present": "Tells old facts from present ones",
    "runtimes": "Acts the same embedded and served",
}


@click.command()
@click.option("--cases", type=click.IntRange(1), default=60, show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--other-model", help="The model to wake with, at the same URL. By default, the same one.")
@json_option
def recoverability(cases: int, seed: int, other_model: str | None) -> None:
    """Kill conversations at every step, and check what the agent knows on waking.

    It uses servers and a shop of its own. With a model set, each case makes about fifty calls to it.
    """
    from giftgenius.recoverability.trial import run

    report = run(cases, seed, other_model, output.progress)
    output.show(report, _report)
    click.get_current_context().exit(bool(report.failures))


def _report(report: "Report") -> None:
    rows = ([_MEANINGS[name], f"{passed} of {report.cases}"] for name, passed in report.passed.items())
    output.table([f"Stopped at {report.stops} different steps", "Passed"], rows, empty="")
    for verdict in report.failures:
        place = f"in the {verdict.case.stop_in} turn after {verdict.stopped_after}"
        output.say(f"Case {verdict.case.number}, stopped {place}, failed: {', '.join(verdict.failed)}")
    if report.failures:
        output.say("--json shows what was said in each.", dim=True)


COMMANDS = (recoverability,)
