"""A judged battle as one side lived it, and where it turned."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import Literal, NamedTuple

from battles.ai.review.judging import OUTSIDE_CHANCE, Advice, Judgement

MOST_TURNING_POINTS = 4
NOTABLE = 0.1
"""The least change in the winning chance that makes a turning point."""


class Turn(NamedTuple):
    """A turn as one side lived it. Each chance is that side's."""

    number: int
    before: float
    after: float
    luck: float
    """How much of the change was luck."""
    advice: Advice | None

    @property
    def change(self) -> float:
        return self.after - self.before

    @property
    def cause(self) -> Literal["luck", "decision"]:
        if self.advice and self.advice.gain > abs(self.change):
            return "decision"
        by_luck = self.luck * self.change > self.change**2 / 2
        return "luck" if by_luck else "decision"


def turns_of(judgements: Sequence[Judgement], side: int) -> list[Turn]:
    """Only the side's own advice is given: the foe's would name moves that it never showed."""
    turns = []
    for number, group in groupby(judgements, attrgetter("turn")):
        decisions = list(group)
        before, after = decisions[0].before, decisions[-1].after
        luck = sum(each.after - each.expected for each in decisions)
        own = (advice for each in decisions for advice in each.advice if advice.side == side)
        advice = max(own, key=attrgetter("gain"), default=None)
        if side:
            before, after, luck = 1 - before, 1 - after, -luck
        turns.append(Turn(number, before, after, luck, advice))
    return turns


def turning_points(turns: Sequence[Turn]) -> list[Turn]:
    """The few turns on which most was won, lost or missed, in their order."""

    def weight(turn: Turn) -> float:
        foregone = turn.after in (0, 1) and abs(turn.change) < OUTSIDE_CHANCE
        if foregone and not turn.advice:
            return 0
        return max(abs(turn.change), 2 * turn.advice.gain if turn.advice else 0)

    def lesson(turn: Turn) -> object:
        return (turn.advice.chosen, turn.advice.better) if turn.advice else turn.number

    distinct = (max(repeats, key=weight) for _, repeats in groupby(turns, lesson))
    heaviest = sorted(distinct, key=weight, reverse=True)[:MOST_TURNING_POINTS]
    return sorted((turn for turn in heaviest if weight(turn) >= NOTABLE), key=attrgetter("number"))
