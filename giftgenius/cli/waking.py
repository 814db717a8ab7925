"""Waking on events, and the notices that it leaves."""

from typing import TYPE_CHECKING

import click

from giftgenius.cli import output
from giftgenius.cli.options import json_option, opened, user_option

if TYPE_CHECKING:
    from giftgenius.facade.waking import Woken


@click.command()
@json_option
def wake() -> None:
    """Notify users of near occasions, unfinished choices and conditions come true. Run it from cron."""
    woken = opened()._waking.wake()
    output.show(woken, _woken)
    click.get_current_context().exit(1 if woken.failed_users else 0)


def _woken(woken: "Woken") -> None:
    # Cron mails and logs this, so it names nobody's friends.
    rows = ([notice.user_id, notice.kind, notice.thread_id] for notice in woken.notices)
    output.table(["User", "Notice", "Conversation"], rows, empty="Nothing is due.")
    if woken.webhooks_sent or woken.webhooks_waiting:
        output.say(f"Webhooks: {woken.webhooks_sent} sent, {woken.webhooks_waiting} to try again next time.")
    if woken.failed_users:
        output.say(f"It failed for {woken.failed_users} of the users; run it again.", fg="red")


@click.command()
@user_option
@click.option("--read", "read_ids", metavar="NOTICE", multiple=True, help="Mark this notice as read first.")
@click.option("--upcoming", is_flag=True, help="List birthdays and anniversaries instead.")
@json_option
def inbox(user_id: str, read_ids: tuple[str, ...], upcoming: bool) -> None:
    """List a user's notices, newest first."""
    waking = opened()._waking
    for notice_id in read_ids:
        waking.mark_read(user_id, notice_id)
    if upcoming:
        output.show(
            waking.upcoming(user_id),
            lambda occasions: output.table(
                ["Day", "Days left", "Who", "What"],
                ([o.day, o.days_left, o.label, o.kind] for o in occasions),
                empty="No birthday or anniversary is known.",
            ),
        )
        return
    output.show(
        waking.inbox(user_id),
        lambda notices: output.table(
            ["", "When", "Notice", "Conversation", "Id"],
            (["" if n.read else "new", n.created_at.date(), n.text, n.thread_id, n.id] for n in notices),
            empty="No notices.",
        ),
    )


COMMANDS = (wake, inbox)
