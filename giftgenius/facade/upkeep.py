"""The work of `giftgenius maintain`. Each part is safe to kill, and to run twice at once."""

from giftgenius.domain.value import Value
from giftgenius.facade.parts import Parts
from giftgenius.facade.privacy import Privacy
from giftgenius.facade.retention import Retained, Retention
from giftgenius.memory.forgetting import ForgettingReport


class Maintained(Value):
    erasures_finished: int
    orders_settled: int
    memory: ForgettingReport
    checkpoints: Retained


def maintain(parts: Parts) -> Maintained:
    # Orders are settled before retention, which keeps the checkpoints that an order's audit needs.
    return Maintained(
        erasures_finished=len(Privacy(parts).finish_erasures()),
        orders_settled=parts.services.till.settle_all(),
        memory=parts.forgetting.run(),
        checkpoints=Retention(parts).run(),
    )
