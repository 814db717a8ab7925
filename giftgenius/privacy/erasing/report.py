"""What an erasure tells. This shape is public."""

from typing import Literal

from giftgenius.domain.value import Value


class Erasure(Value):
    scope: Literal["user", "recipient", "fact"]
    removed: dict[str, int]
    """For each place that held something, how many records were deleted or had words taken out."""
    orders_kept: int = 0
    """They stay in the shop's books, tied to nobody."""
    leftovers: list[str]
    """The places in which a search afterwards still found something. Empty when all went well."""
