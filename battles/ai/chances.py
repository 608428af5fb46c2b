"""A side's chance of winning, by a logistic curve that `benchmarks.fit_chances` fits."""

from math import exp, sqrt
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from battles.ai.scouting import Scout
from battles.engine.contract import Ruleset

WEIGHTS_FILE = Path(__file__).with_name("chances.json")
WEIGHTS = msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=dict[str, tuple[float, float]])
"""For each world, what its `Features` count for."""


class Features(NamedTuple):
    """Both favour side 0, and grow as the battle runs out of Pokémon in which to turn round."""

    lead: float
    duel: float
    """How the two Pokémon on the field would fare against each other."""


def features_of(ruleset: Ruleset[Any], state: Any) -> Features:
    scout = Scout(ruleset, state)
    # Where the sides alternate, the one that is to move strikes first.
    side = 0 if ruleset.choices(state, 0) else 1
    own, foes = scout.squads[side], scout.squads[1 - side]
    me, foe = own.team[own.active], foes.team[foes.active]
    duel = scout.duel(side, own.active, foes.active, me, foe) if me.hp and foe.hp else 0
    scale = _scale(ruleset, state)
    return Features(ruleset.score(state, 0) * scale, (-duel if side else duel) * scale)


def chance_from(features: Features, weights: tuple[float, float]) -> float:
    odds = weights[0] * features.lead + weights[1] * features.duel
    return 1 / (1 + exp(-max(-30, min(30, odds))))


def winning_chance(ruleset: Ruleset[Any], state: Any, *, bonus: float = 0) -> float:
    """Side 0's, were it `bonus` Pokémon further ahead. A draw counts as half."""
    if result := ruleset.result(state):
        return 0.5 if result.winner is None else 1 - result.winner
    lead, duel = features_of(ruleset, state)
    return chance_from(Features(lead + bonus * _scale(ruleset, state), duel), WEIGHTS[ruleset.key])


def _scale(ruleset: Ruleset[Any], state: Any) -> float:
    squads = ruleset.appraiser.squads(state)
    return 1 / sqrt(sum(0.3 + each.hp / each.max_hp for s in squads for each in s.team if each.hp))
