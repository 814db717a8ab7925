import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from giftgenius.domain.errors import InvalidInputError, NotFoundError, UnavailableError
from giftgenius.domain.order import Address
from giftgenius.privacy import references

HOME = Address(name="Ada Quill", line_one="7 Larkspur Way", city="Salem", postal_code="97301", country="US")


def test_a_detail_comes_back_to_its_owner_and_is_not_readable_in_the_database(vault, dump):
    email, home = vault.put("ann", "email", "quill@example.com"), vault.put_address("ann", HOME)
    assert vault.reveal("ann", email) == "quill@example.com"
    assert vault.address("ann", home) == HOME
    assert email in dump()
    assert "quill" not in dump().lower() and "Larkspur" not in dump()


def test_the_same_value_has_one_reference_for_a_user_even_in_a_race(vault):
    with ThreadPoolExecutor(8) as pool:
        made = set(pool.map(lambda _: vault.put("ann", "phone", "415-555-0132"), range(16)))
    assert len(made) == 1


def test_two_users_with_the_same_value_cannot_be_linked(vault, db):
    assert vault.put("ann", "phone", "415-555-0132") != vault.put("bob", "phone", "415-555-0132")
    assert len(db.rows("SELECT DISTINCT digest FROM vault_entries")) == 2


def test_another_users_reference_looks_like_an_unknown_one(vault):
    home = vault.put_address("ann", HOME)
    email = vault.put("bob", "email", "bob@example.com")
    for user, reference in [("bob", home), ("eve", home), ("ann", "[address#zzzzzz]"), ("ann", "\0")]:
        with pytest.raises(NotFoundError):
            vault.reveal(user, reference)
    with pytest.raises(NotFoundError):
        vault.address("bob", email)
    assert vault.remove("bob", [home]) == 0


def test_a_row_moved_to_another_user_does_not_open(vault, db):
    home = vault.put_address("ann", HOME)
    vault.put("bob", "email", "bob@example.com")
    db.execute("UPDATE vault_entries SET user_id = 'bob'")
    with pytest.raises(UnavailableError, match="damaged"):
        vault.reveal("bob", home)


def test_removing_one_detail_keeps_the_rest(vault):
    email, home = vault.put("ann", "email", "quill@example.com"), vault.put_address("ann", HOME)
    assert vault.remove("ann", [home]) == 1
    assert [entry["reference"] for entry in vault.export("ann")] == [email]


def test_erasure_takes_the_key_so_that_a_copied_entry_stays_shut(vault, db, dump):
    home, kept = vault.put_address("ann-1", HOME), vault.put_address("bob", HOME)
    copied = db.row("SELECT * FROM vault_entries WHERE user_id = 'ann-1'")
    assert (vault.erase("ann-1"), vault.erase("ann-1")) == (1, 0)
    assert "ann-1" not in dump()
    assert vault.address("bob", kept) == HOME

    vault.put("ann-1", "email", "back@example.com")
    db.execute("INSERT INTO vault_entries VALUES (%s, %s, %s, %s, %s)", list(copied.values()))
    with pytest.raises(UnavailableError):
        vault.reveal("ann-1", home)


def test_an_export_restores_under_the_same_references(vault):
    home = vault.put_address("ann", HOME)
    vault.put("ann", "token", "tok_visa")
    exported = json.loads(json.dumps(vault.export("ann")))
    vault.erase("ann")
    vault.restore("ann", exported)
    vault.restore("ann", exported)
    assert vault.export("ann") == exported
    assert vault.put_address("ann", HOME) == home


def test_a_damaged_export_is_refused_whole(vault):
    vault.put_address("ann", HOME)
    with pytest.raises(InvalidInputError, match="damaged"):
        vault.restore("bob", [*vault.export("ann"), {"reference": "x", "value": "quill@example.com"}])
    assert vault.export("bob") == []


def test_references_are_found_by_kind_and_stripped_for_readers():
    text = f"Send [address#kqzhtw] a mug, {references.CARD} cc [email#bcdfgh]"
    assert references.find(text, "address") == ["[address#kqzhtw]"]
    assert references.strip(text) == "Send a mug, cc"
