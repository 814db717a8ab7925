import json

import numpy as np
import pytest

from giftgenius.domain.errors import UnavailableError
from giftgenius.language.embedding.remote import RemoteEmbedder


def reply(*vectors):
    data = [{"object": "embedding", "index": n, "embedding": vector} for n, vector in enumerate(vectors)]
    return 200, json.dumps({"object": "list", "model": "small", "data": data}).encode()


def test_texts_go_as_strings_and_come_back_as_unit_rows_in_order(serve):
    seen = []

    def answer(request):
        body = json.loads(request.rfile.read(int(request.headers["Content-Length"])))
        seen.append((request.path, request.headers["Authorization"], body["model"], body["input"]))
        return reply(*([len(text), 4] for text in body["input"]))

    texts = ["tea", "", "\ud83d", *("x" * n for n in range(1, 100))]
    vectors = RemoteEmbedder("small", f"{serve(answer)}/v1", "secret").embed(texts)
    assert seen[0][:3] == ("/v1/embeddings", "Bearer secret", "small")
    assert seen[0][3][:3] == ["tea", " ", "?"]
    assert np.allclose(vectors[0], [0.6, 0.8])
    assert np.allclose(vectors[3:, 0] / vectors[3:, 1] * 4, range(1, 100))


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        ((401, b'{"error": {"message": "bad key secret"}}'), "401; check the API key"),
        ((404, b"{}"), "404; check the model"),
        ((500, b"{}"), "500; try again"),
        ((200, b"<html>"), "one vector for each"),
        ((200, b"{}"), "one vector for each"),
        (reply([1, 2]), "one vector for each"),
        (reply([1, 2], [1]), "one vector for each"),
        (reply([1, 2], [0, 0]), "one vector for each"),
    ],
)
def test_a_bad_answer_gets_one_sentence_without_the_key(serve, answer, advice):
    with pytest.raises(UnavailableError, match=advice) as raised:
        RemoteEmbedder("small", serve(lambda request: answer), "secret").embed(["tea", "kite"])
    assert "secret" not in str(raised.value)


def test_an_endpoint_that_is_down_is_named(refusing_port):
    with pytest.raises(UnavailableError, match="could not be reached"):
        RemoteEmbedder("small", f"http://127.0.0.1:{refusing_port}", None).embed(["tea"])
