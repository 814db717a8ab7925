"""A chat assistant passes the shopper's words on, but cannot say yes for them to what has no way back."""

from dataclasses import dataclass

from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.reading import Situation
from giftgenius.facade.app import GiftGenius
from giftgenius.facade.conversations import at
from giftgenius.facade.results import Turn
from giftgenius.language.voice import voice
from giftgenius.nodes.state import Talk
from giftgenius.privacy import intake


@dataclass(frozen=True)
class Decision:
    """An order or an erasure that waits for the shopper."""

    question: str
    quote_id: str | None
    locale: str


@dataclass(frozen=True)
class Relay:
    app: GiftGenius
    user_id: str

    def say(self, text: str, thread_id: str | None) -> Turn:
        def not_a_yes() -> None:
            if thread_id and self.pending(thread_id) and self._assents(text):
                raise InvalidInputError(
                    "Only the shopper can agree to this. Call `confirm`, which asks them."
                )

        return self.app._conversations.ask(text, self.user_id, thread_id, guard=not_a_yes)

    def agree(self, thread_id: str, decision: Decision) -> Turn:
        def unchanged() -> None:
            if self.pending(thread_id) != decision:
                raise InvalidInputError("The terms changed while the shopper was asked; call `resume`.")

        yes = voice(decision.locale).say("word.yes")
        return self.app._conversations.ask(yes, self.user_id, thread_id, guard=unchanged)

    def pending(self, thread_id: str) -> Decision | None:
        conversations = self.app._conversations
        conversations.owned(thread_id, self.user_id)
        talk = Talk.of(conversations.graph.get_state(at(thread_id)).values)
        if talk.asked and talk.asked.topic == "forget_me":
            return Decision(voice(talk.locale).say("reminder.forget_me"), None, talk.locale)
        if talk.asked and talk.asked.kind == "approval" and (quote_id := talk.purchase.quote_id):
            quote = conversations.services.till.get_quote(self.user_id, quote_id)
            return Decision(voice(talk.locale).say("reminder.approval", quote=quote), quote_id, talk.locale)
        return None

    def _assents(self, text: str) -> bool:
        services = self.app._services
        situation = Situation(today=services.clock().date(), asked="approval")
        words = intake.message(text, services.max_message_chars)
        return bool(services.reader.read(words, situation).intent("yes", "checkout"))
