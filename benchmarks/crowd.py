"""Whether twenty people fighting `hard` slow a battle between people: `make bench-crowd`.

The same crowd also fights `normal`, which does not search, and stays away altogether. The three
take turns, so that whatever else the machine is doing falls on each alike.
"""

import argparse
import asyncio
import statistics
import time
from contextlib import AsyncExitStack
from random import Random

from battles.lobby.models import Format
from battles.lobby.practice import start_practice
from benchmarks.clients import BattlePage, sign_up
from benchmarks.servers import Server
from benchmarks.tables import PUSH_TIMEOUT, Table, Tally
from benchmarks.verdict import conclude

CROWD, TABLES = 20, 10
CROWD_THOUGHT, TABLE_THOUGHT = (2.0, 5.0), (0.5, 1.5)
NOBODY = "nobody"


class Practice:
    """One person's random battle against the computer."""

    def __init__(self, name: str, level: str) -> None:
        self._player, self._page, self._random = sign_up(name), BattlePage(), Random(name)
        played = Format.objects.get(slug="random")
        self._battle = start_practice(self._player.trainer, played, level=level)

    async def sit(self, url: str, sockets: AsyncExitStack) -> None:
        opening = self._player.at(url).socket(f"/ws/battle/{self._battle.pk}/?seen=1")
        self._socket = await sockets.enter_async_context(opening)
        await self._next_controls()

    async def play(self, tally: Tally) -> None:
        page = self._page
        while not page.finished:
            if not page.offered:
                await self._next_controls()
                continue
            await asyncio.sleep(self._random.uniform(*CROWD_THOUGHT))
            decision, sent = page.decision, time.perf_counter()
            await self._socket.send(page.answer(self._random.choice(page.offered)))
            await self._next_controls()
            while page.decision == decision and not page.refusal:
                await self._next_controls()
            tally.waits.append(time.perf_counter() - sent)

    async def _next_controls(self) -> None:
        async with asyncio.timeout(PUSH_TIMEOUT):
            while not self._page.show(str(await self._socket.recv())):
                pass


async def play_round(
    url: str, tables: list[Table], crowd: list[Practice], seconds: float, tallies: list[Tally]
) -> None:
    async with AsyncExitStack() as sockets:
        for person in crowd:
            await person.sit(url, sockets)
        games = [asyncio.create_task(table.play_on(tallies[0], TABLE_THOUGHT)) for table in tables]
        for table in tables:
            await asyncio.wait_for(table.seated.wait(), PUSH_TIMEOUT)
        tallies[0].begun.set()
        games += [asyncio.create_task(person.play(tallies[1])) for person in crowd]
        done, running = await asyncio.wait(games, timeout=seconds)
        for game in running:
            game.cancel()
        await asyncio.gather(*running, return_exceptions=True)
        for game in done:
            game.result()


def summary(tally: Tally) -> str:
    cuts = statistics.quantiles(tally.waits, n=20)
    return f"median {1000 * cuts[9]:.1f} ms, p95 {1000 * cuts[18]:.1f} ms ({len(tally.waits)})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=15, help="of each round")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    results = {level: [Tally(), Tally()] for level in (NOBODY, "normal", "hard")}
    with Server("crowd") as server:
        for attempt in range(options.rounds):
            for level, tallies in results.items():
                name = f"{level}{attempt}"
                tables = [
                    Table([sign_up(f"{name}t{number}{side}").at(server.url) for side in "ab"])
                    for number in range(TABLES)
                ]
                crowd = [Practice(f"{name}p{n}", level) for n in range(CROWD) if level != NOBODY]
                asyncio.run(play_round(server.url, tables, crowd, options.seconds, tallies))
        if errors := server.logged_errors:
            print(server.log.read_text())
    for level, (people, crowd_tally) in results.items():
        own = f"; the crowd's own turns: {summary(crowd_tally)}" if crowd_tally.waits else ""
        print(f"Crowd against {level}: turns between people: {summary(people)}{own}")
    p95 = {
        level: statistics.quantiles(people.waits, n=20)[18]
        for level, (people, _) in results.items()
    }
    figures = {"slowdown": round(p95["hard"] / p95["normal"], 2), "errors": errors}
    conclude(figures, at_most={"slowdown": 2, "errors": 0})


if __name__ == "__main__":
    main()
