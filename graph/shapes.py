"""What a caller may hand the graph. LangGraph would save anything, and fail on it in every later turn."""

from collections.abc import Mapping
from typing import Any

from langgraph.types import Command
from pydantic import ValidationError

from giftgenius.domain.errors import InvalidInputError
from giftgenius.nodes.state import Talk


def check_input(input: Any) -> None:
    if isinstance(input, Command):
        check_edit(input)
    elif not (input is None or isinstance(input, Mapping)):
        raise InvalidInputError('Input looks like {"messages": [{"role": "user", "content": "..."}]}.')


def check_edit(values: Any) -> None:
    values = values.update if isinstance(values, Command) else values
    try:
        Talk.model_validate(values if isinstance(values, Mapping) else {})
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise InvalidInputError(
            f"That edit would break the conversation ({where}: {first['msg']})."
        ) from None
