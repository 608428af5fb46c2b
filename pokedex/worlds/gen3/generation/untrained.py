"""Rolling a Pokémon that nobody has raised."""

from random import Random

from pokedex.dex.growth import Stats
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Species
from pokedex.worlds.gen3.sets import MAX_MOVES, PokemonSet

SHINY_ODDS = 1024


def newborn(dex: Gen3Dex, slug: str, level: int, random: Random) -> PokemonSet:
    species = dex.species[slug]
    female_eighths = species.female_eighths
    return PokemonSet(
        species=slug,
        level=level,
        gender=None
        if female_eighths is None
        else "F"
        if random.randrange(8) < female_eighths
        else "M",
        nature=random.choice(list(dex.natures)),
        ability=random.choice(species.abilities) if species.abilities else None,
        happiness=species.friendship,
        moves=latest_moves(species, level),
        ivs=Stats(*(random.randint(0, 31) for _ in range(6))),
        shiny=random.randrange(SHINY_ODDS) == 0,
        pp_ups=0,
    )


def latest_moves(species: Gen3Species, level: int) -> tuple[str, ...]:
    """The last four that it learned by this level; failing any, the first that it can learn."""
    by_level = sorted(species.learnset, key=lambda learned: learned.level)
    known = [entry.move for entry in by_level if entry.method == "level" and entry.level <= level]
    return tuple(dict.fromkeys(known or [entry.move for entry in by_level[:1]]))[-MAX_MOVES:]
