from pathlib import Path

import pytest

from giftgenius.catalog.importing.reader import read_catalog


@pytest.fixture
def sample():
    return lambda name: (Path(__file__).parent / "samples" / name).read_text("utf-8")


@pytest.fixture
def write(tmp_path):
    def write(content, name="products.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def read(write, clock):
    """Gives the products by id, and the file with what it found."""

    def read(content, name="products.csv", **options):
        file = read_catalog(write(content, name), now=clock(), **options)
        return {product.id: product for product in file}, file

    return read
