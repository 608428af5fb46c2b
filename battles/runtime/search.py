"""Where a search runs: in the process that asks, or in a server's pool of workers."""

import os
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Protocol, TypeVar

from battles.ai import players
from battles.ai.briefing import Briefing
from battles.ai.workers import Lane, PackedDex, Pool
from battles.engine.luck import Luck
from battles.engine.rulesets import RULESETS
from battles.engine.views import View
from pokedex.models import Snapshot
from pokedex.snapshots import dex_at

T = TypeVar("T")

WORKERS = max(1, min(4, (os.cpu_count() or 1) - 1))


class Search(Protocol):
    """Either method may raise `BusyError`."""

    def choose(
        self, snapshot: str, level: str, view: View, briefing: Briefing, luck: Luck, *, urgent: bool
    ) -> str:
        """A searching level's choice, which is urgent if a person waits for it."""

    def run(self, snapshot: str, task: Callable[..., T], *arguments: Any) -> T:
        """Work that can wait. The task gets the ruleset and the Dex before its arguments."""


class InProcessSearch:
    """Does a fixed amount of work, so that a seed repeats."""

    def choose(
        self, snapshot: str, level: str, view: View, briefing: Briefing, luck: Luck, *, urgent: bool
    ) -> str:
        return self.run(snapshot, players.choose, level, view, briefing, luck)

    def run(self, snapshot: str, task: Callable[..., T], *arguments: Any) -> T:
        dex = dex_at(snapshot)
        return task(RULESETS[dex.world], dex, *arguments)


class PooledSearch:
    """Searches for a fixed time, in other processes."""

    def __init__(self, live_places: int = WORKERS + 1, background_places: int = 1) -> None:
        # Each place holds one of the scheduler's eight threads, and clocks must find one free.
        self.pool = Pool(WORKERS)
        self._live = Lane(self.pool, places=live_places, patience=4)
        self._background = Lane(self.pool, places=background_places, patience=60)

    def choose(
        self, snapshot: str, level: str, view: View, briefing: Briefing, luck: Luck, *, urgent: bool
    ) -> str:
        lane = self._live if urgent else self._background
        return lane.run(players.choose_in_time, _packed_dex(snapshot), level, view, briefing, luck)

    def run(self, snapshot: str, task: Callable[..., T], *arguments: Any) -> T:
        return self._background.run(task, _packed_dex(snapshot), *arguments)


@lru_cache(maxsize=12)
def _packed_dex(snapshot_hash: str) -> PackedDex:
    snapshot = Snapshot.objects.get(hash=snapshot_hash)
    return PackedDex(snapshot.world, bytes(snapshot.content))
