"""One Pokémon as it enters a battle."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from pokedex.dex.growth import STAT_NAMES, Stats, stats_at
from pokedex.dex.records import Level
from pokedex.worlds.gen3.records import Byte, Gen3Dex, Gen3Move, Status

MAX_MOVES = 4
PERFECT_IVS = Stats(31, 31, 31, 31, 31, 31)


class PokemonSet(Struct, frozen=True, kw_only=True):
    species: str
    level: Level = 100
    gender: Literal["M", "F"] | None = None
    nature: str = "hardy"
    ability: str | None = None
    item: str | None = None
    happiness: Byte = 255
    moves: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_MOVES)]
    ivs: Stats = PERFECT_IVS
    evs: Stats = Stats()
    nickname: str = ""
    shiny: bool = False
    pp_ups: Annotated[int, Meta(ge=0, le=3)] = 3

    # What it carries over from earlier fights. The defaults are full health.
    hp: Annotated[int, Meta(ge=0)] | None = None
    status: Status | None = None
    pp: dict[str, int] = {}


def stats_of(dex: Gen3Dex, pokemon: PokemonSet) -> Stats:
    species, nature = dex.species[pokemon.species], dex.natures[pokemon.nature]
    stats = stats_at(pokemon.level, species.stats, pokemon.ivs, pokemon.evs).by_id()
    stats["hp"] = species.fixed_hp or stats["hp"]
    if nature.raises:
        stats[nature.raises] = stats[nature.raises] * 110 // 100
    if nature.lowers:
        stats[nature.lowers] = stats[nature.lowers] * 90 // 100
    return Stats(*(stats[stat] for stat in STAT_NAMES))


def max_pp(move: Gen3Move, pp_ups: int) -> int:
    return move.pp * (5 + pp_ups) // 5
