import pytest

from giftgenius.privacy.keys import Keys
from giftgenius.privacy.scrubber import Scrubber
from giftgenius.privacy.vault import Vault


@pytest.fixture
def key_file(tmp_path):
    return tmp_path / "keys" / "master.key"


@pytest.fixture
def keys(db, key_file):
    return Keys(db, None, key_file)


@pytest.fixture
def vault(db, keys, clock):
    return Vault(db, keys, clock)


@pytest.fixture
def scrubber(vault):
    return Scrubber(vault)


@pytest.fixture
def dump(db):
    """Every row of every table as text, with binary columns readable."""

    def read():
        tables = db.rows("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        rows = [row for table in tables for row in db.rows(f"SELECT * FROM {table['tablename']}")]
        return repr(rows)

    return read
