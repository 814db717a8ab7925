"""What the commands share: their common options, and opening the installation."""

from typing import TYPE_CHECKING, Any

import click

from giftgenius.cli.output import progress
from giftgenius.domain.user import LOCAL_USER

if TYPE_CHECKING:
    from giftgenius.facade.app import GiftGenius


def _note_json(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    context.meta["json"] = wanted


json_option = click.option(
    "--json",
    is_flag=True,
    expose_value=False,
    callback=_note_json,
    help="Write only JSON to standard output.",
)
user_option = click.option("--user", "user_id", default=LOCAL_USER, show_default=True, help="Whose it is.")
thread_argument = click.argument("thread_id", metavar="[THREAD]", required=False)


def opened(**settings: Any) -> "GiftGenius":
    """It is closed when the command ends."""
    from giftgenius.wiring import connect

    return click.get_current_context().with_resource(connect(progress=progress, **settings))
