"""How Supémons are made, rewarded and grown."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from pokedex.dex.growth import MAX_LEVEL
from pokedex.dex.records import Item
from pokedex.worlds.supemon.records import SupemonDex, SupemonSpecies
from pokedex.worlds.supemon.sets import HIGHEST_STAT, STATS, SupemonSet

GROWTH = Fraction(13, 10)

Coin = Callable[[], bool]
"""Tosses a coin; True rounds a fraction up."""


class Reward(NamedTuple):
    money: int
    experience: int


def coin_of(random: Random) -> Coin:
    return lambda: random.random() < 0.5


def round_by_coin(value: Fraction, coin: Coin) -> int:
    return ceil(value) if value.denominator > 1 and coin() else floor(value)


def new_pokemon(
    species: SupemonSpecies, random: Random, *, level: int = 1, nickname: str = ""
) -> SupemonSet:
    return gain_levels(replace(_newborn(species), nickname=nickname), level - 1, coin_of(random))


def _newborn(species: SupemonSpecies) -> SupemonSet:
    return SupemonSet(
        species=species.slug,
        max_hp=species.hp,
        attack=species.attack,
        defence=species.defence,
        evasion=species.evasion,
        accuracy=species.accuracy,
        speed=species.speed,
    )


def set_faults(dex: SupemonDex, pokemon: SupemonSet) -> Iterator[str]:
    """Why no trainer could have raised it."""
    luckiest = _luckiest(dex.species[pokemon.species], pokemon.level)
    for stat, name in STATS.items():
        if (value := getattr(pokemon, stat)) > (most := getattr(luckiest, stat)):
            yield f"Its {name} is {value:,}; the most at its level is {most:,}."


@lru_cache(maxsize=1024)
def _luckiest(species: SupemonSpecies, level: int) -> SupemonSet:
    return gain_levels(_newborn(species), level - 1, lambda: True)


def wild_foe(dex: SupemonDex, selected: SupemonSet, random: Random) -> SupemonSet:
    species = dex.species[random.choice(sorted(dex.species))]
    return new_pokemon(species, random, level=selected.level)


def win_reward(foe: SupemonSet, random: Random) -> Reward:
    """For a knockout or a capture. The experience goes to the Supémon that fought last."""
    return Reward(random.randint(100, 500), random.randint(100, 500) * foe.level)


def experience_to_leave(level: int) -> int:
    return 500 + 1000 * (level - 1)


def gain_experience(pokemon: SupemonSet, amount: int, random: Random) -> SupemonSet:
    experience = pokemon.experience + amount
    while pokemon.level < MAX_LEVEL and experience >= experience_to_leave(pokemon.level):
        experience -= experience_to_leave(pokemon.level)
        pokemon = gain_levels(pokemon, 1, coin_of(random))
    return replace(pokemon, experience=experience if pokemon.level < MAX_LEVEL else 0)


def gain_levels(pokemon: SupemonSet, levels: int, coin: Coin) -> SupemonSet:
    """A conscious Supémon also gains the HP that its maximum does."""
    for _ in range(min(levels, MAX_LEVEL - pokemon.level)):
        stats = {
            stat: min(round_by_coin(getattr(pokemon, stat) * GROWTH, coin), HIGHEST_STAT)
            for stat in STATS
        }
        hp = pokemon.hp and pokemon.current_hp + stats["max_hp"] - pokemon.max_hp
        pokemon = replace(pokemon, level=pokemon.level + 1, hp=hp, **stats)
    return pokemon


def item_obstacle(pokemon: SupemonSet, item: Item) -> str:
    """Why the item would be wasted on this Supémon, if it would."""
    if item.levels and pokemon.level < MAX_LEVEL:
        return ""
    if not item.heal:
        return "Already at the highest level"
    if pokemon.current_hp == 0:
        return "Fainted"
    return "Already at full HP" if pokemon.current_hp == pokemon.max_hp else ""


def use_item(pokemon: SupemonSet, item: Item, coin: Coin) -> SupemonSet:
    pokemon = gain_levels(pokemon, item.levels, coin)
    if pokemon.hp:
        pokemon = replace(pokemon, hp=min(pokemon.max_hp, pokemon.hp + item.heal))
    return pokemon
