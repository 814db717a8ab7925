"""Serving chat assistants."""

from importlib.util import find_spec

import click

from giftgenius.cli.options import opened, user_option
from giftgenius.domain.errors import UnavailableError


@click.command()
@user_option
def mcp(user_id: str) -> None:
    """Serve one user's journey and memory to a chat assistant, over MCP on standard input and output."""
    if not find_spec("mcp"):
        raise UnavailableError("The MCP server needs the extra `mcp`; in a clone, `./run mcp` installs it.")
    from giftgenius.mcp.tools import create_server

    create_server(opened(), user_id).run()


COMMANDS = (mcp,)
