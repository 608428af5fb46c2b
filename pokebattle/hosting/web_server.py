"""Daphne. Importing it installs Twisted's reactor, so only `serve` should."""

# mypy: allow-subclassing-any

import asyncio
import gc
from collections.abc import Callable
from typing import Any

from daphne.server import Server, twisted_loop
from django.conf import settings

from battles.runtime.sockets import MAX_MESSAGE_LENGTH
from pokebattle.hosting.addresses import unusable_port
from pokebattle.hosting.protocols import ANSWER_SECONDS, BoundedChannel, BoundedSocket

UNWINDING_SECONDS = 20


class _Server(Server):
    failure: Any = None

    def listen_error(self, failure: Any) -> None:
        """Daphne would log it and end as if all were well."""
        self.failure = failure
        self.stop()


def run(application: Any, interface: str, port: int, listening: Callable[[int], None]) -> None:
    """Serves until it is stopped. `listening` is told the port as soon as that is open."""

    def ready() -> None:
        server.http_factory.protocol = BoundedChannel
        server.http_factory.timeOut = settings.REQUEST_SECONDS
        server.ws_factory.protocol = BoundedSocket
        listening(server.listening_addresses[0][1])
        application.start(twisted_loop)
        # All that is loaded so far stays for good.
        gc.freeze()

    server = _Server(
        application,
        endpoints=[f"tcp:port={port}:interface={interface}:backlog=1024"],
        http_timeout=ANSWER_SECONDS,
        request_buffer_size=2**16,
        # Daphne would close each socket after a day, with a code on which htmx does not reconnect.
        websocket_timeout=-1,
        # Its limit on whole messages also binds what we send, so the tight one is on frames.
        websocket_max_frame_size=MAX_MESSAGE_LENGTH,
        ready_callable=ready,
    )
    server.run()
    _unwind()
    if server.failure:
        error = server.failure.value
        raise unusable_port(port, getattr(error, "socketError", error))


def _unwind() -> None:
    """Daphne stops the loop under requests' threads, which would wait on it and block the exit."""
    if tasks := asyncio.all_tasks(twisted_loop):
        for task in tasks:
            task.cancel()
        twisted_loop.run_until_complete(asyncio.wait(tasks, timeout=UNWINDING_SECONDS))
