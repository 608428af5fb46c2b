"""How many live battles one process holds, and its ceiling beside a bare consumer's."""

import argparse
import asyncio
import resource
import statistics
from collections.abc import Sequence
from contextlib import AsyncExitStack

from benchmarks.servers import Server
from benchmarks.tables import BareTable, Table, Tally
from benchmarks.verdict import conclude

THOUGHT = (2.0, 5.0)
CEILING_TABLES = 100


async def drive(
    server: Server,
    tables: Sequence[Table | BareTable],
    seconds: float,
    thought: tuple[float, float] = (0, 0),
) -> Tally:
    tally = Tally()
    async with AsyncExitStack() as sockets:
        for table in tables:
            await table.sit(server.url, sockets)
        before = server.processor_seconds
        games = [asyncio.create_task(table.play(tally, thought)) for table in tables]
        await asyncio.sleep(seconds)
        cost = 1000 * (server.processor_seconds - before) / max(1, tally.turns)
        failures = [error for game in games if game.done() and (error := game.exception())]
        tally.errors = len(failures) + server.logged_errors
        for game in games:
            game.cancel()
        await asyncio.gather(*games, return_exceptions=True)
        print(
            f"{type(tables[0]).__name__} × {len(tables)}: {tally.turns} turns in {seconds} s,",
            f"{cost:.2f} ms of processor a turn",
            *failures[:3],
        )
    return tally


def measure(battles: int, seconds: float, rounds: int) -> dict[str, float]:
    tables = [Table(f"held{number}") for number in range(battles)]
    with Server("held") as server:
        held = asyncio.run(drive(server, tables, seconds, THOUGHT))
        megabytes = server.peak_megabytes

    errors, ceilings, bare_ceilings, sprint = held.errors, [], [], seconds / 6
    for attempt in range(rounds):
        tables = [Table(f"fast{attempt}x{number}") for number in range(CEILING_TABLES)]
        with Server(f"fast{attempt}") as server:
            fast = asyncio.run(drive(server, tables, sprint))
        with Server(f"bare{attempt}", ("-m", "benchmarks.bare")) as server:
            bare = asyncio.run(drive(server, list(map(BareTable, range(CEILING_TABLES))), sprint))
        errors += fast.errors + bare.errors
        ceilings.append(fast.turns / sprint)
        bare_ceilings.append(bare.turns / sprint)

    return {
        "battles": battles,
        "p95_ms": round(1000 * statistics.quantiles(held.waits, n=20)[-1], 1),
        "errors": errors,
        "rss_mb": round(megabytes),
        "ceiling_turns_per_s": round(statistics.median(ceilings)),
        "bare_turns_per_s": round(statistics.median(bare_ceilings)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--rounds", type=int, default=3, help="of the two ceilings, in turn")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(8192, most_files), most_files))
    figures = measure(options.battles, options.seconds, options.rounds)
    conclude(
        figures,
        at_most={"p95_ms": 100, "rss_mb": 250, "errors": 0},
        at_least={"ceiling_turns_per_s": round(0.6 * figures["bare_turns_per_s"], 1)},
    )


if __name__ == "__main__":
    main()
