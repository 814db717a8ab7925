from datetime import date

import pytest

from giftgenius.domain.reading import Situation
from giftgenius.language.japanese.reader import JapaneseReader

WEDNESDAY = date(2026, 10, 14)
TITLES = (
    "ハンドドリップコーヒーセット",
    "カタン ボードゲーム",
    "シルクのスカーフ",
    "陶器のマグカップ",
    "革の手帳",
)


@pytest.fixture(scope="session")
def read(parsers):
    """Reads a message. Asking for a choice puts five titles on show."""
    reader = JapaneseReader(parsers)

    def read(text, asked=None, **situation):
        situation.setdefault("shown", TITLES if asked == "choice" else ())
        return reader.read(text, Situation(today=WEDNESDAY, language="ja", asked=asked, **situation))

    return read
