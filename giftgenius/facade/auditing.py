"""Reading checkpoints back: how two differ, and everything that led to an order."""

from collections.abc import Mapping
from typing import Any

from langchain_core.messages import AIMessage
from psycopg.rows import DictRow
from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from giftgenius.domain import order
from giftgenius.domain.facts import Source, current
from giftgenius.domain.money import Budget
from giftgenius.domain.value import Value
from giftgenius.facade.results import Checkpoint
from giftgenius.nodes.services import Services
from giftgenius.nodes.state import Talk

_BEFORE_LEARNING = ("scrub", "understand", "undo", "recall")


class Change(Value):
    field: str
    before: JsonValue
    after: JsonValue


class Difference(Value):
    before: Checkpoint
    after: Checkpoint
    changes: list[Change]


class Moment(Value):
    """A milestone, the end of a turn, or the approval, with the conversation as it stood then."""

    checkpoint: Checkpoint
    said: str | None
    """With references in place of contact details."""
    reply: str | None
    budget: Budget | None
    suggestion_ids: list[str]
    selected_id: str | None


class Audit(order.Audit):
    """Oldest first. Turns that were rewound before the order did not lead to it, and are left out."""

    conversation: tuple[Moment, ...]


def is_audited(row: DictRow) -> bool:
    return bool(row["milestone"] or row["node"] == "reply")


def moment(checkpoint: Checkpoint, state: Mapping[str, Any]) -> Moment:
    talk, messages = Talk.of(state), state.get("messages", [])
    heard = talk.turn.message_ids if talk.turn else ()
    replied = checkpoint.node == "reply" and messages and isinstance(messages[-1], AIMessage)
    return Moment(
        checkpoint=checkpoint,
        said="\n".join(message.text for message in messages if message.id in heard) or None,
        reply=str(messages[-1].text) if replied else None,
        budget=talk.errand.budget,
        suggestion_ids=[offer.id for offer in talk.offers],
        selected_id=talk.purchase.product_id,
    )


def changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[Change]:
    """Between two outlines."""
    return [
        Change(field=field, before=before.get(field), after=after.get(field))
        for field in {**before, **after}
        if before.get(field) != after.get(field)
    ]


def outline(services: Services, checkpoint: Checkpoint, state: Mapping[str, Any]) -> dict[str, Any]:
    """What a person would compare, as JSON. Facts are those that had been told by then, and still stand."""
    talk = Talk.of(state)
    errand, purchase = talk.errand, talk.purchase
    person = services.long_term().load(checkpoint.user_id).under(talk.unsaved).person(errand.person_id)

    def known(source: Source) -> bool:
        if talk.turn is None:
            return False
        if source.thread_id not in (checkpoint.thread_id, talk.root_id):
            return source.at <= talk.turn.at
        return source.turn <= talk.turn.number - (state.get("node") in _BEFORE_LEARNING)

    told = [s for s in person.statements if known(s.source) and s.kind != "gender"] if person else []
    facts: dict[str, list[str]] = {}
    for fact in current([*told, *errand.passing], services.rules):
        facts.setdefault(f"recipient.{fact.kind}", []).append(fact.value)
    quote = services.till.get_quote(checkpoint.user_id, purchase.quote_id) if purchase.quote_id else None
    fields = {
        "step": talk.step,
        "awaiting": talk.asked.awaiting if talk.asked else None,
        "locale": talk.locale,
        "recipient": person.label if person else None,
        **facts,
        **errand.model_dump(
            include={"budget", "occasion", "deadline", "destination", "wants", "refused_ids"}
        ),
        "candidate_ids": [candidate.id for candidate in talk.candidates],
        "suggestion_ids": [offer.id for offer in talk.offers],
        "selected_id": purchase.product_id,
        **purchase.model_dump(include={"variant_id", "address_ref", "gift_wrap", "card", "order_id"}),
        "quote_total": quote.total if quote else None,
    }
    return {field: value for field, value in to_jsonable_python(fields).items() if value not in (None, [])}
