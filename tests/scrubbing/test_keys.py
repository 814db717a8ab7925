import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from giftgenius.domain.errors import InvalidInputError, NotFoundError, UnavailableError
from giftgenius.privacy.keys import Keys
from giftgenius.privacy.vault import Vault
from giftgenius.stores.vault import VaultRows

OLD, NEW, EMAIL = "old-" * 8, "new-" * 8, "quill@example.com"


@pytest.fixture
def worker(db, key_file, clock):
    """Another process's vault: it shares only the database and the file."""
    return lambda master_key=None: Vault(db, Keys(db, master_key, key_file), clock)


def test_the_master_key_is_made_private_and_only_when_needed(keys, vault, key_file):
    assert "will be generated" in keys.check()
    assert (vault.export("ann"), vault.erase("ann")) == ([], 0)
    assert not key_file.parent.exists()
    vault.put("ann", "email", EMAIL)
    assert key_file.stat().st_mode & 0o777 == 0o600
    assert keys.check() == f"kept in {key_file}"
    key_file.chmod(0o644)
    with pytest.raises(UnavailableError, match="chmod 600"):
        keys.check()


def test_a_hosts_key_is_written_nowhere(worker, key_file, dump):
    assert worker(OLD).reveal("ann", worker(OLD).put("ann", "email", EMAIL)) == EMAIL
    assert not key_file.parent.exists() and OLD not in dump()


def test_workers_that_start_together_agree_on_one_master_key(worker, key_file):
    with ThreadPoolExecutor(8) as pool:
        made = list(pool.map(lambda n: worker().put(f"u{n}", "email", EMAIL), range(8)))
    assert len(key_file.read_text().split()) == 1
    assert {worker().reveal(f"u{n}", reference) for n, reference in enumerate(made)} == {EMAIL}


@pytest.mark.parametrize(("given", "complaint"), [(None, "is missing"), (NEW, "does not open")])
def test_a_missing_or_wrong_key_is_an_error_and_destroys_nothing(
    db, worker, key_file, dump, given, complaint
):
    reference, before = worker(OLD).put("ann", "email", EMAIL), dump()
    keys, vault = Keys(db, given, key_file), worker(given)
    for attempt in [
        keys.check,
        keys.rotate,
        lambda: vault.reveal("ann", reference),
        lambda: vault.put("newcomer", "email", EMAIL),
    ]:
        with pytest.raises(UnavailableError, match=complaint):
            attempt()
    assert dump() == before and not key_file.exists()


def test_a_short_master_key_is_refused(db, key_file):
    with pytest.raises(InvalidInputError, match="at least 16"):
        Keys(db, "secret", key_file)


def test_after_rotation_only_the_new_key_opens_the_vault(keys, vault, worker, key_file):
    reference = vault.put("ann", "email", EMAIL)
    assert keys.rotate() == 1
    new, old = key_file.read_text().split()
    assert worker(new).reveal("ann", reference) == EMAIL
    assert worker(new).put("ann", "email", EMAIL) == reference
    with pytest.raises(UnavailableError):
        worker(old).reveal("ann", reference)


def test_a_host_rotates_by_giving_both_keys_first(db, worker, key_file):
    worker(OLD).put("ann", "email", EMAIL)
    with pytest.raises(InvalidInputError, match="NEW,OLD"):
        Keys(db, OLD, key_file).rotate()
    reference = worker(f"{NEW},{OLD}").put("bob", "email", EMAIL)
    assert worker(OLD).reveal("bob", reference) == EMAIL
    assert Keys(db, f"{NEW},{OLD}", key_file).rotate() == 2
    assert worker(NEW).reveal("bob", reference) == EMAIL


def test_a_rotation_cut_off_before_its_commit_loses_nothing(keys, worker, monkeypatch):
    reference, replace = worker().put("ann", "email", EMAIL), VaultRows.replace_keys

    def cut_off(rows, wrapped):
        replace(rows, wrapped)
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(VaultRows, "replace_keys", cut_off)
        keys.rotate()
    worker().put("bob", "email", EMAIL)
    assert worker().reveal("ann", reference) == EMAIL
    assert keys.rotate() == 2


def test_workers_serve_through_rotations(keys, worker, key_file):
    done = threading.Event()

    def rotate():
        while not done.wait(0.005):
            keys.rotate()

    def serve(n):
        reference = worker().put(f"u{n}", "email", EMAIL)
        assert worker().reveal(f"u{n}", reference) == EMAIL
        return reference

    with ThreadPoolExecutor(4) as pool:
        rotating = pool.submit(rotate)
        try:
            made = list(pool.map(serve, range(30)))
        finally:
            done.set()
        rotating.result()
    assert keys.rotate(NEW) == 30
    assert {worker(NEW).reveal(f"u{n}", reference) for n, reference in enumerate(made)} == {EMAIL}


def test_one_workers_erasure_holds_for_another_at_once(worker):
    serving = worker()
    reference = serving.put("ann", "email", EMAIL)
    assert serving.reveal("ann", reference) == EMAIL
    worker().erase("ann")
    with pytest.raises(NotFoundError):
        serving.reveal("ann", reference)
