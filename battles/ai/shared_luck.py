"""Luck for comparing choices."""

from battles.engine.luck import Luck

_GOLDEN = 0.6180339887498949


class SharedLuck(Luck):
    """The luck of one turn of one trial.

    It is the same for every pair of choices, so that they differ only by merit. From trial to
    trial, each kind of draw sweeps evenly over its range.
    """

    def __init__(self, source: Luck, *, calm: bool) -> None:
        """Calm luck has no rare events, which a few turns ahead would only be noise."""
        self._source, self._calm = source, calm
        self._starts: dict[str, float] = {}
        self._draws: dict[str, float] = {}
        self._trial = 0

    def next_trial(self) -> None:
        self._trial += 1
        self._draws = {}

    def fraction(self, kind: str) -> float:
        draw = self._draws.get(kind)
        if draw is None:
            if kind not in self._starts:
                self._starts[kind] = self._source.fraction(kind)
            draw = (self._starts[kind] + self._trial * _GOLDEN) % 1
            draw = self._draws[kind] = 0.13 + 0.74 * draw if self._calm else draw
        return draw

    def chance(self, kind: str, probability: float) -> bool:
        return (self._draws.get(kind) or self.fraction(kind)) < probability
