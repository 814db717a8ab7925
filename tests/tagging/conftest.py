import pytest

from giftgenius.language.reader import RuleReader
from giftgenius.language.tagging.tagger import Tagger


@pytest.fixture(scope="session")
def tagger(embedder):
    return Tagger(embedder)


@pytest.fixture(scope="session")
def rules(parsers):
    return RuleReader(parsers)
