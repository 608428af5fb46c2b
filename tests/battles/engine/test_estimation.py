"""Forecasts against what the engine then does."""

from itertools import islice

import pytest

from battles.engine.luck import SeededLuck
from battles.engine.rulesets import RULESETS
from pokebattle.engine import load_dex
from tests.battles.ai.positions import GEN3, gen3, random_positions
from tests.support.players import pokemon

# Their damage comes later, or from another move, or from what the foe does first.
UNTOLD = {
    *("two_turn", "fly", "bounce", "dig", "dive", "skull_bash", "solar_beam", "future_sight"),
    *("beat_up", "present"),
}


def test_every_gen3_attack_does_what_was_forecast():
    checked = 0
    for slug, move in load_dex("gen3").moves.items():
        start = gen3([pokemon("mew", slug, hp=100)], [pokemon("lugia", "splash", level=48)])
        before = GEN3.save(start)
        [forecast] = GEN3.estimator.forecasts(start, 0, 0, 0)
        assert GEN3.save(start) == before
        if move.category == "status" or move.special in UNTOLD:
            continue
        for seed in range(3):
            state = GEN3.clone(start)
            events = GEN3.step(state, [forecast.choice, "move splash"], SeededLuck(seed))
            kinds, foe = {event.kind for event in events}, state.actives[1]
            if not (kinds & {"miss", "critical"} or foe.status or move.special == "bind"):
                checked += 1
                least = min(forecast.low, foe.max_hp)
                assert least <= foe.max_hp - foe.hp <= forecast.high, slug
    assert checked > 400


@pytest.mark.parametrize("world", ["classic", "elemental", "supemon"])
def test_a_small_worlds_attack_does_what_was_forecast(world):
    ruleset, checked = RULESETS[world], 0
    positions = (each for seed in range(40) for each in islice(random_positions(world, seed), 12))
    for start in positions:
        own, foes = ruleset.estimator.squads(start)
        legal, replies = ruleset.choices(start, 0), ruleset.choices(start, 1) or [None]
        for forecast in ruleset.estimator.forecasts(start, 0, own.active, foes.active):
            if forecast.choice in legal and forecast.high:
                events = ruleset.step(
                    ruleset.clone(start), [forecast.choice, replies[0]], SeededLuck(checked)
                )
                hits = [e.amount for e in events if e.kind == "damage" and e.side == 1]
                if hits and not any(event.kind == "critical" for event in events):
                    checked += 1
                    assert min(forecast.low, foes.team[foes.active].hp) <= hits[0] <= forecast.high
    assert checked > 20
