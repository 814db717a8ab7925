import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.scrubbing import judge, messages, outside_texts
from giftgenius.privacy.detect.scan import read_address, scan
from giftgenius.privacy.scrubber import redact

LABELLED = list(messages("tuning"))


def test_every_labelled_detail_is_found_and_nothing_else():
    assert [
        m.text for m in LABELLED if any(verdict not in ("caught", "right") for _, verdict in judge(m))
    ] == []


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("Jane Doe, 1 Main St, Springfield, IL 62704", "Jane Doe|1 Main St||Springfield|IL|62704|US||"),
        ("9 elm rd apt 2 salem oregon 97301", "|9 elm rd|apt 2|salem|OR|97301|US||"),
        ("4 Bay Dr, Port Washington NY", "|4 Bay Dr||Port Washington|NY||US||"),
        (
            "Al Roy\n5 Oak Ave\nTroy, NY 12180\nTel: 518-555-0100\nal@example.com",
            "Al Roy|5 Oak Ave||Troy|NY|12180|US|al@example.com|518-555-0100",
        ),
        ("Flat 2, 17 Albert Road, Bristol bs20xa", "|17 Albert Road|Flat 2|Bristol||BS2 0XA|GB||"),
        ("Ivy Cottage, Mill Lane, Rye, Kent TN31 7LA", "|Ivy Cottage, Mill Lane||Rye|Kent|TN31 7LA|GB||"),
        ("88 Lake Dr, Barrie, Ontario L4N2M6", "|88 Lake Dr||Barrie|ON|L4N 2M6|CA||"),
        ("12 Wattle Cres, Perth WA 6000", "|12 Wattle Cres||Perth|WA|6000|AU||"),
        ("Hauptstr. 5, 10827 Berlin", "|Hauptstr. 5||Berlin||10827|DE||"),
        (
            "〒５３０ー０００１ 大阪府大阪市北区梅田３ー１ー１ 梅田荘２０１ 山田太郎様",
            "山田太郎|梅田3-1-1|梅田荘201|大阪市北区|大阪府|530-0001|JP||",
        ),
        ("三重県四日市市諏訪町一丁目五番二号 田中様", "田中|諏訪町一丁目五番二号||四日市市|三重県||JP||"),
        ("1-2-3 Jingumae, Shibuya-ku, Tokyo 150-0001", "|1-2-3 Jingumae||Shibuya-ku|Tokyo|150-0001|JP||"),
        ("SW1A 2AA", "|||||SW1A 2AA|GB||"),
    ],
)
def test_an_address_is_read_into_fields(text, fields):
    assert "|".join(part or "" for part in read_address(text).model_dump().values()) == fields


def test_an_address_that_shows_no_country_is_at_home():
    assert read_address("9 Acacia Avenue, Milton Keynes", "GB").country == "GB"
    assert read_address("1 Main St, Springfield, IL 62704", "GB").country == "US"


@given(st.uuids(), st.datetimes(), st.integers(0, 10**7), st.binary(min_size=8, max_size=32))
def test_ids_times_and_prices_are_left_alone(uuid, moment, amount, digest):
    for text in [
        str(uuid),
        f"at {moment}",
        moment.isoformat(),
        f"${amount:,}",
        f"{amount}円",
        f"ord_{digest.hex()}",
    ]:
        assert scan(text) == []


@settings(max_examples=200)
@given(
    st.lists(st.sampled_from([m.text for m in LABELLED]) | st.text(max_size=8), max_size=3),
    st.sampled_from(" \n,"),
)
def test_redacting_twice_changes_nothing_more(pieces, joint):
    once = redact(joint.join(pieces))
    assert redact(once) == once


@given(st.text("12０ -,\n.@#a市区丁目〒St\0\ud800٣²", max_size=40), st.booleans())
def test_findings_never_overlap_whatever_is_typed(text, expected):
    edges = [edge for found in scan(text, expect_address=expected) for edge in found[:2]]
    assert edges == sorted(edges)


def test_real_catalogs_and_requests_raise_no_alarm(shared_data):
    texts = [text for _, each in outside_texts(shared_data) for text in each]
    assert len(texts) > 1000 and [text for text in texts if scan(text)] == []
