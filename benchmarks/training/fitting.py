"""Gradient descent on the value model, with JAX."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from battles.ai.gen3.features import features_of
from battles.ai.gen3.lineups import LineupCache
from battles.ai.gen3.network import Weights, forward
from battles.ai.gen3.readings import readings_of
from battles.engine.gen3 import RULESET
from battles.engine.luck import SeededLuck
from benchmarks.training.self_play import Samples
from benchmarks.training.teams import training_setup
from pokebattle.engine import load_dex

MEMBER, BOTH, DEEP = 48, 64, 32
"""The widths of the hidden layers."""
BATCH = 256
POSITIONS_A_FIT = 200_000
_FIRST_RATE, _FALL, _LEAST_RATE = 1.5e-3, 4e-5, 3e-4
"""Of learning. It falls with each generation."""
_optimiser = optax.chain(optax.scale_by_adam(), optax.add_decayed_weights(0.05))


class Learner:
    def __init__(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self.weights = _untrained(self._random)
        self._state = _optimiser.init(self.weights)
        self._descend = jax.jit(_descend)

    def fit(self, samples: Samples, generation: int) -> None:
        rate, weights = max(_LEAST_RATE, _FIRST_RATE - generation * _FALL), self.weights
        batches = self._random.integers(
            len(samples.targets), size=(POSITIONS_A_FIT // BATCH, BATCH)
        )
        for number, rows in enumerate(batches):
            batch = Samples(*(each[rows] for each in samples))
            settling = min(1, 2 * (1 - number / len(batches)))
            weights, self._state = self._descend(weights, self._state, batch, rate * settling)
        self.weights = {name: np.asarray(each) for name, each in weights.items()}

    def error_on(self, samples: Samples) -> float:
        """The root mean square, over every tenth position."""
        some = Samples(*(each[::10] for each in samples))
        return float(np.std(jax.nn.sigmoid(_odds(self.weights, some)) - some.targets))


def _untrained(random: np.random.Generator) -> Weights:
    battle, _ = RULESET.start(load_dex("gen3"), training_setup(""), SeededLuck(0))
    members, sides = map(len, features_of(LineupCache(battle).of(battle), readings_of([battle])))
    own = 2 * MEMBER + sides
    shapes = {
        "member": (MEMBER, members),
        "both": (BOTH, 2 * own),
        "deep": (DEEP, BOTH),
        "worth": (1, DEEP + own),
    }
    weights = {name: random.normal(0, shape[1] ** -0.5, shape) for name, shape in shapes.items()}
    weights |= {f"{name}_bias": np.zeros((shape[0], 1)) for name, shape in shapes.items()}
    # It starts by counting Pokémon and their HP, which are the first features of a side.
    weights["worth"][:] = 0
    weights["worth"][0, -sides : 2 - sides] = 0.8, 2
    return {name: each.astype(np.float32) for name, each in weights.items()}


def _odds(weights: Weights, batch: Samples) -> Any:
    members, sides = (jnp.moveaxis(each, 0, -1).astype(jnp.float32) for each in batch[:2])
    return forward(weights, members, sides, jnp)


def _descend(weights: Weights, state: Any, batch: Samples, rate: float) -> tuple[Weights, Any]:
    def loss(weights: Weights) -> Any:
        targets = jnp.clip(batch.targets, 0, 1)
        return optax.sigmoid_binary_cross_entropy(_odds(weights, batch), targets).mean()

    steps, state = _optimiser.update(jax.grad(loss)(weights), state, weights)
    return jax.tree.map(lambda each, step: each - rate * step, weights, steps), state
