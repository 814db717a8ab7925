"""The web page and its API."""

import socket

import click

from giftgenius.cli import output
from giftgenius.cli.options import opened
from giftgenius.domain.errors import InvalidInputError

_GRACE_SECONDS = 30


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="Other than loopback, it needs auth.")
def serve(port: int, host: str) -> None:
    """Serve the web page and its HTTP API."""
    from giftgenius.settings import Settings
    from giftgenius.web.access.gate import check_binding
    from giftgenius.web.access.identity import Identity

    check_binding(Identity(Settings.read()), host)
    with _bound(host, port) as bound:
        _run(bound, f"[{host}]" if ":" in host else host)


def _run(bound: socket.socket, host: str) -> None:
    import uvicorn

    from giftgenius.web.app import create_app

    app = opened()
    output.progress("Loading the shop and the language models")
    app._warm_up()
    # Paths hold the ids of facts, which hold their words, so there is no access log.
    config = uvicorn.Config(
        create_app(app), access_log=False, log_level="warning", timeout_graceful_shutdown=_GRACE_SECONDS
    )
    bound.listen(config.backlog)
    output.say(f"GiftGenius is at http://{host}:{bound.getsockname()[1]}  (Ctrl+C stops it)")
    try:
        uvicorn.Server(config).run([bound])
    except KeyboardInterrupt:
        output.say("Stopped.")


def _bound(host: str, port: int) -> socket.socket:
    """Before the slow start, so that a port in use is refused at once."""
    bound = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP)
    bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        bound.bind((host, port))
    except OSError as error:
        bound.close()
        raise InvalidInputError(
            f"Cannot listen on {host} port {port} ({error.strerror}); choose another with --port or --host."
        ) from None
    return bound


COMMANDS = (serve,)
