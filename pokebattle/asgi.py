"""The ASGI application: Django for pages, Channels for sockets."""

import asyncio
import os
from typing import Any

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pokebattle.settings")
_pages = get_asgi_application()

from battles.live import scheduler  # noqa: E402
from pokebattle.proxies import as_the_client_sent_it  # noqa: E402
from pokebattle.routing import sockets  # noqa: E402


async def application(scope: Any, receive: Any, send: Any) -> None:
    scheduler.start(asyncio.get_running_loop())
    scope = as_the_client_sent_it(scope)
    await (sockets if scope["type"] == "websocket" else _pages)(scope, receive, send)
