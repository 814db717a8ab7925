"""What a chat model is sent, and what it has cost."""

from typing import TYPE_CHECKING, Any

import click

from giftgenius.cli import output
from giftgenius.cli.options import json_option, opened, thread_argument, user_option

if TYPE_CHECKING:
    from giftgenius.llm.context import Prompt
    from giftgenius.llm.usage import Usage, UsageReport

_WIDTH = 70


@click.command()
@thread_argument
@user_option
@click.option("--message", default="", help="The next message, which decides what is recalled.")
@click.option(
    "--task", type=click.Choice(["answer", "read", "opening", "card"]), default="answer", show_default=True
)
@click.option("--full", is_flag=True, help="Print the messages as they would be sent.")
@json_option
def prompt(thread_id: str | None, user_id: str, message: str, task: Any, full: bool) -> None:
    """Show what goes into the next prompt, what is left out and why. No model is called."""
    compiled = opened()._prompts.next(user_id, thread_id, text=message, task=task)
    output.show(compiled, _messages if full else _pieces)


@click.command()
@thread_argument
@click.option("--user", "user_id", help="Only this user's, by conversation.")
@json_option
def usage(thread_id: str | None, user_id: str | None) -> None:
    """Show the model's tokens and cost: by user, by a user's conversation, or by a conversation's turn."""
    from giftgenius.privacy import intake

    user_id = user_id and intake.identifier(user_id, "user id")
    thread_id = thread_id and intake.identifier(thread_id, "thread id")
    by = "Turn" if thread_id else "Conversation" if user_id else "User"
    output.show(opened()._services.meter.report(user_id, thread_id), lambda report: _usage(report, by))


def _pieces(compiled: "Prompt") -> None:
    rows = [
        [
            "in" if p.included else "out",
            p.section,
            p.tokens,
            p.why,
            text[:_WIDTH] + "…" * (len(text) > _WIDTH),
        ]
        for p in compiled.pieces
        for text in [" ".join(p.text.split())]
    ]
    output.table(["", "Section", "Tokens", "Why", "Text"], rows, empty="")
    left_out = sum(not piece.included for piece in compiled.pieces)
    output.say(f"\nAbout {compiled.tokens:,} of {compiled.budget:,} tokens. Pieces left out: {left_out}.")


def _messages(compiled: "Prompt") -> None:
    for message in compiled.messages:
        output.say(f"[{message['role']}]", bold=True)
        output.say(f"{message['content']}\n")


def _usage(report: "UsageReport", by: str) -> None:
    def row(name: object, used: "Usage") -> list[object]:
        counts = [
            f"{'~' * used.estimated}{n:,}"
            for n in (used.input_tokens, used.cached_tokens, used.output_tokens)
        ]
        return [name, used.calls, *counts, "no prices set" if used.cost is None else f"{used.cost:.6f}"]

    rows = [row(used.turn or used.thread_id or used.user_id, used) for used in report.rows]
    headings = [by, "Calls", "Input", "Of it cached", "Output", "Cost"]
    output.table(headings, rows and [*rows, row("Total", report.total)], empty="No model has been called.")


COMMANDS = (prompt, usage)
