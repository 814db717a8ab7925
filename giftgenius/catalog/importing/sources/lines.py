"""Lines of a bounded length, so that a file without line ends cannot fill the memory."""

from collections.abc import Iterator
from typing import TextIO

from giftgenius.domain.errors import InvalidInputError

MAX_LINE = 4_000_000


def bounded_lines(text: TextIO) -> Iterator[str]:
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE + 1), ""), 1):
        if len(line) > MAX_LINE:
            raise InvalidInputError(
                f"Line {number} is over the limit of {MAX_LINE:,} characters; shorten it."
            )
        yield line
