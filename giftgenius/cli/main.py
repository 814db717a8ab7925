"""The `giftgenius` command. Its modules import the product only when a command runs, so help is instant."""

from typing import Any

import click

from giftgenius.cli import (
    checkpoints,
    cluster,
    mcp,
    memory,
    merchant,
    serve,
    servers,
    shop,
    studio,
    talk,
    users,
    waking,
)
from giftgenius.cli.output import fail
from giftgenius.domain.errors import GiftGeniusError


class _Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except GiftGeniusError as error:
            fail(context, str(error))
        except OSError as error:
            if isinstance(error, BrokenPipeError):
                raise
            fail(context, f"{error.filename or 'A file or port'} cannot be used: {error.strerror or error}.")


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="giftgenius")
def main() -> None:
    """A gift-shopping agent that remembers. Start with `giftgenius chat`."""


for module in (
    talk,
    checkpoints,
    users,
    memory,
    shop,
    serve,
    studio,
    cluster,
    mcp,
    merchant,
    waking,
    servers,
):
    for command in module.COMMANDS:
        main.add_command(command)
