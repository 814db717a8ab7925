"""LangGraph's development server, from any folder."""

import contextlib
import os
import socket
from importlib.util import find_spec

import click

from giftgenius.cli import output
from giftgenius.cli.options import opened
from giftgenius.domain.errors import InvalidInputError, UnavailableError

host_option = click.option(
    "--host", default="127.0.0.1", show_default=True, help="Any but loopback needs auth to be set."
)


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=2024, show_default=True)
@host_option
@click.option("--no-browser", is_flag=True, help="Do not open Studio.")
def studio(port: int, host: str, no_browser: bool) -> None:
    """Serve the graph to LangGraph Studio and the LangGraph SDK."""
    if not find_spec("langgraph_api"):
        raise UnavailableError("Studio's server is an extra; install GiftGenius with [studio] to get it.")
    check_address(host, port)
    from langgraph_api.cli import run_server

    from giftgenius.server.config import located

    with opened() as app:  # What is wrong with it is one sentence here, and a traceback in the server.
        settings = app._parts.settings
    folder = settings.home / "studio"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    config = located()
    parts = {name: config[name] for name in ("graphs", "env", "auth", "http", "store", "checkpointer")}
    output.progress(f"Starting the server at http://{host}:{port}")
    # The server makes a folder of its own wherever it starts, and relative paths must not move with it.
    os.environ.update(GIFTGENIUS_HOME=str(settings.home), GIFTGENIUS_CACHE=str(settings.cache))
    with contextlib.chdir(folder):
        run_server(host, port, open_browser=not no_browser, n_jobs_per_worker=10, **parts)


def check_address(host: str, port: int) -> None:
    from giftgenius.settings import Settings
    from giftgenius.web.access.gate import check_binding
    from giftgenius.web.access.identity import Identity

    check_binding(Identity(Settings.read()), host)
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        cause = (error.strerror or "").partition(" (")[0]
        raise InvalidInputError(
            f"Port {port} of {host} cannot be used ({cause}); pass another --port."
        ) from None


COMMANDS = (studio,)
