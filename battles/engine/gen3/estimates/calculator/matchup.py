"""Two Pokémon face to face, and what each one's moves do to the other."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec import Struct, to_builtins

from battles.engine.contract import Entrant, Setup
from battles.engine.gen3.abilities.field import WeatherBringer
from battles.engine.gen3.catalogue import catalogue_of
from battles.engine.gen3.conditions import restore_stages
from battles.engine.gen3.definitions import NO_ABILITY, Move
from battles.engine.gen3.estimates.calculator.knockouts import Knockouts, KnockoutSimulation
from battles.engine.gen3.estimates.calculator.odds import Damage, damage_of
from battles.engine.gen3.estimates.forecasts import chance_to_hit
from battles.engine.gen3.setup import new_battle
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.stats import shift_stage, speed_of
from battles.engine.gen3.weather import notice_weather
from battles.engine.luck import SeededLuck
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import PokemonSet

MOST_TURNS = 8
_SCREEN_TURNS, _FULL_STOCKPILE = 5, 3
_NEVER_TWICE_ALIKE = {
    *("endeavor", "fake_out", "false_swipe", "fury_cutter", "future_sight", "rollout"),
    *("self_destruct", "smelling_salts", "spit_up", "super_fang"),
}


class Combatant(Struct, frozen=True):
    """A Pokémon, whose set has its HP and status, and its side of the field."""

    pokemon: PokemonSet
    stages: Mapping[str, int] = {}
    screens: frozenset[str] = frozenset()
    """`reflect` and `light_screen`."""
    spikes: int = 0
    """The layers that it comes in on."""
    seeded: bool = False
    flash_fire: bool = False
    switching_out: bool = False
    critical: bool = False
    """Whether its attacks are critical hits."""
    helped: bool = False
    """By Helping Hand."""


class Attack(NamedTuple):
    damage: Damage
    hit_chance: float
    knockouts: Knockouts


class Matchup:
    """Raises `SetupError` for a name that the Dex lacks. The sets need not be legal.

    `weather` is `rain`, `sun`, `sand`, `hail` or empty. None leaves it to the two abilities.
    In `doubles` each has a partner that stands by.
    """

    def __init__(
        self,
        dex: Gen3Dex,
        first: Combatant,
        second: Combatant,
        weather: str | None = None,
        doubles: bool = False,
    ) -> None:
        self.combatants, self.doubles = (first, second), doubles
        one, two = (Entrant([to_builtins(e.pokemon)] * (1 + doubles)) for e in self.combatants)
        setup = Setup((one, two), doubles=doubles)
        self._battle = battle = new_battle(catalogue_of(dex), setup, SeededLuck(0))
        for partner in battle.actives[2:]:
            partner.ability = NO_ABILITY
        for given, side, pokemon in zip(
            self.combatants, battle.sides, battle.actives[:2], strict=True
        ):
            side.screens, side.spikes = dict.fromkeys(given.screens, _SCREEN_TURNS), given.spikes
            volatile = pokemon.volatile
            volatile.stages = {stat: stage for stat, stage in given.stages.items() if stage}
            volatile.seeded, volatile.flash_fire = given.seeded, given.flash_fire
            volatile.stockpile, volatile.helped = _FULL_STOCKPILE, given.helped
        battle.weather = _weather_brought(battle) if weather is None else weather
        notice_weather(battle)

    @property
    def weather(self) -> str:
        return self._battle.felt_weather()

    def speed(self, side: int) -> int:
        return speed_of(self._battle, self._battle.actives[side])

    def damage(self, side: int, move: str) -> Damage:
        """Of any move, used by the first Pokémon, side 0, or by the second."""
        return next(self._uses(side, self._battle.catalogue.moves[move]))

    def attacks(self, side: int) -> list[Attack]:
        """One for each move that it knows."""
        battle = self._battle
        user, target = battle.actives[side], battle.actives[1 - side]
        simulation = KnockoutSimulation(battle, target)
        attacks = []
        for move in user.moves:
            uses = list(self._uses(side, move))
            hit_chance = chance_to_hit(battle, user, target, uses[0].move)
            attacks.append(Attack(uses[0], hit_chance, simulation.against(uses)))
        return attacks

    def _uses(self, side: int, move: Move) -> Iterator[Damage]:
        battle = self._battle.clone()
        user, target = battle.actives[side], battle.actives[1 - side]
        chases = move.chases_switch and self.combatants[1 - side].switching_out
        move, critical = move.in_chase() if chases else move, self.combatants[side].critical
        damage = damage_of(battle, user, target, move, critical=critical)
        once = chases or not damage.high or move.record.special in _NEVER_TWICE_ALIKE
        for _ in range(1 if once else MOST_TURNS):
            yield damage
            if _tire(battle, user, move):
                damage = damage_of(battle, user, target, move, critical=critical)


def _weather_brought(battle: BattleState) -> str:
    """The slower one's ability has the last word."""
    slowest_first = sorted(battle.actives, key=lambda pokemon: speed_of(battle, pokemon))
    abilities = (pokemon.ability for pokemon in slowest_first)
    return next((each.weather for each in abilities if isinstance(each, WeatherBringer)), "")


def _tire(battle: BattleState, user: Pokemon, move: Move) -> bool:
    """Whether using it has changed the user's own stats, as Overheat does."""
    effects = (each for each in move.record.effects if each.target == "self" and not each.chance)
    shifted = [shift_stage(battle, user, each.stat, each.stages) for each in effects if each.stat]
    if any(shifted):
        restore_stages(battle)
    return any(shifted)
