"""What the catalog is asked for, and what it answers."""

from typing import Literal

from giftgenius.domain.money import Money
from giftgenius.domain.value import Value

Rule = Literal[
    "stock",
    "ceiling",
    "floor",
    "region",
    "deadline",
    "age",
    "allergy",
    "diet",
    "dislike",
    "owns",
    "given",
    "refused",
    "audience",  # Made for someone else. This is tact: the shopper may still choose it.
]
Place = Literal["name", "shelf", "description"]


class Limits(Value):
    """What a suggestion must never break. Amounts are in the shop's currency; words are the shopper's."""

    ceiling: int | None = None
    floor: int | None = None
    region: str | None = None
    days: int | None = None
    """Days left until the deadline."""
    age: int | None = None
    allergies: tuple[str, ...] = ()
    diets: tuple[str, ...] = ()
    dislikes: tuple[str, ...] = ()
    owns: tuple[str, ...] = ()
    given: tuple[str, ...] = ()
    """Past gifts as the shopper described them. Each bars the product that it names, not its kind."""
    given_ids: tuple[str, ...] = ()
    welcome_again_ids: tuple[str, ...] = ()
    """Past gifts that went down well when last given. Those that get used up may be offered again."""
    refused_ids: tuple[str, ...] = ()
    """Turned down, or paged past, for this gift."""


class Brief(Value):
    limits: Limits = Limits()
    wants: tuple[str, ...] = ()
    """Kinds of product asked for. If the shop has any, only those are offered, ranked by the interests."""
    interests: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    """Weaker leads, such as a job, for when the interests leave room."""
    like_ids: tuple[str, ...] = ()
    """The shopper asked for more like these."""
    liked_ids: tuple[str, ...] = ()
    """Past gifts that went down well, whose like ranks higher."""
    disliked_ids: tuple[str, ...] = ()
    """Past gifts that went down badly, whose like ranks lower."""
    recipient_type: str | None = None
    gender: str | None = None
    occasion: str | None = None
    language: str = "en"


class Candidate(Value):
    """A product that search found, and why. It is kept in checkpoints, so it holds no product record."""

    id: str
    basis: Literal["want", "interest", "hint", "similar", "occasion", "general"] = "interest"
    topics: tuple[str, ...] = ()
    """The shopper's words that it answers, the strongest first."""
    evidence: str = ""
    """The product's own words that matched, in the brief's language where the product has it."""
    found_in: Place = "description"
    loose: bool = False
    """It is related to the topic, rather than an answer to it."""
    score: float = 0.0


class Breach(Value):
    """A limit that a product breaks."""

    rule: Rule
    subject: str = ""
    """The shopper's word: "nuts"."""
    evidence: str = ""
    """The product's word: "almonds"."""


Caution = Literal["allergens_unknown", "check_label", "diet_unknown", "delivery_unknown", "given_before"]


class Obstacle(Value):
    """Why a topic has nothing on the list, and the nearest way out."""

    topic: str | None = None
    breach: Breach | None = None
    """None when the shop has no such thing."""
    product_id: str | None = None
    """The product that comes nearest to fitting."""
    price: Money | None = None
    days: int | None = None
