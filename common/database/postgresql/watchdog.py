"""Notices within seconds that PostgreSQL has stopped or gone silent, and that it is back.

A query cannot tell silence from a long wait for a lock, and psycopg's pool retries ever more
rarely. So one spare connection keeps asking a question that waits for nothing.
"""

import socket
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from selectors import EVENT_READ, DefaultSelector
from typing import Any, NoReturn
from weakref import WeakSet

import psycopg

PATIENCE_SECONDS = 3
PAUSE_SECONDS = 0.25
# PostgreSQL may not have heard that these were cut off, and would keep their locks.
_END_OLD_TRANSACTIONS = b"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE application_name = current_setting('application_name')
    AND xact_start IS NOT NULL AND pid <> pg_backend_pid()
"""

Connection = psycopg.Connection[Any]


class Watchdog:
    def __init__(self) -> None:
        self._outage = ""
        self._connections: WeakSet[Connection] = WeakSet()
        self._lock = threading.Lock()

    def start(self, params: dict[str, Any], close_pool: Callable[[], None]) -> None:
        threading.Thread(
            target=self._watch, args=(params, close_pool), name="watchdog", daemon=True
        ).start()

    def refuse_during_an_outage(self) -> None:
        if outage := self._outage:
            raise psycopg.OperationalError(outage)

    def track(self, connection: Connection) -> Connection:
        with self._lock:
            self._connections.add(connection)
        return connection

    def _watch(self, params: dict[str, Any], close_pool: Callable[[], None]) -> NoReturn:
        while True:
            try:
                with closing(psycopg.connect(**params, autocommit=True)) as spare:
                    if self._outage:
                        _ask(spare, _END_OLD_TRANSACTIONS)
                        self._outage = ""
                    while True:
                        time.sleep(PAUSE_SECONDS)
                        _ask(spare, b"SELECT 1")
            except (psycopg.Error, OSError) as error:
                self._outage = str(error) or type(error).__name__
            self._cut_connections()
            # Django makes a new pool when it next needs one.
            close_pool()
            time.sleep(PAUSE_SECONDS)

    def _cut_connections(self) -> None:
        """Whoever waits for an answer gets an error now. Only its own thread may close one."""
        with self._lock:
            connections = list(self._connections)
        for connection in connections:
            with (
                suppress(psycopg.Error, OSError),
                socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as copy,
            ):
                copy.shutdown(socket.SHUT_RDWR)


def _ask(connection: Connection, query: bytes) -> None:
    """Through libpq, since psycopg's own `execute` would wait for ever."""
    libpq = connection.pgconn
    libpq.send_query(query)
    with DefaultSelector() as answers:
        answers.register(libpq.socket, EVENT_READ)
        while libpq.is_busy() or libpq.get_result():
            if libpq.is_busy():
                if not answers.select(PATIENCE_SECONDS):
                    raise psycopg.OperationalError(f"no answer in {PATIENCE_SECONDS} seconds")
                libpq.consume_input()
