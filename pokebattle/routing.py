"""The sockets' routes, behind the origin check and the session."""

from typing import Any
from urllib.parse import urlsplit

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.urls import path, re_path

from battles.lobby.sockets import InboxSocket, LobbySocket
from battles.pages.socket import BattleSocket

_refuse: Any = WebsocketDenier.as_asgi()
_routes: list[Any] = [
    path("ws/battle/<slug:battle_id>/", BattleSocket.as_asgi()),  # type: ignore[arg-type]
    path("ws/inbox/", InboxSocket.as_asgi()),  # type: ignore[arg-type]
    path("ws/lobby/", LobbySocket.as_asgi()),  # type: ignore[arg-type]
    re_path("", _refuse),
]
_router: Any = AuthMiddlewareStack(URLRouter(_routes))


async def sockets(scope: Any, receive: Any, send: Any) -> None:
    await (_router if _from_this_site(scope) else _refuse)(scope, receive, send)


def _from_this_site(scope: Any) -> bool:
    """Compares the whole origin: Channels' own validator would accept any port."""
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    host = headers.get(b"host", "").lower()
    try:
        origin = urlsplit(headers.get(b"origin", "").lower())
    except ValueError:
        return False
    scheme = "https" if settings.HTTPS else "http"
    return (origin.scheme, origin.netloc) == (scheme, host) and validate_host(
        split_domain_port(host)[0], settings.ALLOWED_HOSTS
    )
