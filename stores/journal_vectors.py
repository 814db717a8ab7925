"""A vector index for each user who has too many entries to compare a query with them all.

Everyone else is searched exactly, and their writes pay for no index. IVFFlat rather than HNSW, which
takes many times as long to build and to mend after a deletion.
"""

from hashlib import sha256
from math import isqrt

from psycopg import sql

from giftgenius.stores.database import Database

FEWEST_INDEXED = 30_000
PROBES = sql.SQL("SET LOCAL ivfflat.probes = 48")
_LONGEST_BUILD = 3600

# By a hash, so that the system catalog holds no user id.
_OF_USER = "hashtext(user_id) = hashtext(%(user_id)s)"
_SIZE = """
SELECT count(*) AS entries, min(vector_dims(embedding)) AS width, hashtext(%(user_id)s) AS hash,
    obj_description(to_regclass(%(index)s), 'pg_class') AS built_for
FROM journal WHERE user_id = %(user_id)s AND searchable AND part IS NULL AND embedder = %(embedder)s
"""
_CREATE = sql.SQL("""
CREATE INDEX CONCURRENTLY {index} ON journal USING ivfflat ((embedding::halfvec({width})) halfvec_ip_ops)
WITH (lists = {lists})
WHERE hashtext(user_id) = {hash} AND searchable AND part IS NULL AND embedder = {embedder}
""")


def nearest_first(width: int, *, exactly: bool) -> sql.Composable:
    """Ends a WHERE clause. Postgres uses the user's index only when the query repeats its expressions."""
    if exactly:
        return sql.SQL("ORDER BY embedding <#> %(vector)s::halfvec")
    order = "ORDER BY embedding::halfvec({0}) <#> %(vector)s::halfvec({0})"
    return sql.SQL(f"AND {_OF_USER} {order}").format(width)


class VectorIndexes:
    def __init__(self, db: Database, fewest: int = FEWEST_INDEXED) -> None:
        self._db, self._fewest = db, fewest

    def fit(self, user_id: str, embedder: str) -> None:
        """Builds the user's index, anew if they have doubled or halved, or drops one that is not needed."""
        params = {"user_id": user_id, "embedder": embedder, "index": self._name(user_id).as_string()}
        with self._db.lock(f"indexing {user_id}", wait_seconds=_LONGEST_BUILD, poll=True):
            [size] = self._db.rows(_SIZE, params)
            is_needed, purpose = size["entries"] >= self._fewest, f"{embedder} {size['entries'].bit_length()}"
            if is_needed and purpose == size["built_for"]:
                return
            self.drop(user_id)
            if is_needed:
                self._build(user_id, isqrt(size["entries"]), embedder=embedder, **size)
                # Last, so that a build which was cut off is made again.
                self._db.execute(sql.SQL("COMMENT ON INDEX {} IS {}").format(self._name(user_id), purpose))

    def drop(self, user_id: str) -> None:
        self._db.execute(sql.SQL("DROP INDEX IF EXISTS {}").format(self._name(user_id)))

    def _build(self, user_id: str, lists: int, **rows: object) -> None:
        with self._db.connection() as connection:
            # Clustering takes about 250 bytes an entry.
            connection.execute(sql.SQL("SET maintenance_work_mem = {}").format(f"{64 + lists**2 // 3000}MB"))
            try:
                connection.execute(
                    _CREATE.format(index=sql.Identifier(_index_of(user_id)), lists=lists, **rows)
                )
            finally:
                connection.execute("RESET maintenance_work_mem")

    def _name(self, user_id: str) -> sql.Identifier:
        return sql.Identifier(self._db.schema, _index_of(user_id))


def _index_of(user_id: str) -> str:
    return f"journal_near_{sha256(user_id.encode()).hexdigest()[:24]}"
