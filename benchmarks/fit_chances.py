"""Fits the curves of the winning chance on self-play: `python -m benchmarks.fit_chances`."""

import json
from collections.abc import Sequence

from battles.ai.win_probability import WEIGHTS, WEIGHTS_FILE, Features, chance_from, features_of
from battles.engine.rulesets import RULESETS
from benchmarks.chances import GAMES, self_play
from benchmarks.matches import world_of

Sample = tuple[Features, float]
"""A position, and what side 0 went on to score."""

_RIDGE = 1.0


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


def main() -> None:
    seeds = [f"fit {game}" for game in range(GAMES)]
    fitted = {}
    for kind in WEIGHTS:
        ruleset, samples = RULESETS[world_of(kind)], self_play(kind, seeds)
        fitted[kind] = fit([(features_of(ruleset, state), won) for state, won in samples])
    WEIGHTS_FILE.write_text(json.dumps(fitted) + "\n")


if __name__ == "__main__":
    main()
