"""Fetching the pictures beside a running server, in a process that ends when the server does."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.files import locks
from django.core.management import CommandError, call_command

from pokebattle.hosting.locks import file_lock


@contextmanager
def fetching() -> Iterator[None]:
    # The pipe closes however the server ends, even by SIGKILL, and the fetch watches for that.
    command = [sys.executable, "-m", __name__]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True):
        yield


def _end_with_the_server(pipe: int) -> None:
    os.read(pipe, 1)
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGTERM)  # This process and its npm.
        threading.Event().wait(2)
    os._exit(1)


def _fetch() -> None:
    # Exiting by an exception removes the temporary files.
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: sys.exit(1))
    # On Windows, whatever touches a standard input that a thread is reading hangs, npm included.
    pipe = os.dup(sys.stdin.fileno())
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    threading.Thread(target=_end_with_the_server, args=(pipe,), daemon=True).start()
    django.setup()
    try:
        with file_lock("pictures", locks.LOCK_EX | locks.LOCK_NB) as first:
            if first:
                call_command("import_sprites")
    except (CommandError, OSError) as error:
        sys.exit(f"The pictures were not fetched, so drawn ones stand in for now. {error}")


if __name__ == "__main__":
    _fetch()
