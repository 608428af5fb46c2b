"""A real server whose database is locked, full or away, and which has no limits on rates."""

import resource
import socket
import sqlite3
from contextlib import closing, contextmanager

import psycopg
import pytest
from django.conf import settings
from django.db import connection

from tests.support.commands import on_sqlite
from tests.support.players import duel, latest, make_trainer, session_of
from tests.support.relays import TcpRelay
from tests.support.servers import Server, wait_until
from tests.support.sockets import Watcher, watch
from tests.support.visitors import Visitor

pytestmark = pytest.mark.sqlite


@contextmanager
def locked(server):
    with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=30)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(server):
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)


@pytest.fixture
def playing(server, tmp_path):
    red = make_trainer()
    (jar := tmp_path / "jar").write_text(
        f"localhost\tFALSE\t/\tFALSE\t0\t{settings.SESSION_COOKIE_NAME}\t{session_of(red)}\n"
    )
    visitor = Visitor(jar).get(f"{server.url}/login/")
    return red, duel(red, make_trainer("Blue")), visitor


@pytest.mark.parametrize(("outage", "cause"), [(locked, "locked"), (full, "disk is full")])
def test_without_writing_pages_and_sockets_are_read_and_health_says_why(
    server, playing, outage, cause
):
    _, battle, visitor = playing
    session = visitor.cookie(settings.SESSION_COOKIE_NAME)
    with outage(server):
        for path in ("/", "/lobby/", battle.get_absolute_url()):
            assert visitor.get(server.url + path).status == 200
        wait_until(lambda: server.health() != "ok")
        assert cause in server.health()
        assert visitor.get(f"{server.url}/healthz").status == 503
        with Watcher(server, f"/ws/battle/{battle.pk}/", session=session) as player:
            player.until("Cross Chop")
    wait_until(lambda: server.health() == "ok")
    assert "/healthz" not in server.output


def test_on_a_full_disk_a_write_is_refused_with_the_cause_and_the_battle_goes_on(server, playing):
    red, battle, visitor = playing
    with watch(server, battle, red) as player:
        player.until("Cross Chop")
        with full(server):
            visitor.post(f"{server.url}/account/hints/")
            assert (visitor.status, "disk is full" in visitor.text) == (503, True)
            player.answer(1, "move leer")
            assert "without a result" not in player.until("disk is full")
            wait_until(lambda: server.health() != "ok")
        player.until("Cross Chop")
        player.answer(1, "move leer")
        wait_until(lambda: latest(battle).choices == ["move leer", None])


def test_a_socket_that_never_reads_is_dropped(server):
    battle = duel(make_trainer(), make_trainer("Blue"))
    lines = [f"GET /ws/battle/{battle.pk}/ HTTP/1.1", f"Host: localhost:{server.port}"]
    lines += [f"Origin: {server.url}", "Upgrade: websocket", "Connection: Upgrade"]
    lines += [f"Sec-WebSocket-Key: {'A' * 22}==", "Sec-WebSocket-Version: 13", "", ""]
    pings = 1000 * (b"\x89\xfd" + bytes(4 + 125))
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as wire:
        wire.sendall("\r\n".join(lines).encode())
        assert wire.recv(12) == b"HTTP/1.1 101"
        with pytest.raises(ConnectionError):
            wire.sendall(200 * pings)
    assert server.health() == "ok"


@pytest.mark.slow
def test_a_silent_postgresql_is_noticed_and_so_is_its_return(postgres_url, tmp_path, request):
    relay = TcpRelay(postgres_url)
    server = Server(tmp_path / "log", on_sqlite(tmp_path / "data", DATABASE_URL=relay.url))
    request.addfinalizer(server.kill)
    with relay, psycopg.connect(postgres_url) as other:
        visitor = Visitor(tmp_path / "jar").sign_up(server.start().url, "Red")
        # So that the silence falls inside a transaction, whose lock PostgreSQL would keep.
        other.execute("SELECT 1 FROM battles_heartbeat FOR UPDATE")
        wait_until(lambda: other.execute("SELECT 1 FROM pg_locks WHERE NOT granted").rowcount)
        relay.fall_silent()
        other.rollback()
        visitor.get(server.url)
        assert (visitor.status, "can’t reach its database" in visitor.text) == (503, True)
        wait_until(lambda: "can’t reach" in server.health())
        relay.recover()
        wait_until(lambda: server.health() == "ok")
        assert "Mudkip" in visitor.get(server.url).text
    assert server.output.count("can’t reach its database") == 1
    assert "Traceback" not in server.output
