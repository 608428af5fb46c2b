"""What each server process does unasked: the heartbeat, jobs, presence and delivering notices."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction

from battles.live.battle import LiveBattle
from battles.models import Job
from battles.runtime import affinity, gametime, jobs, notices, presence
from battles.runtime.context import Runtime
from battles.runtime.layers import LocalLayer
from battles.runtime.threads import in_thread

if TYPE_CHECKING:
    from battles.runtime.relay import Relay

JOB_THREADS = 8
BEAT_SECONDS = 1.0
JOB_POLL_SECONDS = 0.25
NOTICE_POLL_SECONDS = 0.1
RETRY_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Scheduler:
    """Runs on the event loop from the moment that it is made."""

    def __init__(self, runtime: Runtime, loop: asyncio.AbstractEventLoop) -> None:
        self._runtime, self._loop = runtime, loop
        self._layer = cast(LocalLayer, get_channel_layer())
        self._relay = _relay()
        self._job_is_due = asyncio.Event()
        # Jobs may wait, so they get threads of their own and never the one that sockets share.
        self._threads = ThreadPoolExecutor(JOB_THREADS, thread_name_prefix="job")
        # Its own writes may wait too, for a locked database.
        self._in_thread = partial(in_thread, threads=ThreadPoolExecutor(1, "scheduler"))
        self._running: dict[str, asyncio.Task[None]] = {}
        routines = [
            _repeat(self._beat, BEAT_SECONDS),
            _repeat(self._start_due_jobs, JOB_POLL_SECONDS, self._job_is_due),
            _repeat(self._renew_presence, presence.RENEW_SECONDS),
            _repeat(self._send_stored_notices, NOTICE_POLL_SECONDS),
        ]
        if affinity.SUPPORTED:
            routines.append(_repeat(affinity.Affinity().adjust, affinity.ADJUST_SECONDS))
        if self._relay:
            routines += [
                self._relay.keep_sending(),
                self._relay.keep_listening(self._deliver, self._deliver_to_all),
            ]
        self._tasks = list(map(loop.create_task, routines))
        notices.announced.connect(self._on_announced)
        jobs.due.connect(self._on_job_due)

    def _on_announced(self, group: str, battle: LiveBattle | None, **_: Any) -> None:
        transaction.on_commit(partial(self._loop.call_soon_threadsafe, self._send, group, battle))

    def _on_job_due(self, **_: Any) -> None:
        self._loop.call_soon_threadsafe(self._job_is_due.set)

    def _send(self, group: str, battle: LiveBattle | None = None) -> None:
        if self._relay:
            self._relay.pass_on(group, battle.version if battle else None)
        if battle is None:
            self._deliver(group, None)
        elif feed := self._runtime.feeds.get(battle.id):
            feed.publish(battle)

    def _deliver(self, group: str, version: int | None) -> None:
        """To this process's own sockets."""
        if feed := self._runtime.feeds.get(notices.battle_in(group)):
            feed.heed(version)
        self._layer.notify(group)

    def _deliver_to_all(self) -> None:
        for group in [*self._layer.groups, *map(notices.battle_group, self._runtime.feeds)]:
            self._deliver(group, None)

    async def _send_stored_notices(self) -> None:
        for group in await self._in_thread(notices.collect_stored):
            self._send(group)

    async def _renew_presence(self) -> None:
        await self._in_thread(presence.renew, self._runtime.presences)

    async def _beat(self) -> None:
        starting, was_ill = gametime.own_beat is None, self._runtime.health.fault
        with self._runtime.health.judging():
            gametime.own_beat = await self._in_thread(partial(gametime.beat, starting=starting))
        await self._in_thread(jobs.renew, list(self._running))
        if was_ill:
            # Sockets may be showing a fault, or have missed a change.
            self._deliver_to_all()

    async def _start_due_jobs(self) -> None:
        for job in await self._in_thread(jobs.claim_due, JOB_THREADS - len(self._running)):
            self._running[job.claim] = asyncio.create_task(self._run(job))

    async def _run(self, job: Job) -> None:
        try:
            await in_thread(jobs.run, self._runtime, job, threads=self._threads)
        finally:
            del self._running[job.claim]
            self._job_is_due.set()


def _relay() -> "Relay | None":
    if not settings.REDIS_URL:
        return None
    # Redis comes with the `cluster` extra.
    from battles.runtime.relay import Relay

    return Relay(settings.REDIS_URL)


async def _repeat(
    routine: Callable[[], Awaitable[None]], seconds: float, sooner: asyncio.Event | None = None
) -> None:
    sooner = sooner or asyncio.Event()
    while True:
        sooner.clear()
        try:
            await routine()
        except Exception:
            logger.exception("A background routine failed, and will be tried again.")
            await asyncio.sleep(RETRY_SECONDS)
            continue
        with suppress(TimeoutError):
            await asyncio.wait_for(sooner.wait(), seconds)
