"""The type and power that a Pokémon's IVs give Hidden Power."""

from functools import lru_cache
from typing import NamedTuple

from pokedex.dex.growth import Stats

HIDDEN_POWER_TYPES = (
    *("fighting", "flying", "poison", "ground", "rock", "bug", "ghost", "steel"),
    *("fire", "water", "grass", "electric", "psychic", "ice", "dragon", "dark"),
)


class HiddenPower(NamedTuple):
    type: str
    power: int


@lru_cache(maxsize=1024)
def hidden_power_of(ivs: Stats) -> HiddenPower:
    in_order = (ivs.hp, ivs.atk, ivs.def_, ivs.spe, ivs.spa, ivs.spd)
    lowest_bits = sum((iv & 1) << place for place, iv in enumerate(in_order))
    second_bits = sum((iv >> 1 & 1) << place for place, iv in enumerate(in_order))
    return HiddenPower(HIDDEN_POWER_TYPES[lowest_bits * 15 // 63], second_bits * 40 // 63 + 30)
