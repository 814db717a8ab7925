"""A user's recipients and orders."""

import click

from giftgenius.cli import output
from giftgenius.cli.options import json_option, opened, user_option


@click.command()
@user_option
@json_option
def recipients(user_id: str) -> None:
    """List the people whom a user shops for."""
    output.show(
        opened().recipients(user_id),
        lambda people: output.table(
            ["Id", "Who", "Relation", "Likes", "Avoid", "Has", "Allergies", "Last used"],
            (
                [p.id, p.label, p.recipient_type]
                + [", ".join(words) for words in (p.interests, p.dislikes, p.owns, p.allergies)]
                + [str(p.last_used_at.date())]
                for p in people
            ),
            empty="Nobody yet.",
        ),
    )


@click.command()
@user_option
@json_option
def orders(user_id: str) -> None:
    """List a user's orders."""
    from giftgenius.language.voice import voice

    output.show(
        opened().orders(user_id),
        lambda placed: output.table(
            ["Order", "Placed", "Gift", "Total", "Status"],
            ([o.id, o.placed_at.date(), o.title, voice("en").money(o.total), o.status] for o in placed),
            empty="No orders yet.",
        ),
    )


COMMANDS = (recipients, orders)
