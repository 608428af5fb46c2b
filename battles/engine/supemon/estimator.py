"""Supémon's answers to computer players and hints."""

from collections.abc import Sequence
from math import ceil, floor

from battles.engine.estimation import Benefit, Forecast, MoveEstimator, TeamState, Training
from battles.engine.supemon.formulas import exact_damage, hit_chance
from battles.engine.supemon.state import Supemon, SupemonBattle
from pokedex.worlds.supemon.records import SupemonMove

_WORTHWHILE_CHANGE = 0.5
"""The share of a stat that a change must reach to be worth a turn."""


class SupemonEstimator(MoveEstimator[SupemonBattle]):
    one_knockout_ends = True

    def squads(self, state: SupemonBattle) -> Sequence[TeamState]:
        return state.sides

    def forecasts(
        self, state: SupemonBattle, side: int, slot: int, foe_slot: int
    ) -> list[Forecast]:
        user, foe = state.sides[side].team[slot], state.sides[1 - side].team[foe_slot]
        return [_forecast(state, user, foe, state.dex.moves[slug]) for slug in user.moves]

    def item_forecast(self, state: SupemonBattle, side: int, choice: str) -> Forecast:
        heals = state.dex.items[choice.split()[1]].heal
        return Forecast(choice, heals=heals, benefit="heal" if heals else "")

    def suppose(self, state: SupemonBattle, side: int, training: Training) -> None:
        """Every stat is on show already."""


def _forecast(battle: SupemonBattle, user: Supemon, foe: Supemon, move: SupemonMove) -> Forecast:
    choice, on_foe = f"move {move.slug}", move.target == "foe"
    chance = hit_chance(user, foe) if on_foe else 1
    if move.stat is None:
        damage = exact_damage(battle, user, foe, move) if on_foe else 0
        return Forecast(choice, floor(damage), ceil(damage), chance)
    stat = (foe if on_foe else user).stat(move.stat)
    gain = min(-move.change, stat - 1) if on_foe else move.change
    benefit: Benefit = ""
    if move.stat in ("attack", "defence") and gain >= _WORTHWHILE_CHANGE * stat:
        benefit = "afflict" if on_foe else "boost"
    return Forecast(choice, hit_chance=chance, benefit=benefit)
