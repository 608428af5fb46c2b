"""The sockets' routes, behind the origin check, the session and the limits on how many are open."""

from typing import Any
from urllib.parse import urlsplit

from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from channels.sessions import CookieMiddleware
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.urls import path, re_path

from battles.console.remote import greetings
from battles.console.remote.socket import ConsoleSocket
from battles.lobby.views.sockets import InboxSocket, LobbySocket
from battles.runtime.logouts import logged_in
from battles.runtime.threads import in_thread
from battles.showdown.socket import ShowdownSocket
from battles.tournaments.views.sockets import TournamentSocket
from battles.web.socket import BattleSocket
from common.throttles import Capacity, address_key

ACCOUNT_SOCKETS = Capacity("account_sockets")
ADDRESS_SOCKETS = Capacity("address_sockets")

_refuse: Any = WebsocketDenier.as_asgi()
_without_cookies: dict[str, Any] = {
    "/showdown/websocket": ShowdownSocket.as_asgi(),
    greetings.PATH: ConsoleSocket.as_asgi(),
}
_routes: list[Any] = [
    path("ws/battle/<slug:battle_id>/", BattleSocket.as_asgi()),  # type: ignore[arg-type]
    path("ws/inbox/", InboxSocket.as_asgi()),  # type: ignore[arg-type]
    path("ws/lobby/", LobbySocket.as_asgi()),  # type: ignore[arg-type]
    path("ws/tournament/<slug:code>/<slug:view>/<int:number>/", TournamentSocket.as_asgi()),  # type: ignore[arg-type]
    re_path("", _refuse),
]
_router: Any = URLRouter(_routes)


async def _as_its_account(scope: Any, receive: Any, send: Any) -> None:
    """Channels' own stack would look at the session before every push, in case it needs saving."""
    account = await in_thread(logged_in, scope["cookies"])
    with ACCOUNT_SOCKETS.place(account and account.pk) as room:
        socket = _router if room or account is None else _refuse
        await socket({**scope, "account": account}, receive, send)


_with_session: Any = CookieMiddleware(_as_its_account)


async def sockets(scope: Any, receive: Any, send: Any) -> None:
    with ADDRESS_SOCKETS.place(address_key(scope["client"][0])) as room:
        if room and scope["path"] in _without_cookies:
            await _without_cookies[scope["path"]](scope, receive, send)
        else:
            welcome = room and _from_this_site(scope)
            await (_with_session if welcome else _refuse)(scope, receive, send)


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
