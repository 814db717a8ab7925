"""GiftGenius: a gift-shopping agent that remembers.

The names in `__all__` are public, and are kept for good. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from giftgenius._public import *  # noqa: F403

__all__ = [
    "CatalogSource",
    "Charge",
    "Checkpoint",
    "Credential",
    "Erasure",
    "GiftGenius",
    "GiftGeniusError",
    "Handler",
    "InvalidInputError",
    "Match",
    "Money",
    "NotFoundError",
    "Order",
    "PaymentProvider",
    "Product",
    "Recipient",
    "Turn",
    "UnavailableError",
    "Variant",
    "build_graph",
    "connect",
    "scrubbing_checkpointer",
]


def __getattr__(name: str) -> Any:
    # On first use, so that `giftgenius --help` does not wait for LangGraph to load.
    if name in __all__:
        return getattr(import_module("giftgenius._public"), name)
    raise AttributeError(f"module 'giftgenius' has no attribute {name!r}")
