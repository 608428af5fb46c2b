"""What happens to a run's Pokémon between battles."""

from functools import partial
from random import Random

from msgspec.structs import replace

from battles.runs.rules.state import LEVELS, Notice, RunState
from pokedex.dex.growth import MAX_LEVEL
from pokedex.dex.records import Evolution
from pokedex.worlds.gen3.generation.run_pokemon import (
    force_of,
    grown_form,
    punch_of,
    run_moves,
    support_of,
)
from pokedex.worlds.gen3.growth.evolving import evolved
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Move
from pokedex.worlds.gen3.sets import MAX_MOVES, PokemonSet, stats_of

MOST = 6
_FEEBLE = 20
"""An attack with less force than this is not worth its place."""


def health_of(dex: Gen3Dex, pokemon: PokemonSet) -> tuple[int, int]:
    most = stats_of(dex, pokemon).hp
    return most if pokemon.hp is None else pokemon.hp, most


def healed(dex: Gen3Dex, pokemon: PokemonSet, percent: int) -> PokemonSet:
    """Below 0 it is hurt, but keeps 1 HP. One that has fainted stays so."""
    hp, most = health_of(dex, pokemon)
    return replace(pokemon, hp=hp and max(1, min(most, hp + most * percent // 100)))


def revived(dex: Gen3Dex, pokemon: PokemonSet, percent: int) -> PokemonSet:
    return healed(dex, replace(pokemon, hp=1), percent) if pokemon.hp == 0 else pokemon


def refreshed(pokemon: PokemonSet) -> PokemonSet:
    return replace(pokemon, status=None, pp={})


def restored(dex: Gen3Dex, pokemon: PokemonSet, percent: int) -> PokemonSet:
    """Healed even from a faint, cured, and with all its PP."""
    return refreshed(healed(dex, revived(dex, pokemon, 0), percent))


def taught(pokemon: PokemonSet, move: str, forgotten: str) -> PokemonSet:
    moves = [move if each == forgotten else each for each in pokemon.moves]
    pp = {slug: left for slug, left in pokemon.pp.items() if slug != forgotten}
    return replace(pokemon, moves=tuple(dict.fromkeys([*moves, move])), pp=pp)


def form_at(dex: Gen3Dex, run: RunState, species: str, level: int) -> str:
    """Where a species has several ways to evolve, the seed picks one for everybody."""
    while True:
        # A step at a time, so that the way does not depend on how many levels came at once.
        forms = (
            grown_form(dex, species, each, Random(f"{run.seed}/{species}"))
            for each in range(1, level + 1)
        )
        if (later := next((form for form in forms if form != species), None)) is None:
            return species
        species = later


def raise_levels(dex: Gen3Dex, run: RunState, slot: int, levels: int) -> None:
    """It keeps the damage that it had, evolves if it can, and learns better moves."""
    before = run.party[slot]
    pokemon = replace(before, level=min(MAX_LEVEL, before.level + levels))
    if (form := form_at(dex, run, pokemon.species, pokemon.level)) != pokemon.species:
        pokemon = evolved(dex, pokemon, Evolution(form))
        run.news.append(Notice("evolved", before.species, form))
    for move in run_moves(dex, form, pokemon.level, pokemon.level >= LEVELS[-1]):
        if (forgotten := _makes_way(dex, pokemon, dex.moves[move])) is not None:
            pokemon = taught(pokemon, move, forgotten)
            run.news.append(Notice("learned", form, move))
            run.news += [Notice("forgot", form, forgotten)] * bool(forgotten)
    hp, most = health_of(dex, before)
    run.party[slot] = replace(pokemon, hp=hp and max(1, hp + stats_of(dex, pokemon).hp - most))


def _makes_way(dex: Gen3Dex, pokemon: PokemonSet, new: Gen3Move) -> str | None:
    """A weaker attack of its type; else an empty place, a useless move or a far weaker attack."""
    known = [dex.moves[slug] for slug in pokemon.moves]
    if new in known or _is_useless(new):
        return None
    punch = partial(punch_of, dex, dex.species[pokemon.species])
    attacks = sorted((move for move in known if force_of(move) >= _FEEBLE), key=punch)
    if alike := [move for move in attacks if move.type == new.type and force_of(new)]:
        return alike[-1].slug if punch(new) > punch(alike[-1]) else None
    if len(known) < MAX_MOVES:
        return ""
    spare = [*filter(_is_useless, known), *(old for old in attacks if 2 * punch(old) < punch(new))]
    return spare[0].slug if spare else None


def _is_useless(move: Gen3Move) -> bool:
    return force_of(move) < _FEEBLE and not support_of(move)
