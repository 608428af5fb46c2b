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

    def kill_all_applications(self) -> None:
        """The sockets' only. Twisted now hangs up on each request, and Django winds those up."""
        for task in self._applications(BoundedSocket):
            task.cancel()

    def unwind(self) -> None:
        """Twisted stops the loop under requests' threads, which need it, and would block the exit.

        A request's task ends after its thread does, unless it is cancelled.
        """
        _wait_for(self._applications())
        others = asyncio.all_tasks(twisted_loop)
        for task in others:
            task.cancel()
        _wait_for(others)

    def _applications(self, kind: type = object) -> set[asyncio.Task[None]]:
        return {
            details["application_instance"]
            for protocol, details in self.connections.items()
            if isinstance(protocol, kind) and "application_instance" in details
        }


def _wait_for(tasks: set[asyncio.Task[None]]) -> None:
    if tasks:
        twisted_loop.run_until_complete(asyncio.wait(tasks, timeout=UNWINDING_SECONDS))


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
    server.unwind()
    if server.failure:
        error = server.failure.value
        raise unusable_port(port, getattr(error, "socketError", error))
