"""Kills the server again and again under PvP, bots, wild battles, runs, shops and tournaments."""

import argparse
import asyncio
import json
import sys
import time
from collections import Counter
from collections.abc import Sequence
from random import Random

from battles.lobby.models import Format, RatingChange
from battles.models import Battle
from battles.simulation.formats import SHOWDOWN_NAMES
from battles.tournaments.models import Tournament
from battles.tournaments.services import entering, hosting
from benchmarks.clients import sign_up
from benchmarks.crashes import audit
from benchmarks.crashes.actors import (
    Actor,
    Competing,
    Laddering,
    Ledger,
    Roaming,
    Running,
    Shopping,
)
from benchmarks.crashes.bots import Botting
from benchmarks.servers import Server
from trainers.models import Trainer

UPTIME = (0.3, 4.0)
BANK_SECONDS = 20
OUTAGE_SECONDS = 45
OUTAGE_EVERY = 25
"""One kill in this many keeps the server down for longer than the running clocks could last."""
PURSE = 1_000_000
SETTLING_SECONDS = 240


def keep_a_tournament_going(entrants: Sequence[Actor]) -> None:
    if not Tournament.objects.exclude(state=Tournament.State.FINISHED).exists():
        event = hosting.create(
            None, Format.objects.get(slug="random"), name="Crash cup", kind="swiss", rounds=2
        )
        for actor in entrants:
            entering.join(event, actor.trainer)
        entering.add_computers(event, level="normal", count=3)
        hosting.start(event)


async def crash(
    server: Server, kills: int, random: Random, entrants: Sequence[Actor], launched: asyncio.Event
) -> None:
    launched.set()
    for kill in range(kills):
        keep_a_tournament_going(entrants)
        await asyncio.sleep(random.uniform(*UPTIME))
        server.kill()
        if kill % OUTAGE_EVERY == 2:
            launched.clear()
            await asyncio.sleep(OUTAGE_SECONDS)
            launched.set()
        server.launch()
        await asyncio.to_thread(server.wait_until_ready)


async def run(server: Server, kills: int, seed: int) -> list[audit.Fault]:
    ledger = Ledger()

    def cast(kind: type[Actor], count: int) -> list[Actor]:
        return [kind(sign_up(f"{kind.__name__} {n}"), server, ledger) for n in range(count)]

    roamers, shoppers, entrants = cast(Roaming, 3), cast(Shopping, 2), cast(Competing, 3)
    Trainer.objects.update(money=PURSE)
    first_amounts = {one.trainer: one.trainer.pokemon.get().experience for one in roamers}
    async with asyncio.TaskGroup() as group:
        actors = [*roamers, *shoppers, *entrants, *cast(Laddering, 6), *cast(Running, 3)]
        lives = [group.create_task(actor.live()) for actor in actors]
        for number, played in enumerate([*SHOWDOWN_NAMES] * 2):
            lives.append(group.create_task(Botting(f"Bot {number}", played, server, ledger).live()))
        await crash(server, kills, Random(seed), entrants, ledger.launched)
        ledger.closing = True
        deadline, quiet = time.monotonic() + SETTLING_SECONDS, 0
        # Some seconds of quiet in a row, for the queue may still be about to pair someone.
        while quiet < 4 and time.monotonic() < deadline:
            await asyncio.sleep(1)
            quiet = 0 if any(audit.unfinished()) else quiet + 1
        server.kill()
        for life in lives:
            life.cancel()

    print(
        f"{len(ledger.choices)} choices, {ledger.bots_choices} of them by bots,",
        f"{ledger.purchases.total()} purchases and",
        f"{len(ledger.acknowledged_steps)} steps of runs acknowledged;",
        f"battles: {dict(Counter(Battle.objects.values_list('mode', flat=True)))};",
        f"{RatingChange.objects.count()} rating changes; {Tournament.objects.count()} tournaments",
    )
    if not (ledger.bots_choices and ledger.purchases and ledger.acknowledged_steps):
        sys.exit("The clients did nothing, so nothing is proved.")
    return [
        *audit.choices(ledger),
        *audit.turns(),
        *audit.experience(first_amounts),
        *audit.purchases(ledger, [actor.trainer for actor in shoppers], PURSE),
        *audit.runs(ledger),
        *audit.ratings(),
        *audit.tournaments(),
        *audit.unfinished(),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1, help="of the moments of the kills")
    options = parser.parse_args()
    Format.objects.filter(team_source="random").update(
        team_size=2, bank_seconds=BANK_SECONDS, turn_seconds=1
    )
    Format.objects.filter(doubles=True).update(team_size=3)
    with Server("crashes", "--open-bots") as server:
        faults = asyncio.run(run(server, options.kills, options.seed))
        if errors := server.logged_errors:
            print(server.log.read_text())
    for kind, what in faults:
        print(f"{kind}: {what}")
    counts = Counter(kind for kind, _ in faults)
    print(
        json.dumps(
            {"kills": options.kills} | {kind: counts[kind] for kind in ("lost", "doubled", "stuck")}
        )
    )
    sys.exit(bool(faults or errors))


if __name__ == "__main__":
    main()
