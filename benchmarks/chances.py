"""How well the review's winning chance foretells games that it was not fitted on."""

import sys
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from battles.ai.win_probability import DOUBLES, winning_chance
from battles.engine.luck import SeededLuck
from battles.engine.rulesets import RULESETS
from battles.engine.scouting import TeamOrigin
from battles.simulation.games import PLAYERS, Game, decisions_of
from benchmarks.matches import random_setup, world_of
from pokebattle.engine import load_dex

GAMES = 500
POSITIONS = 8
"""Drawn from each game, so that a long stalemate does not outweigh many battles."""
BINS = 5
GEN3_BRIER = 0.135


def self_play(kind: str, seeds: Sequence[str]) -> Iterator[tuple[Any, float]]:
    """Positions of `normal` against itself, each with what side 0 went on to score."""
    ruleset, dex, sides = (
        RULESETS[world_of(kind)],
        load_dex(world_of(kind)),
        [PLAYERS["normal"]] * 2,
    )
    for seed in seeds:
        luck = SeededLuck(seed)
        game = Game(ruleset, dex, TeamOrigin(), *ruleset.start(dex, random_setup(kind, seed), luck))
        positions = [ruleset.clone(game.state) for _ in decisions_of(game, sides, luck, luck)]
        winner = ruleset.outcome(game.state).result.winner
        for _ in range(POSITIONS):
            yield luck.pick("position", positions), 0.5 if winner is None else 1 - winner


def brier_score(kind: str) -> float:
    """Prints the calibration too, counting each position for the side that it favours."""
    samples = self_play(kind, [f"measure {game}" for game in range(GAMES)])
    told = [(winning_chance(RULESETS[world_of(kind)], state), won) for state, won in samples]
    told = [(chance, won) if chance >= 0.5 else (1 - chance, 1 - won) for chance, won in told]
    bins: list[list[tuple[float, float]]] = [[] for _ in range(BINS)]
    for chance, won in told:
        bins[min(BINS - 1, int((chance - 0.5) * 2 * BINS))].append((chance, won))
    error = 0.0
    for members in filter(None, bins):
        said, won = fmean(each[0] for each in members), fmean(each[1] for each in members)
        error += abs(said - won) * len(members) / len(told)
        print(f"  said {said:.1%}, won {won:.1%} ({len(members)} positions)")
    brier = fmean((chance - won) ** 2 for chance, won in told)
    print(f"{kind}: Brier score {brier:.3f}, mean calibration error {error:.1%}", flush=True)
    return brier


if __name__ == "__main__":
    scores = {kind: brier_score(kind) for kind in (*RULESETS, DOUBLES)}
    sys.exit(scores["gen3"] > GEN3_BRIER)
