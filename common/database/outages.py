"""Telling a database that cannot be used from a bug, and doing without it where that is enough."""

import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import ExitStack
from http import HTTPStatus

from django import db
from django.db import DEFAULT_DB_ALIAS, connections, transaction

from common.database.sqlite.base import DatabaseWrapper as SQLite

LOCKED = "The server’s database is locked by another program."
FULL = "The server’s disk is full or can’t be written to."
AWAY = "The server can’t reach its database."
OPTIONAL_WRITE_SECONDS = 1
REPEAT_SECONDS = 60

_BY_SQLITE_CODE = {
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_CANTOPEN: FULL,
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: FULL,
    sqlite3.SQLITE_READONLY: FULL,
}
_BY_SQLSTATE = {"08": AWAY, "25006": FULL, "53100": FULL, "53": AWAY, "55P03": LOCKED, "57P": AWAY}


def outage_of(error: BaseException | None) -> str | None:
    """A sentence for a player, or None if the error is no outage."""
    if not isinstance(error, db.Error):
        return None
    cause = error.__cause__
    if isinstance(cause, sqlite3.Error):
        return _BY_SQLITE_CODE.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF)
    if state := getattr(cause, "sqlstate", None):
        return next((text for code, text in _BY_SQLSTATE.items() if state.startswith(code)), None)
    # psycopg gives no state for what happens to the connection itself.
    return AWAY if isinstance(error, db.OperationalError) else None


def optional_write(write: Callable[[], object]) -> None:
    """For what a reader writes in passing: all or nothing, and given up in an outage."""
    connection = connections[DEFAULT_DB_ALIAS]
    try:
        with ExitStack() as stack:
            if isinstance(connection, SQLite):
                stack.enter_context(connection.waiting_at_most(OPTIONAL_WRITE_SECONDS))
            stack.enter_context(transaction.atomic())
            write()
    except db.Error as error:
        if not outage_of(error):
            raise


class OutageLogFilter(logging.Filter):
    """An outage is one line a minute, and not a traceback for everything that meets it."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if not error and getattr(record, "status_code", None) == HTTPStatus.SERVICE_UNAVAILABLE:
            return False  # Django would log every answer of /healthz.
        # A battle's fault carries the database's error as its cause.
        while error and not (outage := outage_of(error)):
            error = error.__cause__
        if not (error and outage):
            return True
        if time.monotonic() < self._quiet_until.get(outage, 0):
            return False
        self._quiet_until[outage] = time.monotonic() + REPEAT_SECONDS
        record.msg, record.args = "%s (%s)", (outage, str(error).strip().partition("\n")[0])
        record.exc_info = record.exc_text = None
        return True
