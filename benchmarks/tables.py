"""Pairs of clients who play battle after battle as browsers would, and what they measure."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from random import Random

from websockets.asyncio.client import ClientConnection

from benchmarks.clients import BattlePage, Browser

PUSH_TIMEOUT = 60
LONGEST_FIRST_BATTLE = 100
"""In decisions, about a whole one. Each is given up at random, so that endings come evenly."""


@dataclass
class Tally:
    turns: int = 0
    battles: int = 0
    waits: list[float] = field(default_factory=list)
    """Seconds from a decision's last choice until both players had its result."""
    begun: asyncio.Event = field(default_factory=asyncio.Event)
    """Set once every table is seated."""


class Table:
    """Rated six-a-side random battles. Each has its pages loaded, and both sockets of each."""

    def __init__(self, players: Sequence[Browser], spectators: Sequence[Browser] = ()) -> None:
        self._players, self._spectators = players, spectators
        self._random = Random(players[0].name)
        self.seated = asyncio.Event()

    async def play_one(self, tally: Tally) -> None:
        """A whole battle with no thought, from its challenge to its result."""
        async with self._sitting(await self._challenge()):
            await self._fight(tally, (0, 0))

    async def play_on(self, tally: Tally, thought: tuple[float, float]) -> None:
        """Rematch after rematch, until it is cancelled."""
        battle, give_up_at = await self._challenge(), self._random.randint(1, LONGEST_FIRST_BATTLE)
        while True:
            async with self._sitting(battle):
                self.seated.set()
                await tally.begun.wait()
                await self._fight(tally, thought, give_up_at)
                await self._players[0].post(f"{battle}rematch/")
                battle, give_up_at = await self._players[1].post(f"{battle}rematch/"), 0

    async def _challenge(self) -> str:
        one, two = self._players
        # A rated challenge starts only if its sender is online.
        async with one.socket("/ws/inbox/") as inbox:
            await inbox.recv()
            sent = await one.post("/lobby/challenge/send/", to=two.name, format="random", rated=1)
            return await two.post(sent)

    @asynccontextmanager
    async def _sitting(self, battle: str) -> AsyncIterator[None]:
        async with AsyncExitStack() as sockets, asyncio.TaskGroup() as watching:
            self._pages = [await self._open(each, battle, sockets) for each in self._players]
            for each in self._spectators:
                watching.create_task(_watch(*await self._open(each, battle, sockets)))
            yield

    async def _open(
        self, browser: Browser, battle: str, sockets: AsyncExitStack
    ) -> tuple[BattlePage, ClientConnection]:
        page, html = BattlePage(), await browser.get(battle)
        if browser.cookies:
            await sockets.enter_async_context(browser.socket("/ws/inbox/", max_queue=None))
        seen = re.findall(r'id="battle"[^>]* data-seen="(\d+)"', html)[0]
        socket = await sockets.enter_async_context(browser.socket(f"/ws{battle}?seen={seen}"))
        await _next_controls(page, socket)
        return page, socket

    async def _fight(self, tally: Tally, thought: tuple[float, float], give_up_at: int = 0) -> None:
        page, socket = self._pages[0]
        while not page.finished:
            turn, decision = page.turn, page.decision
            if decision == give_up_at:
                await socket.send(page.answer("forfeit"))
                await asyncio.gather(*(_read_on(*each) for each in self._pages))
                break
            sent = await asyncio.gather(*(self._decide(*each, thought) for each in self._pages))
            tally.waits.append(time.perf_counter() - max(sent))
            tally.turns += page.turn - turn
        tally.battles += 1

    async def _decide(
        self, page: BattlePage, socket: ClientConnection, thought: tuple[float, float]
    ) -> float:
        """Returns when this side last sent a choice, once its page shows the next decision."""
        decision, sent = page.decision, 0.0
        if page.offered and thought[1]:
            await asyncio.sleep(self._random.uniform(*thought))
        while page.decision == decision:
            # A refusal for a hidden trap is part of the game: the page asks again.
            if page.offered and (not sent or page.refusal):
                sent = time.perf_counter()
                await socket.send(page.answer(self._random.choice(page.offered)))
            await _next_controls(page, socket)
        return sent


async def _next_controls(page: BattlePage, socket: ClientConnection) -> None:
    async with asyncio.timeout(PUSH_TIMEOUT):
        while not page.show(str(await socket.recv())):
            pass


async def _watch(page: BattlePage, socket: ClientConnection) -> None:
    """With no timeout: the first tables wait for minutes while the last are seated."""
    while not page.finished:
        page.show(str(await socket.recv()))


async def _read_on(page: BattlePage, socket: ClientConnection) -> None:
    """To the battle's end."""
    while not page.finished:
        await _next_controls(page, socket)
