"""Every table that has a `user_id` column, found by asking Postgres, so that a new one is never missed."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

import psycopg
from psycopg import sql
from psycopg.types.json import Jsonb

from giftgenius.domain.errors import InvalidInputError
from giftgenius.stores.database import Database

Row = dict[str, Any]

# By age, so that a table comes after those that it refers to. Aegra files its own assistants under
# a made-up user, and `ServerRecords` removes those that a real one made.
_TABLES = """
SELECT t.relname AS name,
       ARRAY(SELECT attname::text FROM pg_attribute
             WHERE attrelid = t.oid AND attnum > 0 AND NOT attisdropped AND (attgenerated <> ''
                 OR pg_get_serial_sequence(t.oid::regclass::text, attname) IS NOT NULL)
             ORDER BY attnum) AS numbered
FROM pg_class t JOIN pg_namespace n ON n.oid = t.relnamespace
JOIN pg_attribute a ON a.attrelid = t.oid AND a.attname = 'user_id' JOIN pg_type y ON y.oid = a.atttypid
WHERE n.nspname = %s AND t.relkind = 'r' AND y.typcategory = 'S'
    AND t.relname NOT IN ('erasures', 'assistant')
ORDER BY t.oid
"""


class Table(NamedTuple):
    name: str
    numbered: list[str]
    """Columns that Postgres fills in itself. They order the rows, and mean nothing elsewhere."""


class UserTables:
    def __init__(self, db: Database) -> None:
        self._db = db

    def tables(self, *, but: Collection[str] = ()) -> list[Table]:
        return [Table(**row) for row in self._db.rows(_TABLES, [self._db.schema]) if row["name"] not in but]

    def counts(self, user_id: str) -> dict[str, int]:
        """Of the tables that hold anything of the user's."""
        query = sql.SQL("SELECT count(*) FROM {} WHERE user_id = %s")
        counted = {t.name: self._db.rows(query.format(self._named(t)), [user_id]) for t in self.tables()}
        return {name: rows[0]["count"] for name, rows in counted.items() if rows[0]["count"]}

    def erase(self, user_id: str) -> None:
        query, tables = sql.SQL("DELETE FROM {} WHERE user_id = %s"), self.tables()
        with self._db.transaction() as connection:
            for table in reversed(tables):
                connection.execute(query.format(self._named(table)), [user_id])

    def rows(self, user_id: str, table: Table) -> list[Row]:
        """As JSON, in the order in which they were written."""
        order = sql.SQL(", ").join([*map(sql.Identifier, table.numbered), sql.SQL("1")])
        query = sql.SQL("SELECT to_jsonb(t) - %s::text[] AS row FROM {} t WHERE user_id = %s ORDER BY {}")
        found = self._db.rows(query.format(self._named(table), order), [_left_out(table), user_id])
        return [each["row"] for each in found]

    def delete(self, user_id: str, table: Table, rows: Sequence[Row]) -> int:
        query = sql.SQL("DELETE FROM {} t WHERE user_id = %s AND to_jsonb(t) - %s::text[] = ANY(%s::jsonb[])")
        return self._db.execute(
            query.format(self._named(table)), [user_id, _left_out(table), [Jsonb(row) for row in rows]]
        )

    def restore(self, user_id: str, rows: Mapping[str, Sequence[Row]]) -> None:
        """All or none. A column that a row lacks gets its default."""
        tables = self.tables()
        if unknown := rows.keys() - {table.name for table in tables}:
            raise InvalidInputError(f"This installation has no table {min(unknown)}; upgrade it first.")
        query = sql.SQL("INSERT INTO {0} ({1}) SELECT {1} FROM jsonb_populate_record(NULL::{0}, %s)")
        try:
            with self._db.transaction() as connection:
                for table in tables:
                    for row in ({**row, "user_id": user_id} for row in rows.get(table.name, ())):
                        columns = sql.SQL(", ").join(map(sql.Identifier, row))
                        connection.execute(query.format(self._named(table), columns), [Jsonb(row)])
        except (psycopg.DataError, psycopg.IntegrityError, psycopg.ProgrammingError) as error:
            raise InvalidInputError(
                f"The export's rows do not fit this installation ({type(error).__name__}); export it again."
            ) from None

    def clear_cards(self, user_id: str, cards: Sequence[str]) -> int:
        """An order is kept, and the words on its card need not be."""
        query = "UPDATE ledger SET quote = quote - 'card' WHERE user_id = %s AND quote->>'card' = ANY(%s)"
        return self._db.execute(query, [user_id, list(cards)])

    def _named(self, table: Table) -> sql.Identifier:
        return sql.Identifier(self._db.schema, table.name)


def _left_out(table: Table) -> list[str]:
    return ["user_id", *table.numbered]
