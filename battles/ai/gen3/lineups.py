"""What changes little in a battle: each Pokémon's traits, and what it does to each foe, rested.

The arrays here and in `features` are indexed by side and slot, then by move or by the foe's slot.
Their last axis is the position, which keeps NumPy's inner loops long.
"""

from collections.abc import Hashable
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from battles.ai.gen3.traits import TRAITS, traits_of
from battles.engine.gen3.choices import MAX_TEAM
from battles.engine.gen3.estimates.forecasts import forecast_of
from battles.engine.gen3.state import BattleState, Pokemon, Volatile
from battles.engine.gen3.weather import DAMAGE_FACTORS
from pokedex.worlds.gen3.sets import MAX_MOVES

Array = NDArray[Any]
"""Of 32-bit floats, or of truth values that count as them."""

WEATHERS = ("", "rain", "sun", "sand", "hail")
_MOVE_COLUMNS = 5
_PAIR_COLUMNS = MAX_MOVES + 3


class Lineups(NamedTuple):
    traits: Array
    """By trait first."""
    speed: Array
    """By weather first."""
    physical: Array
    special: Array
    """A move whose damage is fixed is neither."""
    priority: Array
    in_weather: Array
    """By weather first: the factor of each move's damage."""
    damage: Array
    """By move and then by foe: the share of its full HP that an average turn takes."""
    explosion: Array
    afflicts: Array
    traps: Array


class _Profile(NamedTuple):
    number: int
    rested: Pokemon
    row: list[float]


class LineupCache:
    """Sizes up each Pokémon, and each pair, once."""

    def __init__(self, battle: BattleState) -> None:
        self._calm = replace(battle.clone(), weather="", rules=())
        for side in self._calm.sides:
            side.screens, side.foreseen = {}, None
        self._profiles: dict[Hashable, _Profile] = {}
        self._pairs: dict[tuple[int, int], list[float]] = {}
        self._latest: tuple[list[int], Lineups] | None = None

    def of(self, battle: BattleState) -> Lineups:
        teams = [[self._profile(each) for each in side.team] for side in battle.sides]
        numbers = [each.number for team in teams for each in team]
        if not self._latest or self._latest[0] != numbers:
            self._latest = numbers, self._lineups(teams)
        return self._latest[1]

    def _lineups(self, teams: list[list[_Profile]]) -> Lineups:
        rows = np.zeros((2, MAX_TEAM, len(teams[0][0].row)), np.float32)
        pairs = np.zeros((2, MAX_TEAM, MAX_TEAM, _PAIR_COLUMNS), np.float32)
        for side, (own, foes) in enumerate((teams, teams[::-1])):
            rows[side, : len(own)] = [each.row for each in own]
            pairs[side, : len(own), : len(foes)] = [[self._pair(a, b) for b in foes] for a in own]
        traits, speed, moves = np.split(rows, [len(TRAITS), len(TRAITS) + len(WEATHERS)], axis=2)
        by_move = moves.reshape(2, MAX_TEAM, MAX_MOVES, _MOVE_COLUMNS)
        physical, special, priority, in_rain, in_sun = np.moveaxis(by_move, -1, 0)
        as_ever = np.ones_like(in_rain)
        arrays = (
            np.moveaxis(traits, -1, 0),
            np.moveaxis(speed, -1, 0),
            physical,
            special,
            priority,
            np.stack([as_ever, in_rain, in_sun, as_ever, as_ever]),
            pairs[..., :MAX_MOVES].swapaxes(2, 3),
            *np.moveaxis(pairs[..., MAX_MOVES:], -1, 0),
        )
        return Lineups(*(array[..., None] for array in arrays))

    def _profile(self, each: Pokemon) -> _Profile:
        build = each.build
        key = each.side, each.types, each.stats, each.moves, each.item, each.ability, build.ivs
        if key not in self._profiles:
            rested = replace(each, hp=each.max_hp, status="", volatile=Volatile())
            self._profiles[key] = _Profile(len(self._profiles), rested, _row_of(rested))
        return self._profiles[key]

    def _pair(self, own: _Profile, foe: _Profile) -> list[float]:
        key = own.number, foe.number
        if key not in self._pairs:
            self._pairs[key] = _against(self._calm, own.rested, foe.rested)
        return self._pairs[key]


def _row_of(pokemon: Pokemon) -> list[float]:
    speed = pokemon.stats.spe * pokemon.item.speed_factor
    row = traits_of(pokemon) + [speed * pokemon.ability.speed_factor(each) for each in WEATHERS]
    for known in pokemon.moves[:MAX_MOVES]:
        move = known.as_used_by(pokemon, "")
        scales = not (move.record.fixed_damage or move.record.special == "level_damage")
        row += (scales and move.physical, scales and not move.physical, move.priority > 0)
        row += (DAMAGE_FACTORS.get((weather, move.type), 1) for weather in ("rain", "sun"))
    return row + [0] * _MOVE_COLUMNS * (MAX_MOVES - len(pokemon.moves))


def _against(battle: BattleState, user: Pokemon, foe: Pokemon) -> list[float]:
    damage, explosion, afflicts = [0.0] * MAX_MOVES, 0.0, 0.0
    for index, move in enumerate(user.moves[:MAX_MOVES]):
        if move.aims_at_foe:
            forecast = forecast_of(battle, user, foe, move)
            share = (forecast.low + forecast.high) / 2 / foe.max_hp
            share *= forecast.hit_chance / forecast.turns
            if move.record.special == "self_destruct":
                explosion = share
            elif forecast.benefit in ("stun", "afflict"):
                afflicts = max(afflicts, forecast.hit_chance)
            else:
                damage[index] = share
    return [*damage, explosion, afflicts, user.ability.traps(foe)]
