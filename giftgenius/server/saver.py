"""The installation's checkpointer, with what a server's deleting must mean here."""

import asyncio
from collections.abc import Sequence

from giftgenius.facade.parts import Parts
from giftgenius.privacy.saver import ScrubbingSaver


class ServerSaver(ScrubbingSaver):
    def __init__(self, parts: Parts) -> None:
        assert isinstance(parts.checkpointer, ScrubbingSaver)
        super().__init__(parts.checkpointer.inner, parts.services.scrubber)
        self._records = parts.services.server_records
        vars(self).pop("adelete_for_runs", None)

    async def adelete_thread(self, thread_id: str) -> None:
        await super().adelete_thread(thread_id)
        await asyncio.to_thread(self._records.delete_thread, str(thread_id))

    async def adelete_for_runs(self, run_ids: Sequence[str]) -> None:
        """Deleting a run leaves its turn, since what it learnt or ordered would stay without a trace."""
