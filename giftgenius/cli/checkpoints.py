"""A conversation's checkpoints: history, rewind, fork, adopt, diff and audit."""

import json
from datetime import datetime
from typing import TYPE_CHECKING

import click

from giftgenius.cli import output
from giftgenius.cli.options import json_option, opened, thread_argument, user_option
from giftgenius.domain.errors import NotFoundError

if TYPE_CHECKING:
    from giftgenius.facade.auditing import Audit

_thread = click.argument("thread_id", metavar="THREAD")
_checkpoint = click.argument("checkpoint_id", metavar="CHECKPOINT")


@click.command()
@thread_argument
@user_option
@click.option("--all", "everywhere", is_flag=True, help="Look in all of the user's conversations.")
@click.option("--run", "run_id", help="Only this run's, in whichever conversation.")
@click.option("--milestones", is_flag=True, help="Only milestones.")
@click.option("--limit", type=click.IntRange(1), help="At most this many.")
@click.option("--before", metavar="CHECKPOINT", help="Only older ones, for paging.")
@json_option
def history(
    thread_id: str | None,
    user_id: str,
    everywhere: bool,
    run_id: str | None,
    milestones: bool,
    limit: int | None,
    before: str | None,
) -> None:
    """List a conversation's checkpoints, newest first. By default, the latest conversation's."""
    app = opened()
    if not (everywhere or run_id):
        thread_id = app._conversations.owned(thread_id, user_id).thread_id
    output.show(
        app._timeline.find(
            user_id, thread_id=thread_id, run_id=run_id, milestones=milestones, limit=limit, before=before
        ),
        lambda checkpoints: output.table(
            ["Checkpoint", "When", "After", "Milestone", "Version", "Run", "Conversation"],
            (
                [c.id, _time(c.created_at), c.node, c.milestone, c.agent_version, c.run_id, c.thread_id]
                for c in checkpoints
            ),
            empty="No checkpoints.",
        ),
    )


@click.command()
@_thread
@_checkpoint
@user_option
@json_option
def rewind(thread_id: str, checkpoint_id: str, user_id: str) -> None:
    """Go back to a checkpoint or a milestone. Later tastes are withdrawn; allergies and orders stay."""
    output.show(opened().rewind(thread_id, checkpoint_id, user_id=user_id), output.reply_and_thread)


@click.command()
@_thread
@_checkpoint
@user_option
@json_option
def fork(thread_id: str, checkpoint_id: str, user_id: str) -> None:
    """Branch a new conversation from a checkpoint or a milestone."""
    output.show(opened().fork(thread_id, checkpoint_id, user_id=user_id), output.reply_and_thread)


@click.command()
@_thread
@user_option
@json_option
def adopt(thread_id: str, user_id: str) -> None:
    """Make what a fork has learnt real."""
    output.show(opened().adopt(thread_id, user_id=user_id), output.reply_and_thread)


@click.command()
@_thread
@click.argument("before")
@click.argument("after")
@user_option
@json_option
def diff(thread_id: str, before: str, after: str, user_id: str) -> None:
    """Show what differs between two checkpoints or milestones."""
    output.show(
        opened()._timeline.diff(thread_id, before, after, user_id),
        lambda difference: output.table(
            ["What", "Before", "After"],
            ([c.field, _cell(c.before), _cell(c.after)] for c in difference.changes),
            empty="Nothing differs.",
        ),
    )


def _time(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M:%S}"


def _cell(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return json.dumps(value) if isinstance(value, dict | bool) else str(value or "")


@click.command()
@click.argument("order_id", metavar="[ORDER]", required=False)
@user_option
@json_option
def audit(order_id: str | None, user_id: str) -> None:
    """Tell everything that led to an order. By default, the latest."""
    app = opened()
    if not (order_id := order_id or next((order.id for order in app.orders(user_id)), None)):
        raise NotFoundError("This user has no order yet; check --user.")
    output.show(app._timeline.audit(order_id, user_id), _audited)


def _audited(audit: "Audit") -> None:
    from giftgenius.language.voice import voice

    money, order = voice("en").money, audit.order
    output.say(f"Order {order.id}: {order.title}, {money(order.total)}, {order.status}", bold=True)
    approved = {approval.quote_id: _time(approval.at) for approval in audit.approvals}
    tables: dict[tuple[str, ...], list[list[object]]] = {
        ("When", "Step", "The shopper said", "Chosen", "Checkpoint"): [
            [
                _time(c.created_at),
                c.milestone or ("replied" if m.reply else "approved"),
                m.said,
                m.selected_id,
                c.id,
            ]
            for m in audit.conversation
            for c in [m.checkpoint]
        ],
        ("Quote", "Gift", "Total", "Approved"): [
            [q.id, q.title, money(q.total), approved.get(q.id, "no")] for q in audit.quotes
        ],
        ("When", "Merchant call", "Outcome", "Quote"): [
            [_time(e.at), e.call, e.outcome, e.quote_id] for e in audit.exchanges
        ],
    }
    for headings, rows in tables.items():
        click.echo()
        output.table(headings, rows, empty="Its conversation is no longer held.")


COMMANDS = (history, rewind, fork, adopt, diff, audit)
