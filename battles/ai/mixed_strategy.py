"""From the trials of a search to a mixed strategy."""

from collections.abc import Sequence
from math import sqrt
from operator import mul
from typing import NamedTuple

WARINESS = 0.15
"""How often the foe is taken to see through the strategy, and answer it as well as it can."""
_ROUNDS = 12
_DOUBT = 1.9
"""A choice is dropped once it trails the best by this many standard errors."""


class Trial(NamedTuple):
    odds: list[float]
    """How likely each of the foe's replies seems."""
    payoffs: dict[str, list[float]]
    """For each choice, what it leads to against each reply."""

    def expected(self, choice: str) -> float:
        expected: float = sum(map(mul, self.odds, self.payoffs[choice]))
        return expected


def worth_of(trials: Sequence[Trial], choice: str) -> float:
    return sum(trial.expected(choice) for trial in trials) / len(trials)


def participants(trials: Sequence[Trial], choices: Sequence[str]) -> list[str]:
    """The choices that may yet prove the best."""
    count = len(trials)
    results = {choice: [trial.expected(choice) for trial in trials] for choice in choices}
    best = max(results.values(), key=sum)

    def is_close(choice: str) -> bool:
        gaps = [ahead - own for ahead, own in zip(best, results[choice], strict=True)]
        mean = sum(gaps) / count
        # The constant keeps a few trials that happen to agree from looking certain.
        variance = (sum((gap - mean) ** 2 for gap in gaps) + 0.06) / count
        return mean <= _DOUBT * sqrt(variance / count)

    return [choice for choice in choices if is_close(choice)]


def solve(trials: Sequence[Trial], choices: Sequence[str]) -> list[int]:
    """A weight for each choice, by fictitious play.

    The foe knows its own team, so it answers each trial separately; the side must answer all at
    once.
    """
    plain = [(1 - WARINESS) * len(trials) * worth_of(trials, choice) for choice in choices]
    conceded = [[0.0] * len(trial.odds) for trial in trials]
    against_wary = [0.0] * len(choices)
    picks = [0] * len(choices)
    for played in range(_ROUNDS):
        merits = [
            worth + WARINESS * wary / max(1, played)
            for worth, wary in zip(plain, against_wary, strict=True)
        ]
        pick = merits.index(max(merits))
        # The first rounds only open the argument.
        picks[pick] += played >= _ROUNDS // 3
        for trial, totals in zip(trials, conceded, strict=True):
            for reply, payoff in enumerate(trial.payoffs[choices[pick]]):
                totals[reply] += payoff
            answer = totals.index(min(totals))
            for index, choice in enumerate(choices):
                against_wary[index] += trial.payoffs[choice][answer]
    return picks
