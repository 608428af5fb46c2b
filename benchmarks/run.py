"""How often scripted players clear a run at the first rank: `make bench-run`.

They call only the services that the screens call.
"""

import argparse
import multiprocessing
from collections import Counter, defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import ceil
from random import Random
from statistics import fmean
from typing import NamedTuple

from django.db import connection

from battles.ai.players import SIMPLE_PLAYERS
from battles.engine.luck import SeededLuck
from battles.engine.views import View
from battles.models import Battle
from battles.runs import services
from battles.runs.models import WORLD, Run
from battles.runs.rules import prompts
from battles.runs.rules.state import FLOORS
from benchmarks.fighting import fight_out
from benchmarks.run_picks import Picker, at_random, ball_to_throw, simply
from benchmarks.verdict import conclude
from trainers.collection.starters import start_trainer, starters_of

PLAYERS: dict[str, tuple[str, Picker]] = {
    "random": ("random", at_random),
    "normal": ("normal", simply),
    "careless": ("normal", at_random),
}
"""How each fights, and how it picks."""
PRIOR = 3
"""Clears added to both those seen and those expected, since a pick is made only a few times."""


class Played(NamedTuple):
    cleared: bool
    battles: int
    floors: int
    drafted: list[str]
    perks: dict[str, int]
    """Each with the floor on which it was taken."""


def play(player: str, seed: str) -> Played:
    (level, pick), random = PLAYERS[player], Random(f"{player}/{seed}")
    starter = starters_of(WORLD)[0].slug
    trainer = start_trainer(world=WORLD, name=f"{player} {seed}", starters=[starter], random=random)
    run = services.start_free(trainer, seed=seed)
    drafted: list[str] = []
    perks: dict[str, int] = {}

    def choose(battle: Battle, view: View) -> str:
        throw = level != "random" and ball_to_throw(run.state, view)
        luck = SeededLuck(str(random.random()))
        return throw or SIMPLE_PLAYERS[level](battle.ruleset, battle.dex, view, luck)

    while not run.finished:
        state = run.state
        drafted = drafted if state.path else [each.species for each in state.party]
        perks = dict.fromkeys(state.perks, len(state.path)) | perks
        options = [each for each in prompts.prompt_of(run.dex, state).options if not each.blocked]
        key = pick(run.dex, state, options, random).key
        after = services.take_step(trainer, run.pk, step=run.step, choice=key)
        if isinstance(after, Battle):
            fight_out(after, choose)
        run = Run.objects.get(pk=run.pk)
    return Played(run.cleared, run.fights.count(), len(run.state.path), drafted, perks)


def best_gain(runs: Sequence[Played], picks: Sequence[dict[str, int]]) -> tuple[float, str]:
    """The pick whose runs cleared most, beside all the runs that got as far as it was made."""
    clears: Counter[str] = Counter()
    expected: dict[str, float] = defaultdict(float)
    for run, made in zip(runs, picks, strict=True):
        for pick, floor in made.items():
            clears[pick] += run.cleared
            expected[pick] += fmean(each.cleared for each in runs if each.floors >= floor)
    return max(((clears[pick] + PRIOR) / (expected[pick] + PRIOR), pick) for pick in expected)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200)
    seeds = [str(number) for number in range(parser.parse_args().seeds)]
    connection.close()
    runs: dict[str, list[Played]] = {}
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("fork")) as pool:
        for player in PLAYERS:
            runs[player] = list(pool.map(partial(play, player), seeds))
            acts = Counter(ceil(each.floors / FLOORS) for each in runs[player] if not each.cleared)
            print(f"{player}: falls by act {sorted(acts.items())}", flush=True)
    normal = runs["normal"]
    draft_gain, species = best_gain(normal, [dict.fromkeys(each.drafted, 0) for each in normal])
    perk_gain, perk = best_gain(normal, [each.perks for each in normal])
    print(f"The best draft pick was {species}, and the best perk {perk}.")
    battles = [each.battles for played in runs.values() for each in played if each.cleared] or [0]
    figures = {f"{name}_clears": fmean(each.cleared for each in runs[name]) for name in PLAYERS}
    figures |= {"draft_gain": round(draft_gain, 2), "perk_gain": round(perk_gain, 2)}
    figures |= {"fewest_battles": min(battles), "most_battles": max(battles)}
    conclude(
        figures,
        at_most={
            "random_clears": 0.0099,
            "normal_clears": 0.3,
            "careless_clears": figures["normal_clears"] / 2,
            "draft_gain": 1.99,
            "perk_gain": 1.99,
            "most_battles": 25,
        },
        at_least={"normal_clears": 0.1, "fewest_battles": 15},
    )


if __name__ == "__main__":
    main()
