"""What the tagger cannot tell, and has to be told."""

from typing import Protocol

from giftgenius.domain.reading import FactKind


class Context(Protocol):
    def holds(self, kind: FactKind, value: str) -> bool:
        """Whether that is a present fact about whoever is meant."""

    def is_a_thing(self, words: str) -> bool:
        """Whether they name a food, an object or a pastime."""

    def is_a_pastime(self, words: str) -> bool: ...

    def is_an_object(self, words: str) -> bool: ...

    def is_a_food(self, words: str) -> bool: ...

    def is_a_taste(self, words: str) -> bool:
        """Whether they name a pastime or a food."""

    def is_an_allergen(self, words: str) -> bool: ...

    def is_for_now(self, text: str) -> bool:
        """Whether the message says "this time"."""

    def is_a_wish(self, text: str) -> bool:
        """Whether the message has a word such as "want" or "buy"."""

    def is_for_oneself(self, text: str) -> bool:
        """Whether the message says that the gift is for the shopper."""
