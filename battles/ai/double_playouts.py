"""What a pair of choices leads to in doubles, which the value model was not trained on."""

from collections.abc import Sequence

from battles.ai.briefing import Briefing
from battles.ai.gen3.beliefs import Beliefs
from battles.ai.gen3.tactics import Forecasts, Tactics
from battles.ai.matchups import MatchupTable
from battles.ai.playout import Playouts
from battles.engine.contract import Choices
from battles.engine.gen3 import RULESET
from battles.engine.gen3.choices import choices_at
from battles.engine.gen3.state import BattleState
from battles.engine.luck import Luck
from battles.engine.views import PLACE_NAMES, View, joint_choices
from pokedex.worlds.gen3.records import Gen3Dex


class DoublePlayouts(Playouts):
    turn_shares = (0.45, 0.55)
    step_cost = 2

    def __init__(self, dex: Gen3Dex, view: View, briefing: Briefing, luck: Luck) -> None:
        self._beliefs = Beliefs(dex, view, briefing, luck)
        self._forecasts: Forecasts = {}
        super().__init__(RULESET, dex, view, luck)

    def worths(self, scout: MatchupTable, pairs: Sequence[Choices]) -> list[float]:
        self._forecasts = {}
        return super().worths(scout, pairs)

    def _guess(self) -> MatchupTable:
        return MatchupTable(RULESET, self._beliefs.guess())

    def _matchup(self, scout: MatchupTable, state: BattleState) -> float:
        return 0

    def _routine(self, scout: MatchupTable, state: BattleState, side: int) -> str | None:
        first, second = (_attacks_at(state, place) for place in (side, side + 2))
        choices = joint_choices(first, second)
        if len(choices) < 2:
            return choices[0] if choices else None
        return Tactics(scout, side, choices, (state, self._forecasts)).plain_choice()


def _attacks_at(battle: BattleState, place: int) -> list[str]:
    """All else is left out where there are any, which saves most of the pairs."""
    choices, moves, partner = (
        choices_at(battle, place),
        battle.catalogue.moves,
        PLACE_NAMES[place ^ 2],
    )
    attacks = [
        choice
        for choice in choices
        if choice.startswith("move ") and not choice.endswith(partner)
        if (move := moves.get(choice.split()[1])) and move.is_attack
    ]
    return attacks or choices
