"""Battles set up for a computer player to look at."""

from battles.ai.briefing import Briefing
from battles.ai.players import EFFORTS, SIMPLE_PLAYERS, choose_by_search
from battles.engine.contract import Entrant, Setup
from battles.engine.events import visible_to
from battles.engine.luck import SeededLuck
from battles.engine.rulesets import RULESETS
from battles.engine.scouting import TeamOrigin
from benchmarks.matches import random_setup
from pokebattle.engine import load_dex
from pokebattle.hosting.folders import FIXTURES

GEN3 = RULESETS["gen3"]
ORIGINS = {
    source: TeamOrigin(source, fixtures=FIXTURES) for source in ("met", "deck", "random", "built")
}


def logged(own, foes, *turns, bag=None, wild=False, doubles=False):
    """The state after these pairs of choices, and side 0's log."""
    setup = Setup((Entrant(own, bag or {}), Entrant(foes)), wild=wild, doubles=doubles)
    luck = SeededLuck(1)
    state, log = GEN3.start(load_dex("gen3"), setup, luck)
    for choices in turns:
        GEN3.check(state, choices)
        log += GEN3.step(state, choices, luck)
    return state, visible_to(0, log)


def gen3(*arguments, **options):
    return logged(*arguments, **options)[0]


def choice_of(level, state, side=0, *, world="gen3", seed=1, steps=250, source="met", log=()):
    ruleset, luck = RULESETS[world], SeededLuck(seed)
    given = ruleset, load_dex(world), ruleset.view(state, side, for_search=True)
    if level not in EFFORTS:
        return SIMPLE_PLAYERS[level](*given, luck)
    return choose_by_search(*given, Briefing(ORIGINS[source], log), luck, lambda n: n >= steps)


def random_positions(world, seed, setup=None):
    """Each decision of a battle played at random."""
    ruleset, luck = RULESETS[world], SeededLuck(seed)
    state, _ = ruleset.start(load_dex(world), setup or random_setup(world, str(seed)), luck)
    while ruleset.result(state) is None:
        yield state
        legal = [ruleset.choices(state, side) for side in (0, 1)]
        ruleset.step(state, [luck.pick("choice", each) if each else None for each in legal], luck)
