"""The demo merchant over HTTP."""

import click

from giftgenius.cli import output
from giftgenius.cli.options import opened
from giftgenius.domain.errors import InvalidInputError


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8100, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--webhook-url", help="Where to send order events, signed with GIFTGENIUS_WEBHOOK_SECRET.")
def merchant(port: int, host: str, webhook_url: str | None) -> None:
    """Serve the demo ACP merchant, which sells the current catalog and takes no money."""
    import socket

    import uvicorn

    from giftgenius.merchant.announcer import Announcer
    from giftgenius.merchant.http import create_app

    # Bound first, so that a port in use is one sentence, at once.
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.create_server((host, port), family=family) as listening:
        parts, announcer = opened()._parts, None
        if webhook_url:
            if not webhook_url.lower().startswith(("http://", "https://")):
                raise InvalidInputError("The webhook URL should begin with https:// or http://.")
            if not (secret := parts.settings.webhook_secret):
                raise InvalidInputError(
                    "Set GIFTGENIUS_WEBHOOK_SECRET, here and for the agent, to sign events."
                )
            announcer = Announcer(parts.db, parts.services.clock, webhook_url, secret.get_secret_value())
        parts.services.open_shop()
        place = f"[{host}]" if ":" in host else host
        output.say(f"The demo merchant takes no money. It is at http://{place}:{listening.getsockname()[1]}")
        if not parts.settings.merchant_token:
            output.say(f"Its bearer token is in {parts.settings.home / 'merchant.token'}", dim=True)
        config = uvicorn.Config(create_app(parts.demo_merchant, announcer), log_level="warning")
        uvicorn.Server(config).run([listening])


COMMANDS = (merchant,)
