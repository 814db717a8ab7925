"""Embeddings from an OpenAI-compatible endpoint."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from pydantic import SecretStr

from giftgenius.domain.errors import UnavailableError
from giftgenius.domain.ports import Vectors

if TYPE_CHECKING:
    from langchain_openai import OpenAIEmbeddings

# These keep a text and a request within OpenAI's limits even at two tokens a character.
_MOST_CHARACTERS = 2000
_TEXTS_A_REQUEST = 64
_ADVICE = {401: "check the API key", 403: "check the API key", 404: "check the model's name and the base URL"}


class RemoteEmbedder:
    """`base_url` is None for OpenAI's own API, and `api_key` for a server that wants none."""

    def __init__(self, model: str, base_url: str | None, api_key: str | None) -> None:
        self._model = model
        self._base_url = base_url
        self._api_key = SecretStr(api_key or "unused")

    @property
    def name(self) -> str:
        return self._model

    def embed(self, texts: Sequence[str]) -> Vectors:
        import openai

        if not texts:
            return np.empty((0, 0), np.float32)
        # Endpoints refuse an empty text, and JSON cannot carry a lone surrogate.
        sendable = [text[:_MOST_CHARACTERS].encode(errors="replace").decode() or " " for text in texts]
        try:
            return _unit_rows(self._client.embed_documents(sendable), len(texts))
        except openai.APIStatusError as error:
            # The body is left out: it may quote the key or the shopper's words.
            advice = _ADVICE.get(error.status_code, "try again later")
            raise self._failure(f"answered with status {error.status_code}; {advice}") from error
        except openai.APIConnectionError as error:
            raise self._failure("could not be reached; check the base URL and the network") from error
        except (openai.OpenAIError, ValueError, TypeError, KeyError, AttributeError) as error:
            raise self._failure("did not answer with one vector for each text; check the base URL") from error

    @cached_property
    def _client(self) -> "OpenAIEmbeddings":
        from langchain_openai import OpenAIEmbeddings

        return OpenAIEmbeddings(
            model=self._model,
            openai_api_base=self._base_url,
            openai_api_key=self._api_key,
            check_embedding_ctx_length=False,  # Else it sends OpenAI's token ids, which other servers refuse.
            chunk_size=_TEXTS_A_REQUEST,
            request_timeout=30,
            max_retries=1,
        )

    def _failure(self, what: str) -> UnavailableError:
        return UnavailableError(f"The endpoint for the embedding model {self._model!r} {what}.")


def _unit_rows(rows: list[list[float]], count: int) -> Vectors:
    vectors = np.array(rows, np.float32)
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    if len(vectors) != count or not np.all(np.isfinite(lengths) & (lengths > 0)):
        raise ValueError("The vectors are too few, too many, empty or not numbers.")
    vectors /= lengths
    return vectors
