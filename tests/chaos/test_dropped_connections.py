"""Connections that drop in the middle of a turn. A lock goes with its connection, unannounced."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import psycopg
import pytest

from giftgenius.domain.errors import UnavailableError

DROP_LOCKS = """
SELECT pg_terminate_backend(pid, 5000) FROM (
    SELECT DISTINCT pid FROM pg_locks WHERE locktype = 'advisory'
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
) holders
"""


def test_a_run_that_lost_its_lock_cannot_bury_the_turn_that_overtook_it(app, connect, shopper):
    user_id, thread_id, rival = shopper.user_id, shopper.say("hello").thread_id, connect()

    def overtaken(event):
        if event.get("node") == "understand":
            assert app._parts.db.rows(DROP_LOCKS)
            rival.ask("thanks", user_id=user_id, thread_id=thread_id)

    with pytest.raises(UnavailableError):
        app._conversations.ask("help", user_id, thread_id, "slow", listener=overtaken)
    app.ask("help", user_id=user_id, thread_id=thread_id, request_id="slow")

    standing = app._transcript.read(thread_id, user_id, limit=9)
    assert [exchange.said for exchange in standing.exchanges] == ["hello", "help", "thanks"]


def test_within_a_process_a_lost_lock_is_not_taken_until_its_holder_has_ended(db):
    taken = Event()

    def take():
        with db.lock("conversation one"):
            taken.set()

    with ThreadPoolExecutor(1) as pool:
        with db.lock("conversation one"):
            assert db.rows(DROP_LOCKS)
            rival = pool.submit(take)
            assert not taken.wait(0.5)
        rival.result()
    assert taken.is_set()


@pytest.mark.parametrize("through_the_graph", [False, True])
def test_a_cut_off_turn_is_not_skipped_because_postgres_failed_while_it_was_being_finished(
    app, shopper, monkeypatch, through_the_graph
):
    user_id, thread_id = shopper.user_id, shopper.say("hello").thread_id

    def killed(event):
        if event.get("node") == "reply":
            raise KeyboardInterrupt

    def restarting(*_):
        monkeypatch.undo()
        raise psycopg.errors.AdminShutdown("terminating connection")

    def thank():
        if through_the_graph:
            app.graph.invoke({"messages": ["thanks"]}, {"configurable": {"thread_id": thread_id}})
        else:
            app.ask("thanks", user_id=user_id, thread_id=thread_id)

    with pytest.raises(KeyboardInterrupt):
        app._conversations.ask("help", user_id, thread_id, listener=killed)
    monkeypatch.setattr(app._services.journal, "write", restarting)
    with pytest.raises(UnavailableError):
        thank()
    thank()

    log = app._services.journal.messages(user_id, thread_id, limit=9)
    assert [entry.text for entry in log if entry.speaker == "user"] == ["hello", "help", "thanks"]


def test_a_retry_finishes_a_run_that_was_cut_off_after_its_request_was_marked(app, shopper, monkeypatch):
    user_id, thread_id, threads = shopper.user_id, shopper.say("hello").thread_id, app._services.threads
    finish = threads.finish

    def dropped(*given, **named):
        finish(*given, **named)
        monkeypatch.undo()
        raise psycopg.errors.AdminShutdown("terminating connection")

    monkeypatch.setattr(threads, "finish", dropped)
    with pytest.raises(UnavailableError):
        app.ask("help", user_id=user_id, thread_id=thread_id, request_id="once")
    app.ask("help", user_id=user_id, thread_id=thread_id, request_id="once")

    assert not app._transcript.read(thread_id, user_id, limit=9).unfinished
