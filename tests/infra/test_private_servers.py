import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from urllib.parse import urlsplit

import psycopg
import pytest
import redis

from giftgenius.domain.errors import UnavailableError
from giftgenius.stores.servers.private import PrivateServers

START = """
import sys, pathlib
from giftgenius.stores.servers.private import PrivateServers
servers = PrivateServers(pathlib.Path(sys.argv[1]), pathlib.Path(sys.argv[2]), lambda line: None)
print(servers.postgres_url(), servers.redis_url(), "rattler" in sys.modules)
"""


def sql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def pid_in(path):
    return int(path.read_text().split()[0])


@pytest.fixture
def at(cache):
    made = []

    def servers_at(home):
        made.append(PrivateServers(home, cache, lambda line: None))
        return made[-1]

    yield servers_at
    for servers in made:
        servers.stop()


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Closed to others, and longer than a socket's path may be."""
    return tmp_path_factory.mktemp("closed") / "it's my 贈り物 $HOME" / ("long" * 50) / ("path" * 50)


@pytest.fixture(scope="module")
def private(home, cache):
    servers = PrivateServers(home, cache, lambda line: None)
    sql(servers.postgres_url(), "CREATE TABLE gifts AS SELECT 'a kite' AS name")
    yield servers
    servers.stop()


def test_looking_and_stopping_make_and_download_nothing(tmp_path):
    servers = PrivateServers(tmp_path / "home", tmp_path / "cache", print)
    assert (servers.running(), servers.stop(), list(tmp_path.iterdir())) == ({}, [], [])


def test_only_the_server_asked_for_is_started(at, tmp_path):
    servers = at(tmp_path)
    url = servers.redis_url()
    assert servers.running() == {"Redis": url}
    assert servers.stop() == ["Redis"]


def test_postgres_is_durable_and_has_vectors_time_zones_and_unicode(private):
    url = private.postgres_url()
    sql(url, "CREATE EXTENSION vector")
    assert sql(url, "SELECT '[0,3]'::vector <-> '[4,0]', lower('ÉΩ')") == [(5, "éω")]
    assert sql(url, "SELECT to_tsvector('simple', 'CAFÉ')::text") == [("'café':1",)]
    assert sql(url, "SELECT extract(hour FROM '2026-01-01Z'::timestamptz AT TIME ZONE 'Asia/Tokyo')") == [
        (9,)
    ]
    assert sql(url, "SELECT current_setting('fsync'), current_setting('max_connections')") == [("on", "200")]


def test_a_restart_keeps_the_urls_and_the_data_but_empties_redis(private):
    urls = {"Postgres": private.postgres_url(), "Redis": private.redis_url()}
    redis.from_url(urls["Redis"]).set("recent", "a kite")
    with psycopg.connect(urls["Postgres"]):
        assert private.stop() == ["Postgres", "Redis"]
    assert private.running() == {}
    with pytest.raises(psycopg.OperationalError):
        psycopg.connect(urls["Postgres"])
    assert {"Postgres": private.postgres_url(), "Redis": private.redis_url()} == urls
    assert sql(urls["Postgres"], "TABLE gifts") == [("a kite",)]
    assert redis.from_url(urls["Redis"]).dbsize() == 0


def test_nobody_gets_in_without_the_password(private, home):
    with pytest.raises(psycopg.OperationalError, match="password"):
        psycopg.connect(private.postgres_url(), password="a guess")
    with pytest.raises(redis.AuthenticationError):
        redis.Redis("127.0.0.1", urlsplit(private.redis_url()).port, retry=None).get("recent")
    assert {(home / name).stat().st_mode & 0o777 for name in ("postgres", "redis")} == {0o700}
    assert home.parents[2].stat().st_mode & 0o777 == 0o700


def test_a_failed_statement_leaves_no_words_in_the_log(private, home):
    with pytest.raises(psycopg.errors.CheckViolation):
        sql(
            private.postgres_url(), "CREATE TABLE t (x text CHECK (x = '')); INSERT INTO t VALUES ('peanuts')"
        )
    log = (home / "postgres/server.log").read_text()
    assert "check constraint" in log
    assert "peanuts" not in log


