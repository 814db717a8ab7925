"""The base of every value in the domain."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Value(BaseModel):
    """Immutable, compared by content, and stored as JSON."""

    model_config = ConfigDict(frozen=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def stored(self) -> dict[str, Any]:
        """JSON without the defaults, which keeps checkpoints small. A default is thus part of the format."""
        return self.model_dump(mode="json", exclude_defaults=True, exclude_computed_fields=True)
