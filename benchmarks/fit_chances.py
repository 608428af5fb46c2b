"""Fits the review's winning chance on self-play, and measures it on games that it has not seen.

`python -m benchmarks.fit_chances` prints the figures; `--write` also stores the weights.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from statistics import fmean

from battles.ai.win_probability import WEIGHTS_FILE, Features, chance_from, features_of
from battles.engine.luck import SeededLuck
from battles.engine.rulesets import RULESETS
from battles.simulation.games import PLAYERS
from benchmarks.matches import random_setup
from pokebattle.engine import load_dex

Sample = tuple[Features, float]
"""A position, and what side 0 went on to score."""

BINS = 5
POSITIONS = 8
"""Drawn from each game, so that a long stalemate does not outweigh many battles."""
_RIDGE = 1.0


def self_play(world: str, seeds: Sequence[str]) -> Iterator[Sample]:
    ruleset, dex, player = RULESETS[world], load_dex(world), PLAYERS["normal"]
    for seed in seeds:
        luck, positions = SeededLuck(seed), []
        state, _ = ruleset.start(dex, random_setup(world, seed), luck)
        while (result := ruleset.result(state)) is None:
            positions.append(ruleset.clone(state))
            choices = [
                player(ruleset, dex, state, side, legal, luck)
                if (legal := ruleset.choices(state, side))
                else None
                for side in (0, 1)
            ]
            ruleset.step(state, choices, luck)
        scored = 0.5 if result.winner is None else 1 - result.winner
        for _ in range(POSITIONS):
            yield features_of(ruleset, luck.pick("position", positions)), scored


def fit(samples: Sequence[Sample]) -> tuple[float, float]:
    """Logistic regression by Newton's method. With no intercept, neither side is favoured."""
    first = second = 0.0
    for _ in range(12):
        slope_1, slope_2 = -_RIDGE * first, -_RIDGE * second
        curve_11, curve_12, curve_22 = _RIDGE, 0.0, _RIDGE
        for features, scored in samples:
            chance = chance_from(features, (first, second))
            lead, matchups = features
            spread = chance * (1 - chance)
            slope_1 += (scored - chance) * lead
            slope_2 += (scored - chance) * matchups
            curve_11 += spread * lead * lead
            curve_12 += spread * lead * matchups
            curve_22 += spread * matchups * matchups
        determinant = curve_11 * curve_22 - curve_12**2
        first += (curve_22 * slope_1 - curve_12 * slope_2) / determinant
        second += (curve_11 * slope_2 - curve_12 * slope_1) / determinant
    return round(first, 3), round(second, 3)


def report(samples: Sequence[Sample], weights: tuple[float, float]) -> None:
    """Each position is counted for the side that it favours."""
    told = [(chance_from(features, weights), scored) for features, scored in samples]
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
    print(f"  Brier score {brier:.3f} (a coin: 0.250), mean calibration error {error:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="to fit on, and again to measure on")
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    fitted = {}
    for world in RULESETS:
        seen, unseen = (
            list(self_play(world, [f"{use} {game}" for game in range(options.games)]))
            for use in ("fit", "measure")
        )
        fitted[world] = fit(seen)
        print(f"{world}: weights {fitted[world]}", flush=True)
        report(unseen, fitted[world])
    if options.write:
        WEIGHTS_FILE.write_text(json.dumps(fitted) + "\n")


if __name__ == "__main__":
    main()
