"""The private servers: doctor and stop."""

from typing import TYPE_CHECKING

import click

from giftgenius.cli import output
from giftgenius.cli.options import json_option

if TYPE_CHECKING:
    from giftgenius.doctor import Diagnosis


@click.command()
@json_option
def doctor() -> None:
    """Check each part, starting the private servers if they are down."""
    from giftgenius.doctor import diagnose

    diagnosis = diagnose(output.progress)
    output.show(diagnosis, _diagnosed)
    click.get_current_context().exit(0 if diagnosis.ok else 1)


def _diagnosed(diagnosis: "Diagnosis") -> None:
    for check in diagnosis.checks:
        mark = click.style("ok  ", fg="green") if check.ok else click.style("FAIL", fg="red")
        click.echo(f"{mark} {check.name:<10} {output.plain(check.detail)}")


@click.command()
@json_option
def stop() -> None:
    """Stop this home's private Postgres and Redis. Their data is kept."""
    from giftgenius.settings import Settings
    from giftgenius.stores.servers.private import PrivateServers

    settings = Settings.read()
    stopped = PrivateServers(settings.home, settings.cache, output.progress).stop()
    sentence = f"Stopped {' and '.join(stopped)}." if stopped else "No private server was running."
    output.show({"stopped": stopped}, lambda _: output.say(sentence))


COMMANDS = (doctor, stop)
