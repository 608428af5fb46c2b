"""The battles that this process's sockets have open. All of it runs on the event loop.

A feed holds a battle's latest committed version, and is never the truth: a write from it takes
only if the row still has that version.
"""

import asyncio
import logging
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from battles.live.battle import LiveBattle
from battles.runtime.presence import Attendance
from battles.runtime.threads import in_thread

SPECTATORS_AT_ONCE = 20
RETRY_SECONDS = 0.5

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Answer:
    side: int
    decision: int
    choice: str
    is_committed: bool = False


class Feed:
    def __init__(self, battle: LiveBattle) -> None:
        self.battle = battle
        self.attendance: Attendance | None = None
        """None until it has been read, and followers wait for that."""
        self.answers: list[Answer] = []
        """Those that have yet to be played."""
        self.choosing = asyncio.Lock()
        """Held from a choice to its commit, so that the next is played on that one's result."""
        self.shared: dict[Hashable, Any] = {}
        """What one follower has made of the present version, for the others."""
        self.players: set[asyncio.Event] = set()
        self.spectators: set[asyncio.Event] = set()
        self._unwoken: dict[asyncio.Event, None] = {}
        self._waking: asyncio.Task[None] | None = None
        self._reading: asyncio.Task[None] | None = None
        self._stale_game = self._stale_attendance = False

    def publish(self, battle: LiveBattle) -> None:
        # Two threads can commit in one order and get here in the other.
        if battle.version > self.battle.version:
            self.battle = battle
            self._wake()

    def heed(self, version: int | None) -> None:
        """A notice of a version that was committed elsewhere, or with none, of anything."""
        if version is None or version > self.battle.version:
            self._stale_game = True
            self._stale_attendance |= version is None
            self._reading = self._reading or asyncio.create_task(self._read())

    async def _read(self) -> None:
        while self._stale_game and (self.players or self.spectators):
            known = None if self._stale_attendance else self.attendance
            self._stale_game = self._stale_attendance = False
            try:
                battle, self.attendance = await in_thread(_latest, self.battle, known)
            except Exception:
                logger.exception("Battle %s could not be read.", self.battle.id)
                self._stale_game = self._stale_attendance = True
                await asyncio.sleep(RETRY_SECONDS)
            else:
                self.battle = max(self.battle, battle, key=lambda each: each.version)
                self._wake()
        self._reading = None

    def _wake(self) -> None:
        self.shared = {}
        for player in self.players:
            player.set()
        if self.spectators:
            self._unwoken |= dict.fromkeys(self.spectators)
            self._waking = self._waking or asyncio.create_task(self._wake_spectators())

    async def _wake_spectators(self) -> None:
        """A few at a time, so that no choice waits behind a crowd."""
        while self._unwoken:
            for spectator in list(self._unwoken)[:SPECTATORS_AT_ONCE]:
                del self._unwoken[spectator]
                spectator.set()
            await asyncio.sleep(0)
        self._waking = None


def _latest(battle: LiveBattle, attendance: Attendance | None) -> tuple[LiveBattle, Attendance]:
    return battle.latest(), attendance or Attendance.at(battle.id)


class Follower:
    """One socket's place at a feed. One that falls behind skips to the latest version."""

    def __init__(self, feeds: dict[str, Feed], battle: LiveBattle, *, playing: bool) -> None:
        if battle.id not in feeds:
            feeds[battle.id] = Feed(battle)
        self._feeds, self.feed, self._changed = feeds, feeds[battle.id], asyncio.Event()
        self._company = self.feed.players if playing else self.feed.spectators
        self._company.add(self._changed)
        self.feed.publish(battle)
        if self.feed.attendance:
            self.wake()
        elif len(self.feed.players) + len(self.feed.spectators) == 1:
            # Whatever has happened since the battle was read was announced to nobody.
            self.feed.heed(None)

    def wake(self) -> None:
        self._changed.set()

    async def next(self) -> LiveBattle:
        while await self._changed.wait():
            self._changed.clear()
            if self.feed.attendance:
                break
        return self.feed.battle

    def close(self) -> None:
        self._company.remove(self._changed)
        if not (self.feed.players or self.feed.spectators):
            del self._feeds[self.feed.battle.id]
