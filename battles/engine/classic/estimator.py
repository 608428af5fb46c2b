"""Classic's answers to computer players and hints."""

from collections.abc import Sequence

from msgspec.structs import replace

from battles.engine.classic.turn import ClassicSide, base_damage, effectiveness
from battles.engine.estimation import Forecast, MoveEstimator, TeamState, Training
from battles.engine.small.state import BattleState
from battles.engine.views import Fact, PokemonView
from pokedex.dex import AnyDex
from pokedex.dex.growth import Stats, stats_at

ClassicBattle = BattleState[ClassicSide]

_EXTREMES = {"least": (0, 0), "most": (31, 255)}
"""IVs and EVs."""


class ClassicEstimator(MoveEstimator[ClassicBattle]):
    caveat = "A foe with more than 255 effort points in a stat can pass these figures."

    def squads(self, state: ClassicBattle) -> Sequence[TeamState]:
        return state.sides

    def forecasts(
        self, state: ClassicBattle, side: int, slot: int, foe_slot: int
    ) -> list[Forecast]:
        dex, user, foe = state.dex, state.sides[side].fighter, state.sides[1 - side].fighter
        forecasts = []
        for slug in user.moves:
            move = dex.moves[slug]
            damage = int(base_damage(dex, user, foe, move) * effectiveness(dex, move, foe))
            chance = move.accuracy / 100
            forecasts.append(Forecast(f"move {slug}", damage, damage, chance, move.priority))
        return forecasts

    def speed(self, state: ClassicBattle, side: int, slot: int) -> int:
        return state.sides[side].fighter.stats.spe

    def suppose(self, state: ClassicBattle, side: int, training: Training) -> None:
        if training in _EXTREMES:
            fighter = state.sides[side].fighter
            stats = _extreme_stats(state.dex, fighter.species, fighter.level, training)
            fighter.stats = replace(stats, hp=fighter.max_hp)

    def inferences(self, dex: AnyDex, pokemon: PokemonView) -> list[Fact]:
        low, high = (_extreme_stats(dex, pokemon.species, pokemon.level, t).spe for t in _EXTREMES)
        return [Fact("Speed", f"{low}–{high}")]


def _extreme_stats(dex: AnyDex, species: str, level: int, training: str) -> Stats:
    iv, ev = _EXTREMES[training]
    return stats_at(level, dex.species[species].stats, Stats(*[iv] * 6), Stats(*[ev] * 6))
