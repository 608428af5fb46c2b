"""How many live battles one process holds, and its ceiling beside 1.0's: `make bench-load`."""

import argparse
import asyncio
import io
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import count, cycle
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from django.conf import settings

from benchmarks.clients import Browser
from benchmarks.servers import ROOT, Server
from benchmarks.tables import Table, Tally
from benchmarks.verdict import conclude

RELEASED = "e2fc426"
THOUGHT = (2.0, 5.0)
CEILING_BATTLES, SEATED_AT_ONCE = 50, 4
WATCHED_EVERY, SPECTATORS = 5, 2
PARTS = ("ceiling", "held", "crowded", "watched")
LIMITS = {"p95_ms": 30, "rss_mb": 200, "crowded_p95_ms": 100, "watched_p95_ms": 100, "errors": 0}
_SIGNING_UP = """
import django, json, sys
django.setup()
from benchmarks.clients import sign_up
print(json.dumps([sign_up(f"Player {number}").cookies for number in range(int(sys.argv[1]))]))
"""
_serial = count()


class Stint(NamedTuple):
    thought: tuple[float, float]
    seconds: float


class Measured(NamedTuple):
    turns_per_s: float
    cpu_ms_per_turn: float
    p95_ms: float
    rss_mb: float
    battles_ended: int
    errors: int


class Checkout:
    """A copy of the source, with a data folder of players from which each run starts afresh."""

    def __init__(self, root: Path, players: int) -> None:
        self._root, self._data = root, settings.DATA_DIR / f"players{next(_serial)}"
        with Server("preparing", root=root, data=self._data):
            command = [sys.executable, "-c", _SIGNING_UP, str(players)]
            env = {**os.environ, "POKEBATTLE_DATA": str(self._data)}
            self._cookies = json.loads(subprocess.check_output(command, cwd=root, env=env))
        self._used = 0

    def measure(
        self,
        battles: int,
        stint: Stint | None = None,
        *,
        audience: int = 0,
        processes: int = 1,
    ) -> Measured:
        """With no stint, each table plays one whole battle as fast as it can."""
        data = Path(shutil.copytree(self._data, settings.DATA_DIR / f"run{next(_serial)}"))
        with ExitStack() as running:
            servers = [
                running.enter_context(Server(f"{data.name}-{n}", root=self._root, data=data))
                for n in range(processes)
            ]
            tables = list(self._tables(battles, audience, servers))
            measured = asyncio.run(_drive(servers, tables, stint))
        print(
            f"{self._root.name}, {battles} battles, {processes} process(es): {measured}", flush=True
        )
        return measured

    def _tables(self, battles: int, audience: int, servers: Sequence[Server]) -> Iterator[Table]:
        urls = cycle(server.url for server in servers)
        # PostgreSQL is not copied, so its earlier players are still in their battles.
        first = self._used if os.environ["DATABASE_URL"] else 0
        self._used += 2 * battles
        for number in range(battles):
            seats = (first + 2 * number, first + 2 * number + 1)
            players = [Browser(f"Player {n}", self._cookies[n], next(urls)) for n in seats]
            watching = audience or SPECTATORS * (number % WATCHED_EVERY == 0)
            yield Table(players, [Browser("", "", players[0].url)] * watching)


async def _drive(
    servers: Sequence[Server], tables: Sequence[Table], stint: Stint | None
) -> Measured:
    tally = Tally()
    if stint:
        games = await _seat(tables, tally, stint.thought)
    else:
        games = [asyncio.create_task(table.play_one(tally)) for table in tables]
    began, before = time.monotonic(), sum(server.processor_seconds for server in servers)
    await asyncio.wait(games, timeout=stint.seconds if stint else None)
    seconds = time.monotonic() - began
    spent = sum(server.processor_seconds for server in servers) - before
    failures = [error for game in games if game.done() and (error := game.exception())]
    measured = Measured(
        turns_per_s=round(tally.turns / seconds, 1),
        cpu_ms_per_turn=round(1000 * spent / max(1, tally.turns), 1),
        p95_ms=round(1000 * statistics.quantiles(tally.waits, n=20)[-1], 1),
        rss_mb=round(max(server.peak_megabytes for server in servers)),
        battles_ended=tally.battles,
        errors=len(failures) + sum(server.logged_errors for server in servers),
    )
    if measured.errors:
        print(*map(repr, failures[:3]), *(server.log.read_text()[-2000:] for server in servers))
    for game in games:
        game.cancel()
    await asyncio.gather(*games, return_exceptions=True)
    return measured


