"""How often, and how many at once. The numbers are `settings.LIMITS`; one absent is no limit.

Each process counts in its own memory, so a check costs no query and a flood causes no write.
"""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_address, ip_network
from threading import Lock

from django.conf import settings
from django.http import HttpRequest

from common.errors import RefusedError

MOST_REMEMBERED = 20_000


class Throttle:
    """Allows the limit's number at once, then more at the pace of that number in `seconds`.

    A refused try costs nothing, so no wait is ever longer than one step of that pace.
    """

    def __init__(self, limit: str, seconds: float, refusal: str) -> None:
        self._limit, self._seconds, self._refusal = limit, seconds, refusal
        self._rested_at: OrderedDict[Hashable, float] = OrderedDict()
        self._lock = Lock()

    def spend(self, key: Hashable) -> None:
        """Counts one try, or raises `RefusedError`."""
        if not (step := self._step()):
            return
        with self._lock:
            now = time.monotonic()
            owed = max(self._rested_at.get(key, now) - now, 0) + step
            if (wait := round(owed - self._seconds, 6)) > 0:
                seconds = math.ceil(wait)
                raise RefusedError(
                    f"{self._refusal} Try again in {seconds} second{'s' * (seconds > 1)}."
                )
            self._rested_at[key] = now + owed
            self._rested_at.move_to_end(key)
            if len(self._rested_at) > MOST_REMEMBERED:
                self._rested_at.popitem(last=False)

    def refund(self, key: Hashable) -> None:
        with self._lock:
            if key in self._rested_at:
                self._rested_at[key] -= self._step()

    def _step(self) -> float:
        count = settings.LIMITS.get(self._limit)
        return self._seconds / count if count else 0


class Capacity:
    """How many each key may hold at once. For the event loop's thread alone."""

    def __init__(self, limit: str) -> None:
        self._limit = limit
        self._held: Counter[Hashable] = Counter()

    @contextmanager
    def place(self, key: Hashable) -> Iterator[bool]:
        """Gives whether there was room."""
        self._held[key] += 1
        try:
            yield self._held[key] <= settings.LIMITS.get(self._limit, math.inf)
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]


def address_of(request: HttpRequest) -> str:
    return address_key(request.META.get("REMOTE_ADDR", ""))


def address_key(address: str) -> str:
    """One IPv6 subscriber has a whole /64, so that counts as one address."""
    try:
        parsed = ip_address(address.partition("%")[0])
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((parsed, 64), strict=False))
    return address
