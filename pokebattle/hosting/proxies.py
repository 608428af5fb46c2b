"""Who is really asking, when a proxy stands in between."""

from ipaddress import ip_address
from typing import Any

from django.conf import settings


def as_the_client_sent_it(scope: dict[str, Any]) -> dict[str, Any]:
    """The scope with the client's own address and scheme. Only `settings.PROXIES` are believed."""
    address, port = scope.get("client") or ("", 0)
    # Only a proxy knows that a request came unencrypted to a server that is meant for HTTPS.
    secure = settings.HTTPS and not (
        _is_proxy(address) and _forwarded(scope, b"x-forwarded-proto")[-1:] == ["http"]
    )
    if settings.PROXIES:
        # Each proxy appends its own caller. Whatever comes before that, the client wrote itself.
        hops = _forwarded(scope, b"x-forwarded-for")
        while hops and _is_proxy(address):
            address = hops.pop()
    schemes = ("ws", "wss") if scope["type"] == "websocket" else ("http", "https")
    return {**scope, "client": (address, port), "scheme": schemes[secure]}


def _is_proxy(address: str) -> bool:
    try:
        return any(ip_address(address) in network for network in settings.PROXIES)
    except ValueError:
        return False


def _forwarded(scope: dict[str, Any], header: bytes) -> list[str]:
    values = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
    return [item.strip().lower() for value in values for item in value.split(",")]
