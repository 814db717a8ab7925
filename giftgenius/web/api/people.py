"""What is remembered, and correcting or forgetting it."""

from typing import Literal

from fastapi import APIRouter
from pydantic import Field

from giftgenius.domain.value import Value
from giftgenius.facade.results import Recipient, Remembered
from giftgenius.language.voice import voice
from giftgenius.web.api.calling import App, Body, User
from giftgenius.web.api.products import ProductSummary

router = APIRouter(tags=["Memory"])


class Known(Value):
    recipient: Recipient
    facts: list[Remembered]
    wishlist: list[ProductSummary]


class Memory(Value):
    people: list[Known] = Field(description="The most recently used first.")
    agreements: list[str] = Field(description="Rules for every gift, in words.")
    remembering: bool


class Name(Body):
    name: str


class Correction(Body):
    value: str


@router.get("/memory")
def read_memory(app: App, user: User, language: Literal["en", "ja"] = "en") -> Memory:
    recipients, facts = app.recipients(user), app._people.facts(user)
    wished = app._services.catalog.get([product_id for r in recipients for product_id in r.wishlist])
    products = {product.id: ProductSummary.of(product, language) for product in wished}
    shopper = app._services.long_term().load(user).shopper
    return Memory(
        people=[
            Known(
                recipient=recipient,
                facts=[fact for fact in facts if fact.recipient_id == recipient.id],
                wishlist=[products[id] for id in recipient.wishlist if id in products],
            )
            for recipient in recipients
        ],
        agreements=[voice(language).say("agreement", agreement=rule) for rule in shopper.agreements],
        remembering=shopper.remembering,
    )


@router.patch("/recipients/{recipient_id}", status_code=204)
def rename_recipient(recipient_id: str, body: Name, app: App, user: User) -> None:
    app._people.rename(user, recipient_id, body.name)


@router.delete("/recipients/{recipient_id}", status_code=204)
def forget_recipient(recipient_id: str, app: App, user: User) -> None:
    """With everything known or said about them."""
    app.forget(user, recipient_id=recipient_id)


@router.delete("/recipients/{recipient_id}/wishlist/{product_id:path}", status_code=204)
def remove_wish(recipient_id: str, product_id: str, app: App, user: User) -> None:
    app._people.unwish(user, recipient_id, product_id)


@router.patch("/facts/{fact_id:path}")
def correct_fact(fact_id: str, body: Correction, app: App, user: User) -> list[Remembered]:
    """The old value ends now. Returns that person's facts."""
    return app._people.correct(user, fact_id, body.value)


@router.delete("/facts/{fact_id:path}", status_code=204)
def forget_fact(fact_id: str, app: App, user: User) -> None:
    """With its earlier versions and the words that it was learnt from."""
    app.forget(user, fact_id=fact_id)
