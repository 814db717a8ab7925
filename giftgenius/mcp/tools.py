"""The MCP server. It serves one shopper, who is named when it starts and never by a tool's caller."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from mcp.server.mcpserver import AcceptedElicitation, Elicit, ElicitationResult, MCPServer, Resolve
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import BaseModel

from giftgenius.domain.entry import Recalled
from giftgenius.domain.errors import GiftGeniusError
from giftgenius.domain.order import Order
from giftgenius.facade.app import GiftGenius
from giftgenius.facade.results import Recipient, Turn
from giftgenius.mcp.relay import Decision, Relay

_INSTRUCTIONS = (
    "A shop's gift assistant. Pass the shopper's own words to `talk`, keeping its thread_id, and show them"
    " its reply. When a turn awaits approval, call `confirm`: you cannot approve for the shopper."
)
_READS = ToolAnnotations(read_only_hint=True)


class Answer(BaseModel):
    confirmed: bool


def create_server(app: GiftGenius, user_id: str) -> MCPServer:
    server, relay = MCPServer("giftgenius", instructions=_INSTRUCTIONS), Relay(app, user_id)

    @server.tool()
    def talk(message: str, thread_id: str | None = None) -> Turn:
        """Pass on what the shopper said, in English or Japanese. Without thread_id, a new conversation."""
        with _told():
            return relay.say(message, thread_id)

    @server.tool()
    def resume(thread_id: str | None = None) -> Turn:
        """Show where a conversation stands, at today's prices. By default, the latest."""
        with _told():
            return app.resume(thread_id, user_id=user_id)

    def pending(thread_id: str) -> Decision:
        with _told():
            if decision := relay.pending(thread_id):
                return decision
        raise ToolError("Nothing in this conversation waits for the shopper's confirmation.")

    def ask_the_shopper(decision: Annotated[Decision, Resolve(pending)]) -> Elicit[Answer]:
        # The SDK ties an answer to its question's text, so the text names the quote.
        return Elicit(
            f"{decision.question} ({decision.quote_id})" if decision.quote_id else decision.question, Answer
        )

    @server.tool()
    def confirm(
        thread_id: str,
        decision: Annotated[Decision, Resolve(pending)],
        answer: Annotated[ElicitationResult[Answer], Resolve(ask_the_shopper)],
    ) -> Turn:
        """Ask the shopper directly to approve the quoted order, or to confirm an erasure."""
        with _told():
            if isinstance(answer, AcceptedElicitation) and answer.data.confirmed:
                return relay.agree(thread_id, decision)
            return app.resume(thread_id, user_id=user_id)

    _add_memory(server, app, user_id)
    return server


def _add_memory(server: MCPServer, app: GiftGenius, user_id: str) -> None:
    @server.tool(annotations=_READS)
    def recipients() -> list[Recipient]:
        """The people whom the shopper gives to, with their tastes and allergies."""
        with _told():
            return app.recipients(user_id)

    @server.tool(annotations=_READS)
    def orders() -> list[Order]:
        """The shopper's orders, newest first."""
        with _told():
            return app.orders(user_id)

    @server.tool(annotations=_READS)
    def search_memory(query: str, k: int = 5) -> list[Recalled]:
        """Find what the shopper has said, chosen or ordered before, best first."""
        with _told():
            return app.memory.search(user_id, query, k=k)


@contextmanager
def _told() -> Iterator[None]:
    """The SDK hides the text of any other exception from the caller."""
    try:
        yield
    except GiftGeniusError as error:
        raise ToolError(str(error)) from None
