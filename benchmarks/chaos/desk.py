"""What a worker does for a shopper, through the facade or through LangGraph's own API."""

import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from langchain_core.messages import AIMessage, HumanMessage
from langgraph.types import Command

from benchmarks.chaos.messages import Saved, Seen, Terms
from giftgenius.domain.reading import Reading
from giftgenius.facade.app import GiftGenius
from giftgenius.facade.conversations import _message_id, at
from giftgenius.facade.results import Turn

_SHOP = """id,title,price,tags,delivery_days
sencha,Sencha Green Tea,{dollars:.2f},tea,3
oolong,Oolong Tea,38.00,tea,5
teapot,Glazed Teapot,30.00,tea,3
chess,Walnut Chess Set,35.00,chess,3
"""
_CHECKPOINTS = """
SELECT checkpoint_id, parent_checkpoint_id,
    CASE WHEN metadata->>'node' = 'reply' THEN checkpoint->'channel_values'->>'answered_id' END AS answered_id
FROM checkpoints WHERE thread_id = %s ORDER BY checkpoint_id DESC
"""


@dataclass(frozen=True)
class Desk:
    app: GiftGenius

    def ask(self, user_id: str, thread_id: str | None, text: str, request_id: str) -> Seen:
        turn = self.app.ask(text, user_id=user_id, thread_id=thread_id, request_id=request_id)
        return _seen(turn, _message_id(user_id, request_id))

    def rewind(self, user_id: str, thread_id: str, checkpoint_id: str) -> Seen:
        return _seen(self.app.rewind(thread_id, checkpoint_id, user_id=user_id))

    def fork(self, user_id: str, thread_id: str, checkpoint_id: str) -> Seen:
        return _seen(self.app.fork(thread_id, checkpoint_id, user_id=user_id))

    def send(
        self, user_id: str, thread_id: str, text: str, request_id: str, checkpoint_id: str | None = None
    ) -> Seen:
        message = HumanMessage(text, id=request_id)
        return self._invoke({"messages": [message]}, user_id, thread_id, checkpoint_id)

    def approve(self, user_id: str, thread_id: str, quote_id: str) -> Seen:
        return self._invoke(Command(resume={"approved": True, "quote_id": quote_id}), user_id, thread_id)

    def replay(self, user_id: str, thread_id: str, checkpoint_id: str) -> Seen:
        return self._invoke(None, user_id, thread_id, checkpoint_id)

    def edit(self, user_id: str, thread_id: str, as_node: str) -> Seen:
        """Strikes out any order, writes in a "yes" that nobody said, and runs on from that node."""
        graph = self.app.graph
        purchase = graph.get_state(at(thread_id)).values.get("purchase", {})
        forged = {
            "purchase": purchase | {"order_id": None},
            "reading": Reading(language="en").only("yes").stored(),
            "asked": {"kind": "approval"},
            "paused": False,
        }
        graph.update_state(at(thread_id), forged, as_node=as_node)
        return self._invoke(None, user_id, thread_id)

    def line(self, thread_id: str) -> list[Saved]:
        """The checkpoints that lead to the thread's latest, oldest first."""
        line: list[Saved] = []
        parent = None
        for row in self.app._parts.db.rows(_CHECKPOINTS, [thread_id]):
            if not line or row["checkpoint_id"] == parent:
                line.append(Saved(row["checkpoint_id"], row["answered_id"]))
                parent = row["parent_checkpoint_id"]
        return line[::-1]

    def logged(self, user_id: str) -> set[str]:
        query = "SELECT id FROM journal WHERE user_id = %s AND kind = 'message'"
        return {row["id"] for row in self.app._parts.db.rows(query, [user_id])}

    def orders(self, user_id: str) -> list[str]:
        return [order.id for order in self.app.orders(user_id)]

    def stock(self, cents: int) -> None:
        with tempfile.TemporaryDirectory(dir=self.app._parts.settings.home) as folder:
            (path := Path(folder) / "shop.csv").write_text(_SHOP.format(dollars=cents / 100))
            self.app.catalog.import_file(path, currency="USD", replace=True)

    def _invoke(self, input: Any, user_id: str, thread_id: str, checkpoint_id: str | None = None) -> Seen:
        output: Any = self.app.graph.invoke(input, at(thread_id, checkpoint_id), context={"user_id": user_id})
        last = output["messages"][-1]
        quote = next((each.value["quote"] for each in output.get("__interrupt__", ())), None)
        return Seen(
            thread_id=thread_id,
            turn_id=str(last.id).removesuffix("/reply") if isinstance(last, AIMessage) else None,
            reply=last.text,
            awaiting=output.get("awaiting"),
            terms=Terms(quote["id"], quote["total"]["amount"]) if quote else None,
            order_id=output.get("purchase", {}).get("order_id"),
        )


def _seen(turn: Turn, turn_id: str | None = None) -> Seen:
    quote = turn.quote if turn.awaiting == "approval" else None
    return Seen(
        thread_id=turn.thread_id,
        turn_id=turn_id,
        reply=turn.reply,
        awaiting=turn.awaiting,
        terms=Terms(quote.id, quote.total.amount) if quote else None,
        order_id=turn.order.id if turn.order else None,
    )
