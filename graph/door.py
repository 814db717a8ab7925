"""What happens before LangGraph sees a run, since it checkpoints input before any node can look at it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any
from uuid import uuid4
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from langchain_core.messages import BaseMessage, HumanMessage, convert_to_messages
from langgraph.types import Command

from giftgenius.domain.errors import InvalidInputError
from giftgenius.nodes.services import Services
from giftgenius.nodes.state import WINDOW
from giftgenius.privacy import intake
from giftgenius.privacy.nested import Rewriter
from giftgenius.stores.database import explained
from giftgenius.stores.threads import lock_name


@dataclass(frozen=True)
class Door:
    services: Services

    @contextmanager
    def one_at_a_time(self, thread_id: str, user_id: str | None = None) -> Iterator[None]:
        """Without this, two runs on one thread both succeed and one of their turns vanishes.

        It also keeps the user's erasures out and, on leaving, carries out any that the turn asked for.
        Without `user_id` the user is the thread's owner, if it has one yet.
        """
        services, name = self.services, lock_name(thread_id)
        with explained():
            if user_id is None and (thread := services.threads.find(thread_id)):
                user_id = thread.user_id
            with services.eraser.beside(user_id, name) if user_id else services.lock(name):
                yield

    def message(
        self, user_id: str, message: BaseMessage, *, awaiting: str | None, arrived: float
    ) -> BaseMessage:
        text = intake.message(str(message.text), self.services.max_message_chars)
        text = self.services.scrubber.without_foreign(user_id, text)
        text = self.services.scrubber.scrub(user_id, text, expect_address=awaiting == "address")
        return HumanMessage(text, id=message.id or str(uuid4()), response_metadata={"arrived": arrived})

    def admit(self, user_id: str, given: Any, *, awaiting: str | None, arrived: float | None = None) -> Any:
        """Checks and scrubs a run's input, a resume value or an edit of state."""
        if isinstance(given, Command):
            resume = given.resume
            if isinstance(resume, str):
                resume = intake.message(resume, self.services.max_message_chars)
            update = self.admit(user_id, given.update, awaiting=awaiting, arrived=arrived)
            return replace(given, update=update, resume=self._scrubbed(user_id, resume))
        if not isinstance(given, dict):
            return self._scrubbed(user_id, given)
        if given.get("user_id", user_id) != user_id:
            raise InvalidInputError("A conversation's owner cannot be changed.")
        rest = {name: value for name, value in given.items() if name != "messages"}
        admitted = self._scrubbed(user_id, rest)
        if "messages" in given:
            admitted["messages"] = self._messages(
                user_id, given["messages"], awaiting, arrived or time.time()
            )
        return admitted

    def _scrubbed(self, user_id: str, value: Any) -> Any:
        scrubber = self.services.scrubber
        own = Rewriter(partial(scrubber.without_foreign, user_id), None).rewrite(intake.bounded(value))
        return scrubber.scrub_value(user_id, own)

    def _messages(self, user_id: str, given: Any, awaiting: str | None, arrived: float) -> list[Any]:
        try:
            messages = convert_to_messages((given if isinstance(given, list) else [given])[-WINDOW:])
        except (ValueError, NotImplementedError, KeyError, TypeError):
            raise InvalidInputError('Messages look like {"role": "user", "content": "..."}.') from None
        return [
            self.message(user_id, message, awaiting=awaiting, arrived=arrived)
            if isinstance(message, HumanMessage)
            else self._scrubbed(user_id, message)
            for message in messages
        ]


def time_zone(name: str) -> str:
    try:
        return str(ZoneInfo(name))
    except (ZoneInfoNotFoundError, ValueError, TypeError, OSError):
        raise InvalidInputError("The time zone must be an IANA name, such as Asia/Tokyo.") from None
