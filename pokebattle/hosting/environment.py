"""Reading the host's settings. A value that makes no sense is refused, never guessed at."""

import os
import re
from collections.abc import Mapping
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import environ
from django.core.exceptions import ImproperlyConfigured

_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
_HOST = re.compile(r"\*|\.?[a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:.]+\]")


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def switch(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in _YES + _NO:
        raise _refusal(name, value, "1 or 0")
    return value in _YES if value else default


def number(name: str, default: int) -> int:
    return _positive(name, text(name) or str(default))


def hosts(name: str) -> list[str]:
    for host in (listed := _items(name)):
        if not _HOST.fullmatch(host):
            raise _refusal(name, host, "names such as pokemon.example.org, with no scheme or port")
    return listed


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(item, strict=False) for item in _items(name)]
    except ValueError:
        raise _refusal(name, text(name), "addresses such as 127.0.0.1 or 10.0.0.0/8") from None


def time_zone(name: str) -> str:
    if value := text(name):
        try:
            ZoneInfo(value)
        except (KeyError, ValueError, OSError):
            raise _refusal(name, value, "a time zone such as Europe/London") from None
    return value or "UTC"


def limits(name: str, defaults: Mapping[str, int]) -> dict[str, int]:
    """`off`, which leaves none, or changes such as `sign_ups=500,messages=200`."""
    if text(name).lower() == "off":
        return {}
    chosen = dict(defaults)
    for item in _items(name):
        limit, _, value = map(str.strip, item.partition("="))
        if limit not in defaults:
            raise _refusal(name, item, f"“off”, or NAME=NUMBER for any of {', '.join(defaults)}")
        chosen[limit] = _positive(f"{limit} in {name}", value)
    return chosen


def postgres(name: str) -> dict[str, Any] | None:
    url = _service_url(name, ("postgres", "postgresql"), ("psycopg", "psycopg_pool"))
    return environ.Env.db_url_config(url) if url else None


def redis(name: str) -> str:
    return _service_url(name, ("redis", "rediss", "unix"), ("redis",))


def _service_url(name: str, schemes: tuple[str, ...], packages: tuple[str, ...]) -> str:
    if not (url := text(name)):
        return ""
    try:
        parts = urlsplit(url)
        readable = parts.scheme in schemes and parts.port != 0
    except ValueError:
        readable = False
    if not readable:
        # The value may hold a password, so it is not repeated.
        raise ImproperlyConfigured(f"{name} must look like {schemes[0]}://USER:PASSWORD@HOST/…")
    if not all(map(find_spec, packages)):
        raise ImproperlyConfigured(
            f"{name} needs the “cluster” extra. Install PokéBattle again with it, "
            "as in: pip install '.[cluster]'"
        )
    return url


def _items(name: str) -> list[str]:
    return [item.strip().lower() for item in text(name).split(",") if item.strip()]


def _positive(name: str, value: str) -> int:
    if not re.fullmatch("0*[1-9][0-9]{0,8}", value):
        raise _refusal(name, value, "a whole number above 0")
    return int(value)


def _refusal(name: str, value: str, wanted: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{name} can’t be {value!r}. It takes {wanted}.")
