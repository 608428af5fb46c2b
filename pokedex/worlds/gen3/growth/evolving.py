"""When a Gen 3 Pokémon can evolve, and what it becomes."""

from msgspec.structs import replace

from pokedex.dex.records import Evolution
from pokedex.worlds.gen3.growth.evolution_conditions import HOLDING
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import PokemonSet, stats_of

HIGH_FRIENDSHIP = 220
DAY_HOURS = range(6, 18)
EVERSTONE = "everstone"
SHED = "shed"


def paths_of(dex: Gen3Dex, pokemon: PokemonSet) -> list[Evolution]:
    """What it can itself become, which leaves out what it sheds."""
    return [step for step in dex.species[pokemon.species].evolutions if step.condition != SHED]


def qualifies(dex: Gen3Dex, pokemon: PokemonSet, step: Evolution, *, hour: int) -> bool:
    """Whether all holds but the item to be used on it, which is the trainer's to supply."""
    if pokemon.item == EVERSTONE or pokemon.level < (step.level or 1):
        return False
    if step.condition.startswith(HOLDING):
        return pokemon.item == step.condition.removeprefix(HOLDING)
    stats, friendly = stats_of(dex, pokemon), pokemon.happiness >= HIGH_FRIENDSHIP
    # The IVs are rolled once and travel in saves, so they stand in for a personality value.
    even = sum(pokemon.ivs.values()) % 2 == 0
    return {
        "": True,
        "friendship": friendly,
        "friendship:day": friendly and hour in DAY_HOURS,
        "friendship:night": friendly and hour not in DAY_HOURS,
        "attack:higher": stats.atk > stats.def_,
        "attack:lower": stats.atk < stats.def_,
        "attack:equal": stats.atk == stats.def_,
        "personality:even": even,
        "personality:odd": not even,
    }[step.condition]


def evolved(dex: Gen3Dex, pokemon: PokemonSet, step: Evolution) -> PokemonSet:
    """An item that it had to hold is used up."""
    before, after = dex.species[pokemon.species], dex.species[step.into]
    slot = before.abilities.index(pokemon.ability) if pokemon.ability in before.abilities else 0
    return replace(
        pokemon,
        species=after.slug,
        ability=after.abilities[min(slot, len(after.abilities) - 1)] if after.abilities else None,
        gender=None if after.female_eighths is None else pokemon.gender,
        item=None if step.condition.startswith(HOLDING) else pokemon.item,
    )


def left_behind(dex: Gen3Dex, pokemon: PokemonSet) -> list[PokemonSet]:
    """The shells that its evolving would leave, as Nincada leaves Shedinja."""
    return [
        replace(evolved(dex, pokemon, step), nickname="", item=None)
        for step in dex.species[pokemon.species].evolutions
        if step.condition == SHED and pokemon.level >= (step.level or 1)
    ]
