"""A conversation's checkpoints: history, rewind and fork."""

import click

from giftgenius.cli import output
from giftgenius.cli.options import json_option, opened, thread_argument, user_option


@click.command()
@thread_argument
@user_option
@json_option
def history(thread_id: str | None, user_id: str) -> None:
    """List a conversation's checkpoints, newest first."""
    app = opened()
    thread_id = app._conversations.owned(thread_id, user_id).thread_id
    output.show(
        app.history(thread_id, user_id=user_id),
        lambda checkpoints: output.table(
            ["Checkpoint", "When", "After", "Milestone"],
            ([c.id, f"{c.created_at:%Y-%m-%d %H:%M:%S}", c.node, c.milestone] for c in checkpoints),
            empty="No checkpoints.",
        ),
    )


COMMANDS = (history,)
