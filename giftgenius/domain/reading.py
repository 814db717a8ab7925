"""What one message means. Every way of understanding a shopper produces a `Reading`."""

from datetime import date
from typing import Literal, Protocol

from giftgenius.domain.money import Budget, Money
from giftgenius.domain.value import Value

FactKind = Literal[
    "likes",
    "dislikes",  # also "no mugs" and "anything except socks"
    "owns",  # has it, or enough of its kind
    "given",  # was given it before
    "allergy",  # also intolerances; the value is the substance: "nuts"
    "diet",  # "vegan", "halal"
    "age",  # digits: "57", or a range: "60-69"
    "gender",  # "female" or "male"
    "job",
    "town",
    "size",
    "birthday",  # "MM-DD"
    "anniversary",  # "MM-DD"
    "note",  # anything else that the shopper asks to have remembered
]

Act = Literal[
    # The journey
    "find_gift",  # asks for a gift or for ideas
    "same_person",  # "same person as last time"
    "choose",  # pick; text is the reason, if one is given: "the other was sold out"
    "choose_variant",  # "in blue", once a product is chosen; worked out from the product, not by readers
    "reject",  # pick: "not the third"
    "reject_all",  # "none of these"
    "show_more",
    "show_again",  # "show me the list again", "where were we?"
    "cheaper",
    "pricier",
    "more_like",  # pick
    "why",  # pick
    "why_not",  # text: the thing that is missing from the list
    "details",  # pick: "tell me more about 2", "does it contain nuts?"
    "later",  # "I'll finish later"
    "start_over",
    "undo",
    "what_if",  # "what if I had $100?"; the budget is in the reading
    "no_budget",  # "price is no object"
    "no_deadline",
    "dont_know",  # "no idea", "surprise me"
    "yes",  # agreement with nothing attached: "yes, but..." is not it
    "no",
    "greet",
    "thanks",
    "help",
    "small_talk",
    "shop_question",  # returns, shipping, opening hours...
    "open_question",  # any other question
    # Wishlists
    "wishlist_add",  # pick
    "wishlist_remove",  # pick
    "wishlist_show",
    # Memory
    "show_profile",  # "what do you know about Dad?"
    "list_people",  # "who do you remember?"
    "recall",  # a question about the past or a stored fact; period, kind and text (its topic), if any
    "forget_fact",  # text: the thing to forget, such as "golf"
    "forget_person",
    "forget_me",
    "erase_me",  # `forget_me` once it is confirmed; never given by a reader
    "rename",  # text: the new name
    "merge",  # person and other are one
    "went_well",  # "she loved it"; text: the gift, if named
    "went_badly",
    "list_agreements",
    "stop_remembering",
    "start_remembering",
    "off_the_record",
    "switch_language",  # text: "en" or "ja", for this conversation only
    # Checkout
    "checkout",  # "order it"; comes with `choose` when it names a pick: "buy the second"
    "buy_again",  # "order another one"
    "cancel",
    "change_address",
    "same_address",
    "gift_wrap",
    "no_gift_wrap",
    "card",  # text: the card's words, or none to have them written
    "order_status",  # text: the order number, if one is given
    "note_order",  # "my order number is A-1042"; text: the number
    "list_orders",  # period: "what did I buy in July?"
    "watch",  # pick; price: "tell me if it drops under $40", or none: "...when it is back"
]

Question = Literal[
    "recipient", "interests", "budget", "choice", "option", "confirm", "variant", "address", "approval"
]


class Mention(Value):
    """A person as the shopper named them. A pronoun is no mention."""

    label: str
    """The shopper's words, less any article or "my": "Mum", "developer colleague", "sister's son"."""
    relation: str | None = None
    """One lower-case English term in every language: "mother", "colleague", "brother-in-law", "self"."""
    name: str | None = None
    of: "Mention | None" = None
    """In "my sister's son" the relation is "son", and this is the sister."""
    qualifier: str | None = None
    """What tells two of a kind apart: "younger", "older", "from school". Never praise, age or job."""
    another: bool = False
    """The shopper means somebody new: "a different friend"."""


class Claim(Value):
    """Something that the shopper said about a person."""

    kind: FactKind
    value: str
    """In the shopper's own words, except where `FactKind` gives a form."""
    quote: str
    """The part of the message that says so, verbatim."""
    about: Mention | None = None
    """None is whoever the gift is for. The shopper's own tastes have the relation "self"."""
    lasting: bool = True
    """False for "not this time"."""
    ended: bool = False
    """It no longer holds: "used to play golf", "she isn't allergic after all"."""
    confidence: float = 1.0
    """0.6 for a guess: "I think he likes jazz"."""
    important: bool = False


class Agreement(Value):
    """A rule for every gift from now on: "never go above $100", "no alcohol for anyone, ever"."""

    kind: Literal["max_price", "gift_wrap", "avoid", "language"]
    quote: str
    value: str | None = None
    """The thing to avoid, or the language's code."""
    price: Money | None = None
    revoked: bool = False


class Pick(Value):
    """One of the things shown. With nothing set it is "it" or "that one"."""

    position: int | None = None
    """From 1; -1 is the last."""
    words: str | None = None
    extreme: Literal["cheapest", "dearest"] | None = None


class Period(Value):
    """Both days are included."""

    start: date
    end: date


class Intent(Value):
    act: Act
    pick: Pick | None = None
    text: str | None = None
    price: Money | None = None
    period: Period | None = None
    kind: FactKind | None = None
    person: Mention | None = None
    """Whom a question or a memory command is about, when it says."""
    other: Mention | None = None


class Reading(Value):
    language: str
    intents: tuple[Intent, ...] = ()
    """Empty when the message only gives information."""
    recipient: Mention | None = None
    """Whom the gift is for or, failing that, the person whom the message tells about."""
    people: tuple[Mention, ...] = ()
    """Others whom it introduces: "Ken is on my team"."""
    claims: tuple[Claim, ...] = ()
    wants: tuple[str, ...] = ()
    """Kinds of product asked for: "a scarf for Mum", "do you sell teapots?"."""
    agreements: tuple[Agreement, ...] = ()
    budget: Budget | None = None
    occasion: str | None = None
    """Lower-case English: "birthday", "christmas", "mother's day", "new baby"."""
    deadline: date | None = None
    destination: str | None = None
    """An ISO country code."""

    @property
    def facts(self) -> tuple[Claim, ...]:
        """The claims less those of gender, which any "she" makes without telling anything."""
        return tuple(claim for claim in self.claims if claim.kind != "gender")

    def intent(self, *acts: Act) -> Intent | None:
        return next((intent for intent in self.intents if intent.act in acts), None)

    def only(self, *acts: Act) -> "Reading":
        """A reading in the same language that means these acts and nothing else."""
        return Reading(language=self.language, intents=tuple(Intent(act=act) for act in acts))


class Situation(Value):
    """What a reader must know to make sense of "the second", "40" or "next Friday"."""

    today: date
    """In the shopper's time zone."""
    currency: str = "USD"
    """What a bare number means, and "$" too if it is a kind of dollar."""
    language: str = "en"
    asked: Question | None = None
    shown: tuple[str, ...] = ()
    """The titles, variants or options on show, in order. An answer that names one is a `choose`."""
    names: tuple[str, ...] = ()
    """Names of people already known."""


class Reader(Protocol):
    def read(self, text: str, situation: Situation) -> Reading: ...
