"""The arithmetic of a battle's two clocks, in game time."""

import math
from collections.abc import Collection
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

TOGETHER = 1.0
"""Clocks that run out within this many seconds of each other have both run out."""


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(max(0, round(seconds)), 60))


class Clock(Struct, frozen=True):
    banks: tuple[float, ...]
    """Each side's seconds as they stood at `read_at`."""
    read_at: float
    paused: bool = False

    def remaining(self, running: Collection[int], now: float) -> list[float]:
        elapsed = 0 if self.paused else max(0.0, now - self.read_at)
        return [bank - elapsed * (side in running) for side, bank in enumerate(self.banks)]

    def charged(self, running: Collection[int], now: float) -> Self:
        banks = tuple(self.remaining(running, now))
        return replace(self, banks=banks, read_at=max(now, self.read_at))

    def plus(self, seconds: float, cap: float | None = None) -> Self:
        """A bank that is already over the cap, by a host's gift, loses nothing."""
        most = math.inf if cap is None else cap
        banks = tuple(max(bank, min(bank + seconds, most)) for bank in self.banks)
        return replace(self, banks=banks)

    def out_of_time(self, running: Collection[int]) -> list[int]:
        least = min((self.banks[side] for side in running), default=1)
        return [side for side in running if least <= 0 and self.banks[side] < least + TOGETHER]
