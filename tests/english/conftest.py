import pytest

from giftgenius.language.english.reader import EnglishReader
from tests.english.gist import staged


@pytest.fixture(scope="session")
def read(parsers):
    """Reads a message, which may open with the question that it answers: "budget> 40"."""
    reader = EnglishReader(parsers)

    def read(line, **changes):
        text, situation = staged(line)
        return reader.read(text, situation.but(**changes))

    return read
