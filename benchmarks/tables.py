"""Pairs of socket clients playing battles, and what they measure."""

import asyncio
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from random import Random

from websockets.asyncio.client import ClientConnection, connect

from battles.lobby.matchmaking.matches import start_match
from battles.lobby.models import Format
from benchmarks.clients import BattlePage, Player, sign_up

PUSH_TIMEOUT = 30


@dataclass
class Tally:
    turns: int = 0
    errors: int = 0
    waits: list[float] = field(default_factory=list)
    """Seconds from a decision's last choice until both pages had its result."""


class Table:
    """A rated six-a-side random battle, each player with both sockets of the battle page."""

    def __init__(self, name: str) -> None:
        self._players: list[Player] = [sign_up(f"{name}{side}") for side in "ab"]
        played = Format.objects.get(slug="random")
        self._battle = start_match(played, [(one.trainer, "") for one in self._players], rated=True)
        self._pages = [BattlePage(), BattlePage()]
        self._sockets: list[ClientConnection] = []
        self._random = Random(name)

    async def sit(self, url: str, sockets: AsyncExitStack) -> None:
        for side, player in enumerate(self._players):
            await sockets.enter_async_context(player.socket(url, "/ws/inbox/"))
            opening = player.socket(url, f"/ws/battle/{self._battle.pk}/?seen=1")
            self._sockets.append(await sockets.enter_async_context(opening))
            await self._next_controls(side)

    async def play(self, tally: Tally, thought: tuple[float, float]) -> None:
        while not self._pages[0].finished:
            turn, decision = self._pages[0].turn, self._pages[0].decision
            sent = await asyncio.gather(*(self._decide(side, decision, thought) for side in (0, 1)))
            tally.waits.append(time.perf_counter() - max(sent))
            tally.turns += self._pages[0].turn - turn

    async def _decide(self, side: int, decision: int, thought: tuple[float, float]) -> float:
        """Returns when this side last sent a choice, once its page shows the next decision."""
        page, sent = self._pages[side], 0.0
        if page.offered and thought[1]:
            await asyncio.sleep(self._random.uniform(*thought))
        while page.decision == decision:
            # A refusal for a hidden trap is part of the game: the page asks again.
            if page.offered and (not sent or page.refusal):
                sent = time.perf_counter()
                await self._sockets[side].send(page.answer(self._random.choice(page.offered)))
            await self._next_controls(side)
        return sent

    async def _next_controls(self, side: int) -> None:
        async with asyncio.timeout(PUSH_TIMEOUT):
            while not self._pages[side].show(str(await self._sockets[side].recv())):
                pass


class BareTable:
    def __init__(self, number: int) -> None:
        self._number = number

    async def sit(self, url: str, sockets: AsyncExitStack) -> None:
        address = f"{url.replace('http', 'ws')}/{self._number}/"
        self._sockets = [
            await sockets.enter_async_context(
                connect(address, compression=None, proxy=None, close_timeout=1)
            )
            for _ in range(2)
        ]

    async def play(self, tally: Tally, thought: tuple[float, float]) -> None:
        while True:
            for socket in self._sockets:
                await socket.send("move tackle")
            async with asyncio.timeout(PUSH_TIMEOUT):
                for socket in self._sockets:
                    await socket.recv()
            tally.turns += 1
