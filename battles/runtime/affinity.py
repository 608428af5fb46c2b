"""Keeps a busy server's threads on one core, on Linux.

They take turns at Python's global lock anyway, and handing that from core to core costs a quarter
of all their time. The core is whichever the kernel has given the event loop.
"""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path

SUPPORTED = hasattr(os, "sched_setaffinity")
ADJUST_SECONDS = 0.25
BUSY = 0.6
"""The process's share of a core. It falls below this if another program wants that core."""
_PROCESSOR_FIELD = 36


class Affinity:
    def __init__(self) -> None:
        self._allowed = self._cores = os.sched_getaffinity(0)
        self._since = time.monotonic(), time.process_time()

    async def adjust(self) -> None:
        (then, spent), self._since = self._since, (time.monotonic(), time.process_time())
        is_busy = self._since[1] - spent > BUSY * (self._since[0] - then)
        cores = {_present_core()} if is_busy else self._allowed
        if cores != self._cores:
            self._cores = cores
            # Threads that start later inherit it.
            for thread in threading.enumerate():
                with suppress(OSError):
                    os.sched_setaffinity(thread.native_id or 0, cores)


def _present_core() -> int:
    stat = Path("/proc/thread-self/stat").read_text()
    return int(stat.rpartition(")")[2].split()[_PROCESSOR_FIELD])
