"""Reading and writing the products table. Searching it is in `catalog_search`."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any

import orjson
from psycopg import sql
from psycopg.types.multirange import Multirange, TimestamptzMultirange
from psycopg.types.range import Range

from giftgenius.domain.ports import Vectors
from giftgenius.domain.product import Product, Variant
from giftgenius.stores.database import Connection, Database

_HNSW_MAX_DIMENSIONS = 4000
_PAGE = 500
_HEADER = "SELECT currency, demo, products, revision, embedder, vocabulary FROM catalog"
_DERIVED = """digest = %(digest)s, text_digest = %(text_digest)s, published = %(published)s,
    delivery_days = %(delivery_days)s, min_age = %(min_age)s, lowest = %(lowest)s, highest = %(highest)s,
    prices = %(prices)s::bigint[], periods = %(periods)s, regions = %(regions)s,
    variant_ids = %(variant_ids)s, marks = array_to_tsvector(%(marks)s::text[]), record = %(record)s,
    embedding = coalesce(%(embedding)s::halfvec, embedding)"""
_INSERT = """INSERT INTO products (id, digest, text_digest, published, delivery_days, min_age, lowest,
        highest, prices, periods, regions, variant_ids, marks, embedding, record)
    VALUES (%(id)s, %(digest)s, %(text_digest)s, %(published)s, %(delivery_days)s, %(min_age)s, %(lowest)s,
        %(highest)s, %(prices)s::bigint[], %(periods)s, %(regions)s, %(variant_ids)s,
        array_to_tsvector(%(marks)s::text[]), %(embedding)s, %(record)s)"""


@dataclass(frozen=True)
class Header:
    currency: str
    demo: bool
    products: int
    revision: int
    embedder: str
    vocabulary: str


@dataclass(frozen=True)
class Digests:
    record: str
    text: str
    """Of what was embedded, and by which model."""


@dataclass(frozen=True)
class Entry:
    product: Product
    digests: Digests
    marks: Collection[str]
    min_age: int
    vector: Vectors | None
    """None keeps the stored one."""


class CatalogStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    def header(self) -> Header | None:
        row = self._db.row(_HEADER)
        return Header(**row) if row else None

    def get(self, ids: Sequence[str]) -> list[Product]:
        rows = self._db.rows("SELECT id, record FROM products WHERE id = ANY(%s)", [list(ids)])
        records = {row["id"]: row["record"] for row in rows}
        return [parsed(records[id_]) for id_ in ids if id_ in records]

    def by_variant(self, variant_id: str) -> Product | None:
        row = self._db.row("SELECT record FROM products WHERE variant_ids @> %s::text[]", [[variant_id]])
        return parsed(row["record"]) if row else None

    def products(self) -> Iterator[Product]:
        for page in _pages(self._db):
            yield from page

    @contextmanager
    def writing(self) -> Iterator["CatalogWriter"]:
        """One transaction, for which other writers queue. Readers see the old catalog until it ends."""
        with self._db.transaction() as connection:
            connection.execute("SELECT pg_advisory_xact_lock(hashtext(current_schema() || '/catalog'))")
            yield CatalogWriter(connection)


class CatalogWriter:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def rows(self, query: str, params: Sequence[Any]) -> list[dict[str, Any]]:
        return self._connection.execute(query, params).fetchall()

    def header(self) -> Header | None:
        row = self._connection.execute(_HEADER).fetchone()
        return Header(**row) if row else None

    def pages(self) -> Iterator[list[Product]]:
        return _pages(self)

    def digests(self, ids: Collection[str]) -> dict[str, Digests]:
        # Never prepared: a plan made while the table was empty would scan it all for every batch.
        query = "SELECT id, digest, text_digest FROM products WHERE id = ANY(%s)"
        rows = self._connection.execute(query, [list(ids)], prepare=False)
        return {row["id"]: Digests(row["digest"], row["text_digest"]) for row in rows}

    def add(self, entries: Sequence[Entry]) -> None:
        self._connection.cursor().executemany(_INSERT, map(_columns, entries))

    def change(self, entries: Sequence[Entry]) -> None:
        query = f"UPDATE products SET {_DERIVED} WHERE id = %(id)s"
        self._connection.cursor().executemany(query, map(_columns, entries))

    def others(self, ids: Collection[str]) -> list[str]:
        query = "SELECT id FROM products EXCEPT SELECT unnest(%s::text[])"
        return [row["id"] for row in self.rows(query, [list(ids)])]

    def remove(self, ids: Collection[str]) -> None:
        self._connection.execute("DELETE FROM products WHERE id = ANY(%s)", [list(ids)])

    def shared_variant(self) -> tuple[str, list[str]] | None:
        """A variant id that two products claim, and those products."""
        query = """SELECT variant, array_agg(id ORDER BY position) AS ids
            FROM products, unnest(variant_ids) AS variant GROUP BY variant HAVING count(*) > 1 LIMIT 1"""
        row = self._connection.execute(query).fetchone()
        return (row["variant"], row["ids"]) if row else None

    def finish(self, header: Header) -> None:
        self._connection.execute("DELETE FROM catalog")
        self._connection.execute(
            """INSERT INTO catalog (currency, demo, products, revision, embedder, vocabulary)
            VALUES (%(currency)s, %(demo)s, %(products)s, %(revision)s, %(embedder)s, %(vocabulary)s)""",
            asdict(header),
        )
        self._index_vectors()
        self._connection.execute("ANALYZE products")

    def _index_vectors(self) -> None:
        """A partial index for each length: retyping the column instead would lock shoppers out."""
        size = self.rows("SELECT vector_dims(embedding) AS size FROM products LIMIT 1", [])[0]["size"]
        if size <= _HNSW_MAX_DIMENSIONS:
            self._connection.execute("SET LOCAL maintenance_work_mem = '256MB'")
            statement = sql.SQL(
                """CREATE INDEX IF NOT EXISTS {name} ON products
                USING hnsw ((embedding::halfvec({size})) halfvec_ip_ops)
                WHERE vector_dims(embedding) = {size}"""
            )
            name = sql.Identifier(f"products_by_vector_{size}")
            self._connection.execute(statement.format(name=name, size=size))


@lru_cache(maxsize=4096)
def parsed(record: str) -> Product:
    return Product.model_validate_json(record)


def vector_text(vector: Vectors) -> str:
    return orjson.dumps(vector.astype(float).round(5).tolist()).decode()


def _pages(reader: Database | CatalogWriter) -> Iterator[list[Product]]:
    query = "SELECT position, record FROM products WHERE position > %s ORDER BY position LIMIT %s"
    position = 0
    while rows := reader.rows(query, [position, _PAGE]):
        yield [Product.model_validate_json(row["record"]) for row in rows]
        position = rows[-1]["position"]


def _columns(entry: Entry) -> dict[str, Any]:
    product = entry.product
    offers = [offer for variant in product.variants for offer in _offers(variant) if offer[0] > 0]
    prices = [amount for amount, _ in offers]
    return {
        "id": product.id,
        "digest": entry.digests.record,
        "text_digest": entry.digests.text,
        "published": product.on_display,
        "delivery_days": product.delivery_days,
        "min_age": entry.min_age,
        "lowest": min(prices, default=None),
        "highest": max(prices, default=None),
        "prices": prices,
        "periods": [period for _, period in offers],
        "regions": list(product.regions),
        "variant_ids": [variant.id for variant in product.variants],
        "marks": list(entry.marks),
        "embedding": None if entry.vector is None else vector_text(entry.vector),
        "record": orjson.dumps(product.stored()).decode(),
    }


def _offers(variant: Variant) -> list[tuple[int, Multirange[datetime]]]:
    always = TimestamptzMultirange([Range(bounds="()")])
    sale = variant.sale
    if not variant.available:
        return []
    if not sale:
        return [(variant.price.amount, always)]
    if sale.starts and sale.ends and sale.ends < sale.starts:
        return [(sale.regular_price.amount, always)]
    outside = [Range(None, sale.starts, "()")] if sale.starts else []
    outside += [Range(sale.ends, None, "()")] if sale.ends else []
    return [
        (sale.price.amount, TimestamptzMultirange([Range(sale.starts, sale.ends, "[]")])),
        (sale.regular_price.amount, TimestamptzMultirange(outside)),
    ]
