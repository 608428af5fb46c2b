"""Chance, injected. Every draw names its kind, so that tests and `simulate` can script it."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Luck(ABC):
    @abstractmethod
    def chance(self, kind: str, probability: float) -> bool: ...

    @abstractmethod
    def fraction(self, kind: str) -> float:
        """A number from 0 up to, but not including, 1."""

    def number(self, kind: str, low: int, high: int) -> int:
        """A whole number, both ends included."""
        return low + int(self.fraction(kind) * (high - low + 1))

    def pick(self, kind: str, options: Sequence[T]) -> T:
        return options[self.number(kind, 0, len(options) - 1)]

    def weighted(self, kind: str, options: Sequence[T], weights: Sequence[float]) -> T:
        bounds = list(accumulate(weights))
        return options[bisect_right(bounds, self.fraction(kind) * bounds[-1])]


class SeededLuck(Luck):
    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed)

    def chance(self, kind: str, probability: float) -> bool:
        return self._random.random() < probability

    def fraction(self, kind: str) -> float:
        return self._random.random()


class UsualLuck(Luck):
    """What is likelier than not happens, and every roll is the middle one."""

    def chance(self, kind: str, probability: float) -> bool:
        return probability > 0.5

    def fraction(self, kind: str) -> float:
        return 0.5
