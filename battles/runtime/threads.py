"""Running blocking work from the event loop.

`database_sync_to_async` would do, but it carries every context variable there and back, which
nothing here needs and every turn would pay for.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import connection

T = TypeVar("T")

_database_thread = ThreadPoolExecutor(1, thread_name_prefix="database")


async def in_thread(work: Callable[..., T], *args: Any, threads: Executor = _database_thread) -> T:
    """By default on the one thread that all sockets share, where nothing may wait or search."""
    return await asyncio.get_running_loop().run_in_executor(threads, _then_tidy, work, args)


def _then_tidy(work: Callable[..., T], args: tuple[Any, ...]) -> T:
    try:
        return work(*args)
    finally:
        # Drops a broken connection, and hands a pooled one back.
        connection.close_if_unusable_or_obsolete()
