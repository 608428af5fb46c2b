"""The thread that commits what is played on the event loop: all that is ready, in one sync."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import transaction

from battles.runtime.threads import in_thread

T = TypeVar("T")


class Writer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._waiting: dict[asyncio.Future[Any], Callable[[], Any]] = {}
        self._busy: asyncio.Task[None] | None = None

    async def together(self, write: Callable[[], T]) -> T:
        """In the next group's transaction. If any write in that raises, all do, and none is kept.

        It must never wait for a row's lock.
        """
        committed: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting[committed] = write
        self._busy = self._busy or asyncio.create_task(self._commit_groups())
        return await committed

    async def alone(self, write: Callable[[], T]) -> T:
        """Between two groups, in whatever transactions it opens itself."""
        return await in_thread(write, threads=self._thread)

    async def _commit_groups(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, {}
            try:
                results = await in_thread(_commit, list(group.values()), threads=self._thread)
            except Exception as error:
                for committed in (each for each in group if not each.cancelled()):
                    committed.set_exception(error)
            else:
                for committed, result in zip(group, results, strict=True):
                    if not committed.cancelled():
                        committed.set_result(result)
        self._busy = None


def _commit(writes: Sequence[Callable[[], T]]) -> list[T]:
    with transaction.atomic():
        return [write() for write in writes]
