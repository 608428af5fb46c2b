"""Games in which both sides see everything, and the positions and targets that they give."""

from collections.abc import Sequence
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from battles.ai.gen3.features import features_of
from battles.ai.gen3.lineups import Array, LineupCache, Lineups
from battles.ai.gen3.network import Weights, chance_of, log_odds
from battles.ai.gen3.readings import readings_of
from battles.ai.gen3.valuation import equilibrium, worth_of
from battles.ai.heuristics import Matchup
from battles.ai.matchups import MatchupTable
from battles.ai.shared_luck import SharedLuck
from battles.engine.contract import Choices
from battles.engine.gen3 import RULESET
from battles.engine.gen3.state import BattleState
from battles.engine.luck import Luck, SeededLuck
from benchmarks.training.teams import training_setup
from pokebattle.engine import load_dex

LOOKAHEAD = 0.85
"""The λ of TD(λ): how much a target rests on how the game went on, and not on the next value."""
OTHER_LUCKS = 3
MOST_DECISIONS = 160
"""A game that lasts longer is left as the model judges it."""
_AT_RANDOM = {False: 0.12, True: 0.03}
_BY_RULES = 0.15


class Samples(NamedTuple):
    """By position first."""

    members: Array
    sides: Array
    targets: Array

    @classmethod
    def joined(cls, parts: Sequence["Samples"]) -> "Samples":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


def play(weights: Weights, searches: bool, seeds: Sequence[str]) -> Samples:
    """Without search, both sides follow `normal`'s rules, which is many times faster."""
    return Samples.joined([_game(weights, searches, seed) for seed in seeds])


def _game(weights: Weights, searches: bool, seed: str) -> Samples:
    luck, random = SeededLuck(seed), Random(f"choices {seed}")
    battle, _ = RULESET.start(load_dex("gen3"), training_setup(seed), luck)
    RULESET.mute(battle)
    positions: list[tuple[Lineups, BattleState]] = []
    cache, outcomes, surprises = LineupCache(battle), [], []
    while not battle.result and len(positions) < MOST_DECISIONS:
        lineups = cache.of(battle)
        if searches:
            choices, surprise = _search(weights, lineups, battle, luck, random)
        else:
            choices, surprise = [_by_rules(battle, side, random) for side in (0, 1)], 0
        after = [_after(battle, choices, luck) for _ in range(1 + OTHER_LUCKS)]
        positions.append((lineups, battle))
        outcomes.append(after)
        surprises.append(surprise)
        battle = after[0]

    parts, chances = [], []
    for lineups, span in _spans([lineups for lineups, _ in positions]):
        features = features_of(lineups, readings_of([each for _, each in positions[span]]))
        parts.append([np.moveaxis(each, -1, 0).astype(np.float16) for each in features])
        following = [each for after in outcomes[span] for each in after]
        chances.append(chance_of(log_odds(weights, lineups, following)))
    members, sides = map(np.concatenate, zip(*parts, strict=True))
    by_luck = np.concatenate(chances).reshape(len(positions), -1)
    return Samples(members, sides, _targets(by_luck, surprises))


def _spans(lineups: Sequence[Lineups]) -> list[tuple[Lineups, slice]]:
    """The stretches of a game that can be evaluated in one batch."""
    starts = [n for n, each in enumerate(lineups) if not n or each is not lineups[n - 1]]
    return [(lineups[a], slice(a, b)) for a, b in zip(starts, [*starts[1:], None], strict=True)]


def _targets(by_luck: Array, surprises: Sequence[float]) -> Array:
    """TD(λ), less what the dice and the draw of choices added, which is 0 on average."""
    targets, correction = np.zeros(len(by_luck), np.float32), 0.0
    for number in reversed(range(len(by_luck))):
        targets[number] = by_luck[number].mean() - surprises[number] + LOOKAHEAD * correction
        correction = targets[number] - by_luck[number - 1, 0]
    return targets


def _after(battle: BattleState, choices: Choices, luck: Luck) -> BattleState:
    after = battle.clone()
    RULESET.step(after, choices, luck)
    return after


def _by_rules(battle: BattleState, side: int, random: Random) -> str | None:
    legal = RULESET.choices(battle, side)
    if len(legal) < 2 or random.random() < _AT_RANDOM[False]:
        return random.choice(legal) if legal else None
    return Matchup(MatchupTable(RULESET, battle), side, legal).sensible_choice()


def _search(
    weights: Weights, lineups: Lineups, battle: BattleState, luck: Luck, random: Random
) -> tuple[Choices, float]:
    """Both choices, and by how much they favour side 0 more than the average draw would."""
    legal: list[Sequence[str | None]] = [RULESET.choices(battle, side) or [None] for side in (0, 1)]
    shared = SharedLuck(luck, calm=True)
    odds = log_odds(weights, lineups, [_after(battle, pair, shared) for pair in product(*legal)])
    odds = odds.reshape(len(legal[0]), -1)
    mixes = [mix + _AT_RANDOM[True] / len(mix) for mix in equilibrium(worth_of(odds))]
    for side, mix in enumerate(mixes):
        # Rules of thumb keep games moving where the model sees no difference.
        mix[legal[side].index(_by_rules(battle, side, random))] += _BY_RULES
        mix /= mix.sum()
    row, column = (random.choices(range(len(mix)), mix.tolist())[0] for mix in mixes)
    chances = chance_of(odds)
    return (legal[0][row], legal[1][column]), chances[row, column] - mixes[0] @ chances @ mixes[1]
