"""What a pair of choices leads to in Gen 3: a turn of the engine, judged by the value model."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from battles.ai.briefing import Briefing
from battles.ai.gen3.beliefs import Beliefs
from battles.ai.gen3.lineups import Array, LineupCache, Lineups
from battles.ai.gen3.network import CERTAIN, chance_of, log_odds, shipped_weights
from battles.ai.matchups import MatchupTable
from battles.ai.shared_luck import SharedLuck
from battles.engine.contract import Choices
from battles.engine.gen3 import RULESET
from battles.engine.gen3.state import BattleState
from battles.engine.luck import Luck
from battles.engine.views import View
from pokedex.worlds.gen3.records import Gen3Dex

_SLACK = 0.04
"""In `worth_of`'s units: a choice this far behind is made a third as often."""
_ROUNDS = 12
_PASSING = 1.0
"""The model has met few Baton Pass chains, so boosts that can be passed count as if they were."""
_STEPS_A_POSITION = 2
"""Judging a position costs about as much as the step that leads to it."""


def worth_of(odds: Array) -> Array:
    """About in Pokémon ahead. The odds keep a won or a lost game worth playing well."""
    return 4 * (chance_of(odds) - 0.5) + 0.2 * odds


def equilibrium(payoffs: Array) -> tuple[Array, Array]:
    """The mixes of the rows' player, who gains the payoffs, and of the columns'."""

    def answer(worths: Array) -> Array:
        weights = np.exp((worths - worths.max()) / _SLACK)
        return weights / weights.sum()  # type: ignore[no-any-return]

    rows, columns = (np.full(count, 1 / count, np.float32) for count in payoffs.shape)
    for played in range(_ROUNDS):
        step = 2 / (played + 2)
        rows += step * (answer(payoffs @ columns) - rows)
        columns += step * (answer(-(rows @ payoffs)) - columns)
    return rows, columns


class ModelValuation:
    def __init__(self, dex: Gen3Dex, view: View, briefing: Briefing, luck: Luck) -> None:
        assert view.viewer is not None
        self._side, self._beliefs = view.viewer, Beliefs(dex, view, briefing, luck)
        self._luck, self._later_luck = SharedLuck(luck, calm=False), SharedLuck(luck, calm=True)
        self._cache: LineupCache | None = None
        self.steps = 0

    def next_trial(self) -> MatchupTable:
        self._luck.next_trial()
        self._later_luck.next_trial()
        return MatchupTable(RULESET, self._beliefs.guess())

    def worths(self, scout: MatchupTable, pairs: Sequence[Choices]) -> list[float]:
        self._cache = self._cache or LineupCache(scout.state)
        lineups = self._cache.of(scout.state)
        outcomes = [self._after(scout.state, pair, self._luck) for pair in pairs]
        worths = self._judge(lineups, outcomes)
        for index, outcome in enumerate(outcomes):
            # The rest of the turn may hold a blow that the model knows nothing of.
            if outcome.phase == "replacing" and any(side.pending for side in outcome.sides):
                worths[index] = self._solve(lineups, outcome)
        return (-worths if self._side else worths).tolist()  # type: ignore[no-any-return]

    def chance_of(self, worth: float) -> float:
        odds = np.linspace(-CERTAIN, CERTAIN, 161, dtype=np.float32)
        return float(np.interp(worth, worth_of(odds), chance_of(odds)))

    def _solve(self, lineups: Lineups, battle: BattleState) -> float:
        """The worth to side 0 of the next decision, well played by both."""
        legal: list[Sequence[str | None]] = [RULESET.choices(battle, n) or [None] for n in (0, 1)]
        outcomes = [self._after(battle, pair, self._later_luck) for pair in product(*legal)]
        payoffs = self._judge(lineups, outcomes).reshape(len(legal[0]), -1)
        rows, columns = equilibrium(payoffs)
        return float(rows @ payoffs @ columns)

    def _judge(self, lineups: Lineups, battles: Sequence[BattleState]) -> Array:
        return worth_of(log_odds(shipped_weights(), lineups, battles, _PASSING))

    def _after(self, battle: BattleState, pair: Choices, luck: Luck) -> BattleState:
        self.steps += _STEPS_A_POSITION
        after = battle.clone()
        RULESET.mute(after)
        RULESET.step(after, pair, luck)
        return after
