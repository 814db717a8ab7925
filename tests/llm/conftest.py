import pytest

from benchmarks.scripted_model import ScriptedModel


@pytest.fixture
def model():
    with ScriptedModel() as scripted:
        yield scripted


@pytest.fixture
def with_model(connect, model, parsers, embedder, monkeypatch):
    """Opens the installation with the scripted model, and any settings changed."""
    # Loaded once, rather than by each of the many installations here.
    monkeypatch.setattr("giftgenius.wiring.Parsers", lambda *_: parsers)
    monkeypatch.setattr("giftgenius.wiring.embedder_for", lambda *_: embedder)
    return lambda **more: connect(**model.settings | more)


@pytest.fixture
def app(with_model):
    return with_model()
