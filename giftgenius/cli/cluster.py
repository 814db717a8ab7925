"""Several workers of Aegra, on one Postgres and one Redis."""

import json
import os
import tempfile
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

import click

from giftgenius.cli import output
from giftgenius.cli.options import opened
from giftgenius.cli.studio import check_address, host_option
from giftgenius.domain.errors import InvalidInputError, UnavailableError

# Aegra's own settings, each of which the environment may override. Its leases are halved, which is
# safe because a run that is taken over too early waits for its conversation and is applied once.
_DEFAULTS = {
    "WORKER_COUNT": "1",
    "N_JOBS_PER_WORKER": "10",
    "LEASE_DURATION_SECONDS": "15",
    "HEARTBEAT_INTERVAL_SECONDS": "5",
    "REAPER_INTERVAL_SECONDS": "5",
    "STUCK_PENDING_THRESHOLD_SECONDS": "20",
    "SQLALCHEMY_POOL_SIZE": "5",
    "SQLALCHEMY_MAX_OVERFLOW": "10",
    "LANGGRAPH_MIN_POOL_SIZE": "1",
    "LANGGRAPH_MAX_POOL_SIZE": "5",
    "LOG_LEVEL": "WARNING",
    "ENV_MODE": "PRODUCTION",
}


@click.command()
@click.option("--workers", type=click.IntRange(1), default=2, show_default=True, help="Processes to run.")
@click.option("--port", type=click.IntRange(1, 65535), default=2026, show_default=True)
@host_option
def cluster(workers: int, port: int, host: str) -> None:
    """Serve the LangGraph API from several workers. Run it on each machine."""
    if not find_spec("aegra_api"):
        raise UnavailableError(
            "A cluster needs Python 3.12 or later, and GiftGenius installed with [cluster]."
        )
    check_address(host, port)
    import uvicorn

    from giftgenius.server.config import located
    from giftgenius.settings import Settings
    from giftgenius.stores.server_records import AEGRA_PREFIX, as_url
    from giftgenius.wiring import server_urls

    settings = Settings.read()
    if settings.schema_name != "public":
        raise InvalidInputError(
            "Aegra's tables serve a whole database, so agents cannot share one;"
            " unset GIFTGENIUS_AGENT_ID, and give this agent a database of its own."
        )
    opened().close()  # What is wrong with it is one sentence here, and a traceback in each worker.
    database_url, redis_url = server_urls(settings, output.progress)
    config = located()
    with tempfile.TemporaryDirectory(prefix="giftgenius-") as folder:
        path = Path(folder, "langgraph.json")
        path.write_text(json.dumps(config), encoding="utf-8")
        os.environ.update(_DEFAULTS | dict(os.environ) | config["env"])
        os.environ.update(
            AEGRA_CONFIG=str(path),
            DATABASE_URL=as_url(database_url),
            REDIS_URL=redis_url,
            REDIS_BROKER_ENABLED="true",
            REDIS_CHANNEL_PREFIX=AEGRA_PREFIX,
            # Installations that share a Redis must not take each other's runs.
            WORKER_QUEUE_KEY=f"{AEGRA_PREFIX}jobs{urlsplit(as_url(database_url)).path}",
        )
        output.progress(f"Starting {workers} workers at http://{host}:{port}")
        uvicorn.run(
            "giftgenius.server.worker:app",
            host=host,
            port=port,
            workers=workers,
            access_log=False,
            timeout_worker_healthcheck=120,
            timeout_graceful_shutdown=30,
        )


COMMANDS = (cluster,)
