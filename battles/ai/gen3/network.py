"""The value model: a small network that gives side 0's log-odds of winning.

`python -m benchmarks.training` makes its weights.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
from threadpoolctl import ThreadpoolController

from battles.ai.gen3.features import features_of
from battles.ai.gen3.lineups import Array, LineupCache, Lineups
from battles.ai.gen3.readings import readings_of
from battles.engine.gen3.state import BattleState

Weights = Mapping[str, Any]

WEIGHTS_FILE = Path(__file__).with_name("value_model.npz")
CERTAIN = 8.0
"""The log-odds that stand for a battle that has been won."""

_threads = ThreadpoolController()


@cache
def shipped_weights() -> Weights:
    with np.load(WEIGHTS_FILE) as stored:
        return dict(stored)


def forward(weights: Weights, members: Any, sides: Any, arrays: ModuleType = np) -> Any:
    """Training passes JAX's `arrays`. Swapping the sides, by construction, only flips the sign."""

    def linear(name: str, inputs: Any) -> Any:
        outputs = weights[name] @ inputs.reshape(len(inputs), -1) + weights[f"{name}_bias"]
        return outputs.reshape(-1, *inputs.shape[1:])

    def layer(name: str, inputs: Any) -> Any:
        return arrays.maximum(linear(name, inputs), 0)

    each = layer("member", members)
    team, active = (each * members[0]).sum(2) / 3, (each * members[1]).sum(2)
    own = arrays.concatenate([team, active, sides])
    both = layer("both", arrays.concatenate([own, own[:, ::-1]]))
    worth = linear("worth", arrays.concatenate([layer("deep", both), own]))[0]
    return worth[0] - worth[1]


def log_odds(
    weights: Weights, lineups: Lineups, battles: Sequence[BattleState], passing: float = 0
) -> Array:
    # A search has one core. Threads would spend more on waking than they save.
    with _threads.limit(limits=1):
        odds = forward(weights, *features_of(lineups, readings_of(battles), passing))
    for index, battle in enumerate(battles):
        if result := battle.result:
            odds[index] = 0 if result.winner is None else CERTAIN * (1 - 2 * result.winner)
    return np.clip(odds, -CERTAIN, CERTAIN)  # type: ignore[no-any-return]


def chance_of(odds: Array) -> Array:
    return 1 / (1 + np.exp(-odds))  # type: ignore[no-any-return]


def chances_in(battles: Sequence[BattleState]) -> list[float]:
    """Side 0's, in positions a few turns at most from the first."""
    lineups = LineupCache(battles[0]).of(battles[0])
    return chance_of(log_odds(shipped_weights(), lineups, battles)).tolist()  # type: ignore[no-any-return]
