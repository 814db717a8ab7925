"""The one installation of a server's process, opened when it is first needed."""

import sys
import threading
from functools import cache

from giftgenius.facade.app import GiftGenius
from giftgenius.graph.door import Door
from giftgenius.graph.recovery import Recovery
from giftgenius.server.records import Records
from giftgenius.server.saver import ServerSaver
from giftgenius.web.access.gate import Access
from giftgenius.wiring import connect

STUDIO_ORIGINS = ("https://smith.langchain.com", "https://eu.smith.langchain.com")

_opening = threading.Lock()


class Installation:
    def __init__(self, app: GiftGenius) -> None:
        self.app, self.parts, self.services = app, app._parts, app._services
        self.access = Access(self.parts.settings, self.services.short_term, friends=STUDIO_ORIGINS)
        self.door, self.recovery = Door(self.services), Recovery(app._conversations.graph)
        self.saver = ServerSaver(self.parts)
        self.records = self._records()

    @property
    def verifies(self) -> bool:
        return self.access.identity.verifies

    def _records(self) -> Records:
        """Both servers read the same langgraph.json, so only the process shows which this is."""
        if "aegra_api" in sys.modules:
            from giftgenius.server.aegra_records import AegraRecords

            return AegraRecords(self.services.server_records, self.saver)
        from giftgenius.server.dev_records import DevRecords

        return DevRecords(self.services.server_records, self.app.graph)


def installation() -> Installation:
    with _opening:
        return _open()


@cache
def _open() -> Installation:
    return Installation(connect())
