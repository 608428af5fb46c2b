"""The ASGI application: Django for pages, Channels for sockets."""

import asyncio
import os
from functools import partial
from typing import Any

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pokebattle.settings")
_pages = get_asgi_application()

from battles.runtime.context import Runtime  # noqa: E402
from battles.runtime.scheduler import Scheduler  # noqa: E402
from pokebattle.hosting.proxies import as_the_client_sent_it  # noqa: E402
from pokebattle.routing import sockets  # noqa: E402


class Application:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._scheduler: Scheduler | None = None

    def start(self, loop: asyncio.AbstractEventLoop) -> None:
        """Safe to call again, which every connection does: daphne has no ASGI lifespan."""
        self._scheduler = self._scheduler or Scheduler(self._runtime, loop)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.start(asyncio.get_running_loop())
        scope = {**as_the_client_sent_it(scope), "root_path": "", "runtime": self._runtime}
        if scope.get("method") == "HEAD":
            send = partial(_without_body, send)
        await (sockets if scope["type"] == "websocket" else _pages)(scope, receive, send)


async def _without_body(send: Any, message: dict[str, Any]) -> None:
    """Daphne drops only the first part of a body, and the rest would pass for the next answer."""
    await send({**message, "body": b""} if message["type"] == "http.response.body" else message)


application = Application(Runtime.for_server())
