from datetime import date

import pytest

from giftgenius.memory.recall.dates import periods_in

TODAY = date(2026, 3, 4)


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("on 8th of May, 2023", "2023-05-08", "2023-05-08"),
        ("May 8,2023", "2023-05-08", "2023-05-08"),
        ("2023/5/8", "2023-05-08", "2023-05-08"),
        ("in Feb 2024", "2024-02-01", "2024-02-29"),
        ("in July", "2025-07-01", "2025-07-31"),
        ("January last year", "2025-01-01", "2025-01-31"),
        ("last summer", "2025-06-01", "2025-08-31"),
        ("two weeks ago", "2026-02-16", "2026-02-22"),
        ("3 months ago", "2025-12-01", "2025-12-31"),
        ("during 2022", "2022-01-01", "2022-12-31"),
        ("yesterday", "2026-03-03", "2026-03-03"),
        ("２０２３年５月８日に", "2023-05-08", "2023-05-08"),
        ("去年の12月", "2025-12-01", "2025-12-31"),
        ("十一月に", "2025-11-01", "2025-11-30"),
        ("一昨年の夏", "2024-06-01", "2024-08-31"),
        ("3ヶ月前", "2025-12-01", "2025-12-31"),
        ("先月", "2026-02-01", "2026-02-28"),
        ("一昨日", "2026-03-02", "2026-03-02"),
    ],
)
def test_a_date_is_read_as_people_write_it(text, start, end):
    first = periods_in(text, TODAY)[0][0]
    assert (str(first.start), str(first.end)) == (start, end)


@pytest.mark.parametrize(
    "text", ["May I ask?", "Aunt June", "order 2024", "30 February 2025", "the 2 marbles"]
)
def test_other_words_and_numbers_are_no_dates(text):
    assert periods_in(text, TODAY)[0] == []