async def _seat(
    tables: Sequence[Table], tally: Tally, thought: tuple[float, float]
) -> list[asyncio.Task[None]]:
    games = []
    for number, table in enumerate(tables):
        games.append(asyncio.create_task(table.play_on(tally, thought)))
        if number >= SEATED_AT_ONCE:
            await _seated(tables[number - SEATED_AT_ONCE], games[number - SEATED_AT_ONCE])
    await asyncio.gather(*map(_seated, tables, games))
    tally.begun.set()
    return games


async def _seated(table: Table, game: asyncio.Task[None]) -> None:
    waiting = asyncio.create_task(table.seated.wait())
    await asyncio.wait([waiting, game], return_when=asyncio.FIRST_COMPLETED)
    waiting.cancel()


def _released() -> Path:
    archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASED], cwd=ROOT)
    with ZipFile(io.BytesIO(archive)) as files:
        files.extractall(settings.DATA_DIR / RELEASED)
    return Path(settings.DATA_DIR, RELEASED)


def measure(parts: Sequence[str], battles: int, seconds: float, rounds: int) -> dict[str, float]:
    most = 2 * battles if "crowded" in parts else battles if "held" in parts else CEILING_BATTLES
    ours, figures, runs = Checkout(ROOT, 2 * most), dict[str, float](), []
    if "ceiling" in parts:
        both = ours, Checkout(_released(), 2 * CEILING_BATTLES)
        for _ in range(rounds):
            runs += [each.measure(CEILING_BATTLES) for each in both]
        now, then = ([run.turns_per_s for run in runs[n::2]] for n in (0, 1))
        ratio = statistics.median(one / other for one, other in zip(now, then, strict=True))
        figures |= {"ceiling_turns_per_s": statistics.median(now), "ratio": round(ratio, 2)}
    if "held" in parts:
        runs += (held := [ours.measure(battles, Stint(THOUGHT, seconds)) for _ in range(rounds)])
        figures["p95_ms"] = max(run.p95_ms for run in held)
        figures["rss_mb"] = max(run.rss_mb for run in held)
    if "crowded" in parts:
        runs.append(ours.measure(2 * battles, Stint(THOUGHT, seconds)))
        figures["crowded_p95_ms"] = runs[-1].p95_ms
    if "watched" in parts:
        runs.append(ours.measure(1, Stint((0.2, 0.5), seconds), audience=500))
        figures["watched_p95_ms"] = runs[-1].p95_ms
    return figures | {"errors": sum(run.errors for run in runs)}


def measure_cluster(battles: int, seconds: float) -> dict[str, float]:
    """With two processes, the players of each battle are on different ones."""
    ours, figures, errors = Checkout(ROOT, 4 * (battles + CEILING_BATTLES)), dict[str, float](), 0
    for processes in (1, 2):
        fast = ours.measure(CEILING_BATTLES, processes=processes)
        held = ours.measure(battles, Stint(THOUGHT, seconds), processes=processes)
        figures[f"turns_per_s_on_{processes}"] = fast.turns_per_s
        figures[f"p95_ms_on_{processes}"] = held.p95_ms
        errors += fast.errors + held.errors
    return figures | {"errors": errors}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--battles", type=int, default=200, help="held; twice as many are a crowd")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(8192, most_files), most_files))
    if settings.REDIS_URL:
        figures = measure_cluster(options.battles, options.seconds)
    else:
        figures = measure(options.only, options.battles, options.seconds, options.rounds)
    conclude(
        figures,
        at_most={name: most for name, most in LIMITS.items() if name in figures},
        at_least={"ratio": 2.5} if "ratio" in figures else {},
    )


if __name__ == "__main__":
    main()
