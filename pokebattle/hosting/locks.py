"""How processes that share a data folder or a database take turns. A lock dies with its holder."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError
from django.db import connection

_PREPARING_KEY = 0x706F6B65
_preparing = ContextVar("preparing", default=False)


@contextmanager
def file_lock(name: str, flags: int) -> Iterator[bool]:
    """Gives whether it was taken, which it always is unless the flags say not to wait."""
    with (settings.DATA_DIR / f"{name}.lock").open("a") as file:
        yield locks.lock(file, flags)


@contextmanager
def using_the_data() -> Iterator[None]:
    with ExitStack() as held:
        # Nothing can be restored into a read-only folder, but it can still be backed up.
        with suppress(OSError):
            held.enter_context(file_lock("in-use", locks.LOCK_SH))
        yield


@contextmanager
def alone_with_the_data() -> Iterator[None]:
    with file_lock("in-use", locks.LOCK_EX | locks.LOCK_NB) as taken:
        if not taken:
            raise CommandError(
                f"A server or another command is using {settings.DATA_DIR}. Stop it first."
            )
        yield


@contextmanager
def preparing_the_database() -> Iterator[None]:
    """One process at a time, even from different machines. Its holder may take it again."""
    with ExitStack() as held:
        if not _preparing.get():
            if connection.vendor == "postgresql":
                held.enter_context(_advisory_lock())
            else:
                held.enter_context(file_lock("preparing", locks.LOCK_EX))
            held.callback(_preparing.reset, _preparing.set(True))
        yield


@contextmanager
def _advisory_lock() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_PREPARING_KEY])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_PREPARING_KEY])
