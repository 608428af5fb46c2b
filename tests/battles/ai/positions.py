"""Battles set up for a computer player to look at."""

from battles.ai.players import PLAYERS, choose_by_search
from battles.engine.contract import Entrant, Setup
from battles.engine.luck import SeededLuck
from battles.engine.rulesets import RULESETS
from battles.engine.scouting import Provenance
from benchmarks.matches import random_setup
from pokebattle.engine import load_dex
from pokebattle.hosting.folders import FIXTURES

GEN3 = RULESETS["gen3"]
ORIGINS = {
    source: Provenance(source, fixtures=FIXTURES) for source in ("met", "deck", "random", "built")
}


def gen3(own, foes, *turns, bag=None, wild=False):
    """The state after these pairs of choices."""
    setup = Setup((Entrant(own, bag or {}), Entrant(foes)), wild=wild)
    luck = SeededLuck(1)
    state, _ = GEN3.start(load_dex("gen3"), setup, luck)
    for choices in turns:
        GEN3.check(state, choices)
        GEN3.step(state, choices, luck)
    return state


def choice_of(level, state, side=0, *, world="gen3", seed=1, steps=250):
    ruleset = RULESETS[world]
    arguments = (
        ruleset,
        load_dex(world),
        ruleset.view(state, side, for_search=True),
        SeededLuck(seed),
    )
    if level == "hard":
        return choose_by_search(*arguments, lambda done: done >= steps)
    return PLAYERS[level](*arguments)


def random_positions(world, seed, setup=None):
    """Each decision of a battle played at random."""
    ruleset, luck = RULESETS[world], SeededLuck(seed)
    state, _ = ruleset.start(load_dex(world), setup or random_setup(world, str(seed)), luck)
    while ruleset.result(state) is None:
        yield state
        legal = [ruleset.choices(state, side) for side in (0, 1)]
        ruleset.step(state, [luck.pick("choice", each) if each else None for each in legal], luck)
