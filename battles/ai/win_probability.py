"""A side's chance of winning: by the value model in Gen 3 singles, and else by a fitted curve."""

from collections.abc import Sequence
from math import exp, sqrt
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import msgspec

from battles.ai.matchups import MatchupTable
from battles.engine.contract import Ruleset

WEIGHTS_FILE = Path(__file__).with_name("win_probability.json")
WEIGHTS = msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=dict[str, tuple[float, float]])
"""For each small world and doubles, what the `Features` count for: see `benchmarks.fit_chances`."""
DOUBLES = "doubles"
_ON_FIELD_SHARE = 0.3


class Features(NamedTuple):
    """Both favour side 0, and grow as the battle runs out of Pokémon in which to turn round."""

    lead: float
    matchups: float
    """How the Pokémon still standing would fare in duels, those on the field above all."""


def features_of(ruleset: Ruleset[Any], state: Any) -> Features:
    scout = MatchupTable(ruleset, state)
    # Where the sides alternate, the one that is to move strikes first.
    side = 0 if ruleset.choices(state, 0) else 1
    duels = scout.duels(side)
    on_field = duels.get((scout.squads[side].active, scout.squads[1 - side].active), 0)
    matchups = _ON_FIELD_SHARE * on_field + fmean(duels.values()) * sqrt(len(duels))
    scale = _scale(ruleset, state)
    return Features(ruleset.score(state, 0) * scale, (-matchups if side else matchups) * scale)


def chance_from(features: Features, weights: tuple[float, float]) -> float:
    odds = weights[0] * features.lead + weights[1] * features.matchups
    return 1 / (1 + exp(-max(-30, min(30, odds))))


def winning_chance(ruleset: Ruleset[Any], state: Any) -> float:
    """Side 0's. A draw counts as half."""
    if ruleset.result(state) or _weights(ruleset, state):
        return quick_chances(ruleset, [state])[0]
    from battles.ai.outlook import outlook_of

    return outlook_of(state)


def quick_chances(ruleset: Ruleset[Any], states: Sequence[Any]) -> list[float]:
    """As `winning_chance`, without looking ahead, for positions a turn or less from the first."""
    results = [ruleset.result(state) for state in states]
    running = [state for state, result in zip(states, results, strict=True) if not result]
    if weights := _weights(ruleset, states[0]):
        estimates = (chance_from(features_of(ruleset, state), weights) for state in running)
    else:
        # Imported late, so that NumPy is loaded only by the processes that search.
        from battles.ai.gen3.network import chances_in

        estimates = (chance for chance in (chances_in(running) if running else ()))
    return [
        next(estimates) if result is None else 0.5 if result.winner is None else 1 - result.winner
        for result in results
    ]


def chance_of_lead(ruleset: Ruleset[Any], state: Any, lead: float) -> float:
    """Where a curve is fitted, for a side so many Pokémon ahead."""
    weights = _weights(ruleset, state)
    assert weights
    return chance_from(Features(lead * _scale(ruleset, state), 0), weights)


def _weights(ruleset: Ruleset[Any], state: Any) -> tuple[float, float] | None:
    return WEIGHTS.get(DOUBLES if ruleset.estimator.is_doubles(state) else ruleset.key)


def _scale(ruleset: Ruleset[Any], state: Any) -> float:
    squads = ruleset.estimator.squads(state)
    return 1 / sqrt(sum(0.3 + each.hp / each.max_hp for s in squads for each in s.team if each.hp))
