"""The `giftgenius` command. Its modules import the product only when a command runs, so help is instant."""

from importlib import import_module
from typing import Any

import click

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


_MODULES = (
    *("talk", "checkpoints", "users", "memory", "privacy", "shop", "model", "recoverability"),
    *("serve", "studio", "cluster", "mcp", "merchant", "waking", "upkeep", "servers"),
)
for module in _MODULES:
    for command in import_module(f"giftgenius.cli.{module}").COMMANDS:
        main.add_command(command)
