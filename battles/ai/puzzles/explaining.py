"""A puzzle's solution as events: the winning line, and what meets each other choice."""

from collections.abc import Sequence
from typing import NamedTuple

from battles.ai.puzzles.puzzle import Puzzle, winning_line
from battles.ai.review.judging import name_of
from battles.engine.events import Event
from battles.engine.gen3 import RULESET
from battles.engine.luck import UsualLuck
from pokedex.dex import AnyDex


class Answer(NamedTuple):
    key: str
    turns: Sequence[list[Event]]
    refutations: dict[str, list[Event]]
    """By the name of the choice: its turn, with the usual luck."""


def answer_to(dex: AnyDex, puzzle: Puzzle) -> Answer:
    battle, solution = puzzle.layout.position(dex), puzzle.solution
    names = {option.choice: name_of(option) for option in RULESET.view(battle, 0).options}
    turns: list[list[Event]] = [[]]
    for event in winning_line(battle, puzzle.layout.turns, solution.key):
        if event.kind == "turn":
            turns.append([])
        else:
            turns[-1].append(event)
    refutations = {
        names[pair[0]]: RULESET.step(battle.clone(), pair, UsualLuck())
        for pair in solution.refutations.items()
    }
    return Answer(names[solution.key], turns, refutations)
