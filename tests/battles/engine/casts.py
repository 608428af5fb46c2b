"""All that the contract suite needs to be told of each world."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from pokedex.dex.growth import Stats
from pokedex.worlds.classic import raising as classic
from pokedex.worlds.elemental import raising as elemental
from pokedex.worlds.gen3.sets import PokemonSet
from pokedex.worlds.supemon import raising as supemon


class Cast(NamedTuple):
    pokemon: Callable
    """Makes one from the Dex, a species and a random source."""
    deck_sizes: tuple[int, ...]
    disguise: Callable
    """Changes what the foe cannot see of a Pokémon, and nothing else."""
    stalemate: Callable
    """Makes one from the Dex that can face its like for ever, given the `idle` choices."""
    idle: Callable
    """Picks a harmless choice from the legal ones."""
    has_wild_battles: bool = True


def gen3_pokemon(dex, species, random):
    species = dex.species[species.form_of or species.slug]
    moves = sorted({learned.move for learned in species.learnset})
    held = sorted(slug for slug, item in dex.items.items() if item.held_effect)
    return PokemonSet(
        species=species.slug,
        level=random.randint(20, 30),
        ability=random.choice(species.abilities),
        item=random.choice([None, *held]),
        moves=tuple(random.sample(moves, min(4, len(moves)))),
    )


CASTS = {
    "gen3": Cast(
        pokemon=gen3_pokemon,
        deck_sizes=(1, 2, 3, 6),
        disguise=lambda pokemon: replace(pokemon, evs=Stats(atk=4, spa=4), happiness=254),
        stalemate=lambda dex: PokemonSet(species="magikarp", moves=("splash",)),
        idle=lambda choices: choices[-1],
    ),
    "classic": Cast(
        pokemon=lambda dex, species, random: classic.new_pokemon(
            species, random, level=random.randint(8, 12)
        ),
        deck_sizes=(1,),
        disguise=lambda pokemon: replace(pokemon, evs=Stats(0, 40, 40, 40, 40, 40)),
        stalemate=lambda dex: classic.ClassicSet(species="onix", evs=Stats(hp=10**7)),
        idle=lambda choices: choices[0],
        has_wild_battles=False,
    ),
    "elemental": Cast(
        pokemon=lambda dex, species, random: elemental.new_pokemon(species, random),
        deck_sizes=(3,),
        disguise=lambda pokemon: replace(pokemon, resistance=pokemon.resistance + 1),
        stalemate=lambda dex: elemental.ElementalSet(
            species="driplet", life=9, energy=9, regeneration=1, resistance=9
        ),
        idle=lambda choices: "pass",
    ),
    "supemon": Cast(
        pokemon=lambda dex, species, random: supemon.new_pokemon(
            species, random, level=random.randint(3, 4)
        ),
        deck_sizes=(1, 2, 7),
        disguise=lambda pokemon: replace(pokemon, experience=499),
        stalemate=lambda dex: supemon.new_pokemon(dex.species["supirtle"], random=None),
        idle=lambda choices: "move shell",
    ),
}
