"""Searching the products table by marks and by vector, within a shopper's limits, in one round trip."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from psycopg import sql

from giftgenius.domain.brief import Limits
from giftgenius.domain.ports import Vectors
from giftgenius.domain.product import Product
from giftgenius.stores.catalog import parsed, vector_text
from giftgenius.stores.database import Database

Pattern = Sequence[Collection[str]]
"""A product matches when it has a mark from every group."""

# Only this many matches are ranked for each one returned, so a search costs the same in any size of shop.
_POOL = 8
# An iterative scan goes on past rows that the limits remove. The planner, seeing a LIMIT, would often
# gamble on a sequential scan ending early.
_SETTINGS = sql.SQL(
    """SET LOCAL hnsw.iterative_scan = relaxed_order; SET LOCAL hnsw.max_scan_tuples = 4000;
    SET LOCAL enable_seqscan = off; SET LOCAL jit = off; SET LOCAL max_parallel_workers_per_gather = 0"""
)
# While another process changes the model, this one's vectors mean nothing, and marks alone must serve.
_SIMILARITY = """CASE WHEN (SELECT embedder FROM catalog) = {embedder}
    THEN -(embedding <#> {vector}::halfvec) END AS similarity"""
# IS TRUE keeps the planner off the price indexes, which in a large shop match half of it.
_MARKED = f"""SELECT record, {_SIMILARITY} FROM (
        SELECT record, embedding FROM products
        WHERE marks @@ {{marks}}::tsquery AND ({{allowed}}) IS TRUE LIMIT {{pool}}
    ) AS pool ORDER BY similarity DESC LIMIT {{size}}"""
_NEAREST = """SELECT record, -(embedding::halfvec({dimensions}) <#> {vector}::halfvec({dimensions}))
        AS similarity
    FROM products
    WHERE vector_dims(embedding) = {dimensions} AND (SELECT embedder FROM catalog) = {embedder} AND {allowed}
    ORDER BY embedding::halfvec({dimensions}) <#> {vector}::halfvec({dimensions}) LIMIT {size}"""


@dataclass(frozen=True)
class Probe:
    """The `size` products nearest to `vector`, among those that match `pattern` if there is one."""

    vector: Vectors
    size: int
    pattern: Pattern = ()
    without: Collection[str] = ()


@dataclass(frozen=True)
class Scope:
    """Which products may be returned. With no limits: all that are on display, sold out or not."""

    now: datetime
    limits: Limits | None = None
    barred: Sequence[Pattern] = ()
    barred_ids: Collection[str] = ()


def search(
    db: Database, probes: Sequence[Probe], scope: Scope, embedder: str
) -> list[list[tuple[Product, float | None]]]:
    """For each probe, its products and their similarities."""
    allowed = _allowed(scope)
    statements = [_SETTINGS, *(_statement(probe, allowed, embedder) for probe in probes)]
    with db.connection() as connection:
        # Statements sent together share a transaction, which is what SET LOCAL lasts for.
        cursor = connection.execute(sql.SQL("; ").join(statements), prepare=False)
        results = [result.fetchall() for result in cursor.results() if result.description]
    return [[(parsed(row["record"]), row["similarity"]) for row in rows] for rows in results]


def _statement(probe: Probe, allowed: sql.Composable, embedder: str) -> sql.Composed:
    if probe.without:
        allowed = sql.SQL("{} AND NOT marks @@ {}::tsquery").format(allowed, _tsquery([probe.without]))
    return sql.SQL(_MARKED if probe.pattern else _NEAREST).format(
        vector=vector_text(probe.vector),
        dimensions=len(probe.vector),
        embedder=embedder,
        marks=_tsquery(probe.pattern),
        allowed=allowed,
        size=probe.size,
        pool=probe.size * _POOL,
    )


def _allowed(scope: Scope) -> sql.Composable:
    limits = scope.limits
    if limits is None:
        return sql.SQL("published")
    floor, ceiling = limits.floor or 0, 2**62 if limits.ceiling is None else limits.ceiling
    barred = " | ".join(f"({_tsquery(pattern)})" for pattern in scope.barred)
    conditions = [
        ("published", True),
        ("lowest <= {}", limits.ceiling),
        ("highest >= {}", limits.floor),
        ("(regions = '{{}}' OR {} = ANY(regions))", limits.region),
        ("coalesce(delivery_days <= {}, true)", limits.days),
        ("min_age <= {}", limits.age),
        ("id <> ALL({}::text[])", list(scope.barred_ids) or None),
        ("NOT marks @@ {}::tsquery", barred or None),
    ]
    on_offer = sql.SQL(
        """EXISTS (SELECT FROM unnest(prices, periods) AS offer (amount, period)
        WHERE amount BETWEEN {} AND {} AND period @> {}::timestamptz)"""
    ).format(floor, ceiling, scope.now)
    stated = [sql.SQL(condition).format(value) for condition, value in conditions if value is not None]
    return sql.SQL(" AND ").join([*stated, on_offer])


def _tsquery(pattern: Pattern) -> str:
    return " & ".join(f"({' | '.join(map(_quoted, sorted(group)))})" for group in pattern)


def _quoted(mark: str) -> str:
    return "'" + mark.replace("\\", "\\\\").replace("'", "''") + "'"
