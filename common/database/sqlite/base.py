"""SQLite, where a writer keeps waiting for as long as other writers are getting through."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base


class DatabaseWrapper(base.DatabaseWrapper):
    _patient = True

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.execute_wrappers.append(self._wait_for_a_turn)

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
