"""What each server process does unasked: the heartbeat, jobs, presence and stored notices."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from django.conf import settings

from battles import gametime, jobs
from battles.live import notices, presence, sockets
from battles.live.threads import in_thread
from battles.models import Job

JOB_THREADS = 8
BEAT_SECONDS = 1.0
JOB_POLL_SECONDS = 0.25
NOTICE_POLL_SECONDS = 0.1

logger = logging.getLogger(__name__)
_tasks: set[asyncio.Task[None]] = set()


def start(loop: asyncio.AbstractEventLoop) -> None:
    """Safe to call again, which every connection does: daphne has no ASGI lifespan."""
    if notices.server:
        return
    relay = None
    if settings.REDIS_URL:
        # Redis comes with the `cluster` extra.
        from battles.live.relay import Relay

        relay = Relay(settings.REDIS_URL)
    notices.server = notices.Server(loop, asyncio.Event(), relay)
    runner = _JobRunner()
    routines = [
        _repeat(runner.beat, BEAT_SECONDS),
        _repeat(runner.start_due, JOB_POLL_SECONDS, notices.server.work_is_due),
        _repeat(_renew_presence, presence.RENEW_SECONDS),
        _repeat(_deliver_stored_notices, NOTICE_POLL_SECONDS),
    ]
    if relay:
        routines += [
            relay.keep_sending(),
            relay.keep_listening(notices.deliver, notices.deliver_to_all),
        ]
    _tasks.update(map(loop.create_task, routines))


class _JobRunner:
    def __init__(self) -> None:
        # Jobs may wait, so they get threads of their own and never the one that sockets share.
        self._threads = ThreadPoolExecutor(JOB_THREADS, thread_name_prefix="job")
        self._running: dict[str, asyncio.Task[None]] = {}

    async def beat(self) -> None:
        starting = gametime.own_beat is None
        gametime.own_beat = await in_thread(partial(gametime.beat, starting=starting))
        await in_thread(jobs.renew, list(self._running))

    async def start_due(self) -> None:
        for job in await in_thread(jobs.claim_due, JOB_THREADS - len(self._running)):
            self._running[job.claim] = asyncio.create_task(self._see_through(job))

    async def _see_through(self, job: Job) -> None:
        try:
            await in_thread(jobs.run, job, threads=self._threads)
        finally:
            del self._running[job.claim]
            notices.wake_scheduler()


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
            await asyncio.sleep(BEAT_SECONDS)
        with suppress(TimeoutError):
            await asyncio.wait_for(sooner.wait(), seconds)


async def _renew_presence() -> None:
    await in_thread(presence.renew, list(sockets.open_presences))


async def _deliver_stored_notices() -> None:
    for group in await in_thread(notices.collect_stored):
        await notices.send(group)
