"""Housekeeping, for cron."""

from typing import TYPE_CHECKING

import click

from giftgenius.cli import output
from giftgenius.cli.options import json_option, opened

if TYPE_CHECKING:
    from giftgenius.facade.upkeep import Maintained


@click.command()
@json_option
def maintain() -> None:
    """Archive old memories, thin old checkpoints, and finish what a crash left open."""
    from giftgenius.facade import upkeep

    output.show(upkeep.maintain(opened()._parts), _report)


def _report(done: "Maintained") -> None:
    counts = {
        "Erasures finished": done.erasures_finished,
        "Orders settled": done.orders_settled,
        "Duplicate memories merged": done.memory.merged,
        "Memories archived": done.memory.archived,
        "Memories embedded again": done.memory.reindexed,
        "Conversations thinned": done.checkpoints.threads_thinned,
        "Checkpoints removed": done.checkpoints.checkpoints_removed,
        "Old notices removed": done.checkpoints.notices_removed,
    }
    output.table(["Done", "Count"], counts.items(), empty="")


COMMANDS = (maintain,)
