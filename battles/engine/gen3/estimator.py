"""Gen 3's answers to computer players and hints."""

from collections.abc import Sequence

from msgspec.structs import replace

from battles.engine.estimation import Forecast, MoveEstimator, TeamState, Training
from battles.engine.gen3.conditions import suffered
from battles.engine.gen3.definitions import NO_ABILITY, NO_ITEM
from battles.engine.gen3.forecasts import forecast_of
from battles.engine.gen3.knowledge import is_known
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.stats import scaled, speed_of, staged
from battles.engine.views import Fact, PokemonView, percent_of
from pokedex.dex import AnyDex
from pokedex.dex.growth import Stats, stats_at
from pokedex.worlds.gen3.records import Gen3Species

_EXTREMES = {"least": (0, 0, 90), "most": (31, 255, 110)}
"""IVs, EVs and the nature's percentage."""


class Gen3Estimator(MoveEstimator[BattleState]):
    caveat = "An ability or item that the foe has not shown can change these figures."

    def squads(self, state: BattleState) -> Sequence[TeamState]:
        return state.sides

    def forecasts(self, state: BattleState, side: int, slot: int, foe_slot: int) -> list[Forecast]:
        user, foe = state.sides[side].team[slot], state.sides[1 - side].team[foe_slot]
        return [forecast_of(state, user, foe, move) for move in user.moves]

    def speed(self, state: BattleState, side: int, slot: int) -> int:
        return speed_of(state, state.sides[side].team[slot])

    def item_forecast(self, state: BattleState, side: int, choice: str) -> Forecast:
        _, slug, number, *_ = choice.split()
        item, pokemon = state.catalogue.items[slug].record, state.sides[side].team[int(number) - 1]
        if not pokemon.hp:
            return Forecast(choice, benefit="revive")
        if heals := item.heal + pokemon.max_hp * item.heal_percent // 100:
            return Forecast(choice, heals=heals, benefit="heal")
        return Forecast(choice, benefit="cure" if suffered(pokemon, item.cures) else "")

    def suppose(self, state: BattleState, side: int, training: Training) -> None:
        pokemon = state.actives[side]
        species = state.catalogue.dex.species[pokemon.build.species]
        if len(species.abilities) > 1 and not is_known(pokemon, pokemon.ability, 1 - side):
            pokemon.ability = NO_ABILITY
        if not pokemon.item_shown:
            pokemon.item = NO_ITEM
        if training in _EXTREMES:
            stats = _extreme_stats(species, pokemon.build.level, training)
            _take_stats(pokemon, stats, rounds_up=training == "most")

    def unknowns(self, state: BattleState, side: int) -> list[Fact]:
        pokemon, dex = state.actives[side], state.catalogue.dex
        facts = []
        possible = dex.species[pokemon.build.species].abilities
        if possible and not is_known(pokemon, pokemon.ability, 1 - side):
            facts.append(Fact("Ability", " or ".join(dex.abilities[a].name for a in possible)))
        if not pokemon.item_shown:
            facts.append(Fact("Item", "None seen yet"))
        return facts

    def inferences(self, dex: AnyDex, pokemon: PokemonView) -> list[Fact]:
        species, facts = dex.species[pokemon.species], []
        if pokemon.ability is None and species.abilities:
            names = (dex.abilities[slug].name for slug in species.abilities)
            facts.append(Fact("Ability", " or ".join(names)))
        if pokemon.item is None:
            facts.append(Fact("Item", "Not seen yet"))
        # Transform copies stats that were grown at another Pokémon's level.
        if "transform" not in pokemon.volatiles:
            facts.append(Fact("Speed", _speed_range(species, pokemon)))
        return facts


def _extreme_stats(species: Gen3Species, level: int, training: str) -> Stats:
    iv, ev, nature = _EXTREMES[training]
    hp, *others = stats_at(level, species.stats, Stats(*[iv] * 6), Stats(*[ev] * 6)).values()
    return Stats(species.fixed_hp or hp, *(stat * nature // 100 for stat in others))


def _speed_range(species: Gen3Species, pokemon: PokemonView) -> str:
    """`184–328`, or `184–328; 69–123 at +1, paralysed`."""
    speeds = [_extreme_stats(species, pokemon.level, training).spe for training in _EXTREMES]
    plain, reasons = "{}–{}".format(*speeds), []
    if stage := pokemon.stages.get("spe"):
        speeds = [staged(speed, stage) for speed in speeds]
        reasons.append(f"at {stage:+}".replace("-", "−"))
    if pokemon.status_id == "par":
        speeds = [scaled(speed, 1 / 4) for speed in speeds]
        reasons.append("paralysed")
    return f"{plain}; {speeds[0]}–{speeds[1]} {', '.join(reasons)}" if reasons else plain


def _take_stats(pokemon: Pokemon, stats: Stats, *, rounds_up: bool) -> None:
    """Its HP becomes the least, or the most, that its bar could stand for."""
    percent = percent_of(pokemon.hp, pokemon.max_hp)
    if pokemon.hp and percent < 100:
        least = (percent - 1) * stats.hp // 100 + 1
        most = stats.hp - 1 if percent == 99 else percent * stats.hp // 100
        pokemon.hp = max(least, most) if rounds_up else least
    elif pokemon.hp:
        pokemon.hp = stats.hp
    pokemon.max_hp = stats.hp
    pokemon.stats = replace(pokemon.stats, hp=stats.hp) if pokemon.transformed else stats
