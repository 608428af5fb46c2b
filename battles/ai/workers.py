"""A bounded pool of low-priority processes, so that search never competes with a turn.

A thread would not do: one busy Python thread slows every other in its process.
"""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import zlib
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

import msgspec

from battles.engine.contract import Ruleset
from battles.engine.rulesets import RULESETS
from pokedex.dex import AnyDex, Document, build_dex
from pokedex.worlds import WORLDS

P = ParamSpec("P")
T = TypeVar("T")

NICENESS = 10
_CORES = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else set()

logger = logging.getLogger(__name__)


class BusyError(Exception):
    """No worker gave an answer in time."""


class PackedDex(NamedTuple):
    """A Dex as it is sent to a worker, which has no database."""

    world: str
    content: bytes
    """Its document, as compressed JSON."""


class Pool:
    """Starts its processes when first asked, and again if one dies."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._executor: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        with self._lock:
            if self._executor:
                try:
                    return _submit(self._executor, function, arguments)
                except BrokenProcessPool:
                    logger.warning("A worker process died, and is being replaced.")
            self._executor = _new_executor(self._size)
            return _submit(self._executor, function, arguments)

    def close(self) -> None:
        with self._lock:
            if self._executor:
                self._executor.shutdown(cancel_futures=True)
                self._executor = None


class Lane:
    """A share of a pool: so many tasks at once, each waited for so long."""

    def __init__(self, pool: Pool, *, places: int, patience: float) -> None:
        self._pool, self._patience = pool, patience
        self._places = threading.Semaphore(places)

    def run(
        self,
        task: Callable[Concatenate[Ruleset[Any], AnyDex, P], T],
        dex: PackedDex,
        *arguments: P.args,
        **options: P.kwargs,
    ) -> T:
        """Raises `BusyError` at once if the lane is full."""
        if not self._places.acquire(blocking=False):
            raise BusyError
        try:
            future: Future[T] = self._pool.submit(_perform, task, dex, arguments, options)
        except OSError as error:
            self._places.release()
            logger.warning("A worker process could not be started: %s", error)
            raise BusyError from error
        # A task that nobody waits for any more keeps its place until the worker is rid of it.
        future.add_done_callback(lambda _: self._places.release())
        try:
            return future.result(self._patience)
        except (TimeoutError, BrokenProcessPool) as error:
            future.cancel()
            raise BusyError from error


def _new_executor(size: int) -> ProcessPoolExecutor:
    # Forking would copy the server's threads, sockets and database connections.
    context = multiprocessing.get_context("spawn")
    executor = ProcessPoolExecutor(size, context, _settle_in, (_CORES,))
    if sys.version_info < (3, 12):
        # Early 3.11s, such as Debian 12's, wait at exit to send a dead worker its task (gh-94777).
        executor._call_queue.cancel_join_thread()  # type: ignore[attr-defined]
    return executor


def _submit(executor: ProcessPoolExecutor, function: Callable[..., T], arguments: Any) -> Future[T]:
    """A worker that this starts inherits the mask, so Ctrl-C spares it before it has settled in."""
    if sys.platform == "win32":
        return executor.submit(function, *arguments)
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        return executor.submit(function, *arguments)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _settle_in(cores: set[int]) -> None:
    if cores:
        # A busy server keeps to one core, which its children would inherit.
        os.sched_setaffinity(0, cores)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    # Ctrl-C is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """A server that is killed has no chance to stop its workers."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def _perform(task: Callable[..., T], dex: PackedDex, arguments: Any, options: Any) -> T:
    return task(RULESETS[dex.world], _unpack(dex), *arguments, **options)


@lru_cache(maxsize=6)
def _unpack(dex: PackedDex) -> AnyDex:
    document = msgspec.json.decode(zlib.decompress(dex.content), type=Document)
    return build_dex(WORLDS[dex.world], document)