def test_killed_servers_come_back_with_what_was_committed(private, home):
    urls = (private.postgres_url(), private.redis_url())
    sql(urls[0], "CREATE TABLE late AS SELECT 1")
    os.kill(pid_in(home / "postgres/data/postmaster.pid"), signal.SIGKILL)
    os.kill(pid_in(home / "redis/data/redis.pid"), signal.SIGKILL)
    while private.running():
        time.sleep(0.01)
    assert (private.postgres_url(), private.redis_url()) == urls
    assert sql(urls[0], "TABLE late") == [(1,)]
    assert redis.from_url(urls[1]).ping()


def test_a_pid_that_another_program_has_after_a_reboot_is_left_alone(private, home):
    private.postgres_url()
    pid_file = home / "postgres/data/postmaster.pid"
    rest = pid_file.read_text().partition("\n")[2]
    private.stop()
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
        pid_file.write_text(f"{bystander.pid}\n{rest}")
        assert private.stop() == []
        assert sql(private.postgres_url(), "TABLE gifts") == [("a kite",)]
        assert bystander.poll() is None


def test_a_suspended_server_can_be_stopped(private, home):
    private.redis_url()
    os.kill(pid_in(home / "redis/data/redis.pid"), signal.SIGSTOP)
    assert "Redis" in private.stop()


def test_a_server_whose_port_was_taken_moves(private):
    port = urlsplit(private.redis_url()).port
    private.stop()
    with socket.create_server(("127.0.0.1", port)):
        assert urlsplit(private.redis_url()).port != port
        assert redis.from_url(private.redis_url()).ping()


def test_a_copied_home_has_the_data_and_a_life_of_its_own(private, home, at, tmp_path):
    private.stop()
    copy = at(shutil.copytree(home, tmp_path / "copy"))
    original = private.postgres_url()
    assert sql(copy.postgres_url(), "DELETE FROM gifts RETURNING name") == [("a kite",)]
    copy.stop()
    assert sql(original, "TABLE gifts") == [("a kite",)]


def test_processes_that_start_one_home_at_once_share_servers_that_outlive_them(private, at, tmp_path, cache):
    private.redis_url()  # Installed, so that the processes have no need of rattler.
    servers = at(tmp_path)
    command = [sys.executable, "-c", START, tmp_path, cache]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(3)]
    printed = {process.communicate(timeout=120)[0] for process in processes}
    urls = servers.running()
    assert printed == {f"{urls['Postgres']} {urls['Redis']} False\n"}
    assert sql(urls["Postgres"], "SELECT to_regclass('gifts')") == [(None,)]


def test_a_home_that_is_a_file_is_explained(cache, tmp_path):
    (tmp_path / "home").touch()
    with pytest.raises(UnavailableError, match="GIFTGENIUS_HOME"):
        PrivateServers(tmp_path / "home", cache, print).postgres_url()


def test_a_lost_password_is_explained(at, tmp_path):
    (tmp_path / "postgres/data").mkdir(parents=True)
    with pytest.raises(UnavailableError, match="missing or damaged"):
        at(tmp_path).postgres_url()


def test_a_server_that_cannot_start_points_to_its_log(at, tmp_path, refusing_port):
    (tmp_path / "postgres/data").mkdir(parents=True)
    (tmp_path / "postgres/address.json").write_text(json.dumps({"port": refusing_port, "password": "x"}))
    with pytest.raises(UnavailableError, match=r"did not start; see .*server\.log"):
        at(tmp_path).postgres_url()


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can write in another user's home")
def test_root_does_not_take_over_another_users_home(at, tmp_path):
    (tmp_path / "postgres").mkdir()
    os.chown(tmp_path / "postgres", 1234, 1234)
    with pytest.raises(UnavailableError, match="belongs to another user"):
        at(tmp_path).postgres_url()
