"""How good a choice was, by the chance of winning that it gave away."""

from collections.abc import Iterable
from statistics import fmean

from msgspec import Struct

COSTLY = 0.05
"""The least loss for which a better choice is named."""
GRADES = {"best": 0.0, "good": 0.01, "inaccuracy": COSTLY, "mistake": 0.1, "blunder": 0.2}
"""Each by its least loss."""
_HALF_MARKS = 0.1


class Mark(Struct, frozen=True):
    """Of one side's decision."""

    side: int
    chosen: str
    losses: dict[str, float]
    """For each choice that was weighed."""
    label: str
    """What the chosen one is called."""

    @property
    def loss(self) -> float:
        return self.losses[self.chosen]

    @property
    def grade(self) -> str:
        return grade_of(self.loss)


def grade_of(loss: float) -> str:
    return [grade for grade, least in GRADES.items() if loss >= least][-1]


def accuracy_of(marks: Iterable[Mark]) -> int | None:
    """In percent. A decision scores 100 for the best choice, and half for every ten points lost.

    One in which no choice was costly, as in a game long lost, does not count.
    """
    tests = (mark for mark in marks if max(mark.losses.values()) >= COSTLY)
    scores = [0.5 ** (mark.loss / _HALF_MARKS) for mark in tests]
    return round(100 * fmean(scores)) if scores else None
