"""SQLite, whose connections are reused, and whose writers wait while others are getting through."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

MOST_IDLE = 6

_idle: defaultdict[str, list[sqlite3.Connection]] = defaultdict(list)
"""By file. Each request has a new thread, and opening the file would be a third of its time."""


class DatabaseWrapper(base.DatabaseWrapper):
    _patient = True

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.execute_wrappers.append(self._wait_for_a_turn)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        try:
            return self._idle.pop()
        except IndexError:
            return super().get_new_connection(conn_params)

    def close_if_unusable_or_obsolete(self) -> None:
        """Django calls it whenever a thread has finished a piece of work."""
        if self.connection is None or self.in_atomic_block:
            return
        if self.errors_occurred or len(self._idle) >= MOST_IDLE:
            super().close()
        else:
            self._idle.append(self.connection)
            self.connection = None

    def close(self) -> None:
        """Whoever asks for that may be about to fork, or to replace the file."""
        with suppress(IndexError):
            while True:
                self._idle.pop().close()
        super().close()

    @property
    def _idle(self) -> list[sqlite3.Connection]:
        return _idle[str(self.settings_dict["NAME"])]

    @contextmanager
    def waiting_at_most(self, seconds: float) -> Iterator[None]:
        self.ensure_connection()
        usual, self._patient = (self._pragma("busy_timeout"), self._patient), False
        self._pragma(f"busy_timeout = {seconds * 1000:.0f}")
        try:
            yield
        finally:
            milliseconds, self._patient = usual
            if self.connection:
                self._pragma(f"busy_timeout = {milliseconds}")

    def _wait_for_a_turn(
        self, execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any
    ) -> Any:
        """SQLite's writers poll and do not queue, so in a crowd one can miss every chance."""
        seen = None
        while True:
            try:
                return execute(sql, params, many, context)
            except OperationalError as error:
                busy = getattr(error.__cause__, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY
                if not (busy and self._patient) or many or self.connection.in_transaction:
                    raise
                before, seen = seen, self._pragma("data_version")
                if seen == before:
                    raise  # Nobody has committed for a whole timeout.

    def _pragma(self, pragma: str) -> int:
        with self.wrap_database_errors:
            return int(self.connection.execute(f"PRAGMA {pragma}").fetchone()[0])
