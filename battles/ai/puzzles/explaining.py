"""A puzzle's answer as events: how each first choice goes, well played on with the usual luck."""

from typing import NamedTuple

from battles.ai.heuristics import Matchup
from battles.ai.matchups import MatchupTable
from battles.ai.puzzles.outcomes import UsualOutcomes
from battles.ai.puzzles.puzzle import MOST_STEPS, Layout
from battles.ai.puzzles.solver import Solver
from battles.ai.review.judging import name_of
from battles.engine.contract import Result
from battles.engine.events import Event
from battles.engine.gen3 import RULESET
from battles.engine.gen3.state import BattleState
from pokedex.dex import AnyDex


class Variation(NamedTuple):
    name: str
    """Of its first choice."""
    turns: list[list[Event]]
    result: Result | None
    """None if the turns ran out."""


def variations_of(dex: AnyDex, layout: Layout) -> dict[str, Variation]:
    """By the first choice."""
    battle = layout.position(dex)
    view = RULESET.view(battle, 0)
    return {
        choice: Variation(name_of(view, choice), *_played_on(battle, layout.turns, choice))
        for choice in RULESET.choices(battle, 0)
    }


def _played_on(
    battle: BattleState, last_turn: int, choice: str | None
) -> tuple[list[list[Event]], Result | None]:
    solver = Solver(last_turn, UsualOutcomes(MOST_STEPS))
    turns: list[list[Event]] = [[] for _ in range(last_turn)]
    while True:
        [outcome] = solver.outcomes.of(battle, (choice, _defence(solver, battle, choice)))
        turns[battle.turn - 1] += outcome.events
        battle = outcome.state
        if battle.result or battle.turn > last_turn:
            return list(filter(None, turns)), battle.result
        _, choice = solver.choose(battle)


def _defence(solver: Solver, battle: BattleState, choice: str | None) -> str | None:
    """Of the foe's best replies, its strongest attack if that is one: it is what must be met."""
    legal = RULESET.choices(battle, 1)
    obvious = Matchup(MatchupTable(RULESET, battle), 1, legal).plain_choice() if legal else None
    return solver.answer(battle, choice, first=obvious)[1]
