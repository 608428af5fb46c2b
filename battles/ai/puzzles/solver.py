"""Side 0's exact chance of winning within so many turns, against a foe who sees each choice.

This is expectiminimax with alpha-beta bounds (Ballard's Star1). A result outside its bounds is
itself only a bound.
"""

from collections.abc import Hashable, Sequence

from battles.ai.puzzles.outcomes import Outcome, Outcomes, UnsolvableError
from battles.engine.contract import Choices
from battles.engine.gen3 import RULESET
from battles.engine.gen3.state import BattleState

TOLERANCE = 1e-9


class Solver:
    def __init__(self, last_turn: int, outcomes: Outcomes) -> None:
        self._last_turn, self.outcomes = last_turn, outcomes
        self._bounds: dict[Hashable, tuple[float, float]] = {}
        self._best: dict[Hashable, str | None] = {}
        """What was last found best in a like position, which is tried first."""

    def choose(
        self, battle: BattleState, floor: float = 0, ceiling: float = 1
    ) -> tuple[float, str | None]:
        """The chance, and the choice that gives it."""
        like = (battle.turn, battle.phase, *(side.active for side in battle.sides))
        choices = _in_order(battle, 0, self._best.get(like))
        if len(choices) > 1 and battle.sides[1].pending:
            raise UnsolvableError("the foe has a choice pending that nobody can see")
        most, best = -1.0, choices[0]
        for choice in choices:
            chance, _ = self.answer(battle, choice, max(floor, most), ceiling)
            if chance > most + TOLERANCE:
                most, best = chance, choice
            if most >= ceiling - TOLERANCE:
                break
        self._best[like] = best
        return most, best

    def answer(
        self,
        battle: BattleState,
        choice: str | None,
        floor: float = 0,
        ceiling: float = 1,
        first: str | None = None,
    ) -> tuple[float, str | None]:
        """The chance that a choice gives, and the foe's best reply: among equals, `first`."""
        like = (battle.phase, *(side.active for side in battle.sides))
        replies = _in_order(battle, 1, first or self._best.get(like))
        least, best = 2.0, replies[0]
        for reply in replies:
            chance = self._average(battle, (choice, reply), floor, min(ceiling, least))
            if chance < least - TOLERANCE:
                least, best = chance, reply
            if least <= floor + TOLERANCE:
                break
        self._best[like] = best
        return least, best

    def chance_after(self, outcome: Outcome, floor: float = 0, ceiling: float = 1) -> float:
        battle = outcome.state
        if battle.result or battle.turn > self._last_turn:
            return float(battle.result is not None and battle.result.winner == 0)
        low, high = self._bounds.get(outcome.key, (0, 1))
        if high <= floor + TOLERANCE or low >= high - TOLERANCE:
            return high
        if low >= ceiling - TOLERANCE:
            return low
        chance, _ = self.choose(battle, floor, ceiling)
        self._bounds[outcome.key] = (
            chance if chance > floor + TOLERANCE else low,
            chance if chance < ceiling - TOLERANCE else high,
        )
        return chance

    def _average(self, battle: BattleState, pair: Choices, floor: float, ceiling: float) -> float:
        won, open_ = 0.0, 1.0
        for outcome in self.outcomes.of(battle, pair):
            open_ -= outcome.chance
            needed, enough = (
                (floor - won - open_) / outcome.chance,
                (ceiling - won) / outcome.chance,
            )
            won += outcome.chance * self.chance_after(outcome, max(0, needed), min(1, enough))
            if won + open_ <= floor + TOLERANCE:
                return won + open_
            if won >= ceiling - TOLERANCE:
                break
        return won


def _in_order(battle: BattleState, side: int, first: str | None) -> Sequence[str | None]:
    return sorted(RULESET.choices(battle, side), key=lambda choice: choice != first) or [None]
