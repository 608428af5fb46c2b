"""Gen 3's answers to computer players and hints."""

from collections.abc import Sequence

from battles.engine.estimation import Forecast, MoveEstimator, SecretError, TeamState, Training
from battles.engine.gen3.bag import full_pp
from battles.engine.gen3.conditions import suffered
from battles.engine.gen3.definitions import NO_ABILITY, NO_ITEM
from battles.engine.gen3.estimates.forecasts import forecast_of
from battles.engine.gen3.estimates.suppositions import blow_of, suppositions_about, take_stats
from battles.engine.gen3.state import BattleState
from battles.engine.gen3.stats import scaled, speed_of, staged
from battles.engine.gen3.switching import arrive, swap
from battles.engine.gen3.viewing.knowledge import is_known
from battles.engine.luck import SeededLuck
from battles.engine.scouting import MoveDamage, PossibleSet, TeamOrigin
from battles.engine.views import Fact, PokemonView
from pokedex.dex import AnyDex
from pokedex.dex.growth import Stats, stats_at
from pokedex.worlds.gen3.records import Gen3Species

_EXTREMES = {"least": (0, 0, 90), "most": (31, 255, 110)}
"""IVs, EVs and the nature's percentage."""


class Gen3Estimator(MoveEstimator[BattleState]):
    caveat = "An unusual item or ability can change these figures."
    disclosures = ("seen", "shown", "item_shown", "exposed")

    def squads(self, state: BattleState) -> Sequence[TeamState]:
        return state.sides

    def forecasts(self, state: BattleState, side: int, slot: int, foe_slot: int) -> list[Forecast]:
        user, foe = state.sides[side].team[slot], state.sides[1 - side].team[foe_slot]
        return [forecast_of(state, user, foe, move) for move in user.moves]

    def copy_disclosures(
        self, source: BattleState, target: BattleState, viewer: int | None
    ) -> None:
        super().copy_disclosures(source, target, viewer)
        if viewer is None:
            if any(each.transformed or each.volatile.imprisoning for each in target.actives):
                raise SecretError
            for pokemon in (each for side in target.sides for each in side.team):
                # The PP spent would betray a Pressure that was never shown.
                pokemon.exposed, pokemon.pp = (), full_pp(pokemon)

    def is_doubles(self, state: BattleState) -> bool:
        return state.doubles

    def put_first(self, state: BattleState, side: int, position: int) -> None:
        first, second = state.sides[side], state.sides[side].second
        if position and second:
            first.active, second.active = second.active, first.active
            first.team[first.active].place, first.team[second.active].place = side, side + 2
            state.take_places()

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
        if state.open_teams:
            return
        pokemon = state.actives[side]
        species = state.catalogue.dex.species[pokemon.build.species]
        if len(species.abilities) > 1 and not is_known(pokemon, pokemon.ability, 1 - side):
            pokemon.ability = NO_ABILITY
        if not pokemon.item_shown:
            pokemon.item = NO_ITEM
        if training in _EXTREMES:
            stats = _extreme_stats(species, pokemon.build.level, training)
            take_stats(pokemon, stats, rounds_up=training == "most")

    def suppositions(self, state: BattleState, side: int, origin: TeamOrigin) -> list[PossibleSet]:
        return [PossibleSet(state)] if state.open_teams else suppositions_about(state, side, origin)

    def bring_in(self, state: BattleState, side: int, slot: int) -> None:
        state.luck = SeededLuck("entering")
        swap(state, side, slot)
        arrive(state, state.actives[side])

    def blows(
        self, dex: AnyDex, state: BattleState, side: int, *, is_supposed: bool = False
    ) -> list[MoveDamage]:
        user = state.actives[side]
        return [blow_of(state, user, move, is_supposed=is_supposed) for move in user.moves]

    def unknowns(self, state: BattleState, side: int) -> list[Fact]:
        pokemon, dex = state.actives[side], state.catalogue.dex
        facts = []
        possible = dex.species[pokemon.build.species].abilities
        if possible and not is_known(pokemon, pokemon.ability, 1 - side):
            facts.append(Fact("Ability", " or ".join(dex.abilities[a].name for a in possible)))
        if not pokemon.item_shown:
            facts.append(Fact("Item", "None seen yet"))
        return [] if state.open_teams else facts

    def inferences(self, dex: AnyDex, pokemon: PokemonView) -> list[Fact]:
        species, facts = dex.species[pokemon.species], []
        if pokemon.ability is None and species.abilities:
            names = (dex.abilities[slug].name for slug in species.abilities)
            facts.append(Fact("Ability", " or ".join(names)))
        if pokemon.item is None:
            facts.append(Fact("Item", "Not seen yet"))
        # Transform copies stats that were grown at another Pokémon's level.
        if "transform" not in pokemon.volatiles and not pokemon.stats:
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
