"""A puzzle: an endgame with everything shown, in which one first choice wins."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from battles.ai.puzzles.outcomes import Outcomes
from battles.ai.puzzles.solver import TOLERANCE, Solver
from battles.engine.contract import Entrant, Setup
from battles.engine.gen3 import RULESET
from battles.engine.gen3.catalogue import catalogue_of
from battles.engine.gen3.setup import new_battle
from battles.engine.gen3.state import NO_LUCK, BattleState
from pokedex.dex import AnyDex

LEAST_CHANCE, OTHERS_AT_MOST = 0.75, 0.5
"""What the key must give, and what no other choice may exceed."""
MOST_STEPS = 4000

Theme = Literal["attack", "priority", "sacrifice", "set-up", "stall", "status", "switch"]
Difficulty = Literal["easy", "medium", "hard"]


class PuzzleSide(Struct, frozen=True, omit_defaults=True):
    team: list[dict[str, Any]]
    """As in `simulate`, with the one on the field first."""
    stages: dict[str, int] = {}
    substitute: int = 0
    spikes: int = 0


class Layout(Struct, frozen=True, omit_defaults=True):
    camps: tuple[PuzzleSide, PuzzleSide]
    """The solver's, and then the foe's."""
    turns: int
    """Within which it must be won."""
    weather: str = ""

    def position(self, dex: AnyDex) -> BattleState:
        first, second = (Entrant(camp.team) for camp in self.camps)
        battle = new_battle(catalogue_of(dex), Setup((first, second)), NO_LUCK)
        battle.turn, battle.weather, battle.open_teams = 1, self.weather, True
        for side, camp in zip(battle.sides, self.camps, strict=True):
            volatile = battle.actives[side.index].volatile
            volatile.stages, volatile.substitute = dict(camp.stages), camp.substitute
            side.spikes, volatile.settled_in = camp.spikes, True
            for pokemon in side.team:
                pokemon.seen = True
        return battle


class Solution(Struct, frozen=True):
    key: str
    """The first choice."""
    chance: float


class Puzzle(Struct, frozen=True):
    id: str
    theme: Theme
    difficulty: Difficulty
    layout: Layout
    solution: Solution

    @property
    def is_certain(self) -> bool:
        return self.solution.chance == 1


def solve(dex: AnyDex, layout: Layout, key: str) -> Solution | None:
    """None unless that choice, and no other, wins. Raises `UnsolvableError`."""
    battle, solver = layout.position(dex), Solver(layout.turns, Outcomes(MOST_STEPS))
    chance, _ = solver.answer(battle, key, LEAST_CHANCE)
    if chance <= LEAST_CHANCE + TOLERANCE:
        return None
    for choice in RULESET.choices(battle, 0):
        if choice != key:
            most, _ = solver.answer(battle, choice, OTHERS_AT_MOST, LEAST_CHANCE)
            if most > OTHERS_AT_MOST + TOLERANCE:
                return None
    return Solution(key, round(chance, 6))


@cache
def read_puzzles(fixtures: Path) -> dict[str, Puzzle]:
    """By id."""
    text = (fixtures / "puzzles.jsonl").read_bytes()
    return {puzzle.id: puzzle for puzzle in msgspec.json.Decoder(Puzzle).decode_lines(text)}
