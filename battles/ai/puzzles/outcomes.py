"""Every way in which a pair of choices can turn out, each with its exact chance."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, TypeVar

from battles.engine.contract import Choices
from battles.engine.events import Event
from battles.engine.gen3 import RULESET
from battles.engine.gen3.saving import encoded
from battles.engine.gen3.state import BattleState
from battles.engine.luck import Luck, UsualLuck

T = TypeVar("T")


class UnsolvableError(Exception):
    """The position has too many lines, or one in which a player could not see everything."""


class Outcome(NamedTuple):
    chance: float
    key: Hashable
    state: BattleState
    events: list[Event]


class _Fork(Exception):  # noqa: N818
    """A draw that the script does not reach."""

    def __init__(self, kind: str, weights: Sequence[float]) -> None:
        self.kind, self.weights = kind, weights


class _Script(Luck):
    def __init__(self, picks: Sequence[int], *, has_claw: bool) -> None:
        self._picks, self._has_claw = iter(picks), has_claw

    def _draw(self, kind: str, weights: Sequence[float]) -> int:
        if (pick := next(self._picks, None)) is None:
            raise _Fork(kind, weights)
        return pick

    def chance(self, kind: str, probability: float) -> bool:
        if not 0 < probability < 1 or (kind == "quick_claw" and not self._has_claw):
            return probability >= 1
        return not self._draw(kind, (probability, 1 - probability))

    def number(self, kind: str, low: int, high: int) -> int:
        if kind.endswith("_turns"):
            raise UnsolvableError(f"nobody can see {kind}")
        return low + self._draw(kind, (1,) * (high - low + 1))

    def weighted(self, kind: str, options: Sequence[T], weights: Sequence[float]) -> T:
        return options[self._draw(kind, weights)]

    def fraction(self, kind: str) -> float:
        raise UnsolvableError(f"{kind} has no end of outcomes")


class Outcomes:
    """Plays a step again for each answer to each draw, within a budget of steps."""

    def __init__(self, budget: int) -> None:
        self.budget = budget

    def of(self, battle: BattleState, choices: Choices) -> list[Outcome]:
        """The likeliest first."""
        has_claw = any(each.item.record.held_effect == "quick_claw" for each in battle.actives)
        found = self._after(battle, choices, (), has_claw)
        return sorted(found.values(), key=lambda outcome: -outcome.chance)

    def _spend(self) -> None:
        self.budget -= 1
        if self.budget < 0:
            raise UnsolvableError("it has too many lines")

    def _after(
        self, battle: BattleState, choices: Choices, picks: tuple[int, ...], has_claw: bool
    ) -> dict[Hashable, Outcome]:
        self._spend()
        after = battle.clone()
        try:
            events = RULESET.step(after, choices, _Script(picks, has_claw=has_claw))
        except _Fork as fork:
            kind, weights = fork.kind, fork.weights
        else:
            key: Hashable = after.result or encoded(after)
            return {key: Outcome(1, key, after, events)}
        first, last = (
            self._after(battle, choices, (*picks, pick), has_claw) for pick in (0, len(weights) - 1)
        )
        # Damage only grows with its roll, so if the least and the most both fell, all do.
        if kind == "damage" and _is_overkill(first, last):
            return first
        inner = (
            self._after(battle, choices, (*picks, n), has_claw) for n in range(1, len(weights) - 1)
        )
        merged: dict[Hashable, Outcome] = {}
        for weight, branch in zip(weights, (first, *inner, last), strict=False):
            for key, outcome in branch.items():
                earlier = merged[key].chance if key in merged else 0
                merged[key] = outcome._replace(
                    chance=earlier + outcome.chance * weight / sum(weights)
                )
        return merged


class UsualOutcomes(Outcomes):
    """Only the usual luck: a quick sketch of what the exact solver would find."""

    def of(self, battle: BattleState, choices: Choices) -> list[Outcome]:
        self._spend()
        after = battle.clone()
        events = RULESET.step(after, choices, UsualLuck())
        return [Outcome(1, self.budget, after, events)]


def _is_overkill(first: dict[Hashable, Outcome], last: dict[Hashable, Outcome]) -> bool:
    """The log is compared too, since it holds the HP after every blow."""
    return first.keys() == last.keys() and all(
        (each.chance, each.events) == (last[key].chance, last[key].events)
        for key, each in first.items()
    )
