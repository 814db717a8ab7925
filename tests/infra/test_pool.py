import psycopg


def test_a_connection_that_died_a_moment_after_its_last_use_is_not_handed_out(db):
    db.execute("SELECT 1")
    with psycopg.connect(db.url, autocommit=True) as other:
        other.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
    assert db.row("SELECT 1 AS one") == {"one": 1}
