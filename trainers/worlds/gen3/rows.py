"""Between a Gen 3 Pokémon's rows and its set."""

from collections.abc import Sequence

import msgspec

from pokedex.dex.growth import Stats, experience_for
from pokedex.models import Ability, Item, Move, Nature, Species
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import PokemonSet, stats_of
from trainers.models import Gen3Details, KnownMove, Pokemon
from trainers.worlds.base import keys_by_slug


def set_of(pokemon: Pokemon) -> PokemonSet:
    """The Pokémon at full health."""
    details = pokemon.gen3
    return PokemonSet(
        species=pokemon.species.slug,
        level=pokemon.level,
        gender="M" if details.gender == "M" else "F" if details.gender else None,
        nature=details.nature.slug,
        ability=details.ability.slug if details.ability else None,
        item=details.item.slug if details.item else None,
        happiness=details.friendship,
        moves=tuple(known.move.slug for known in pokemon.moves.all()),
        ivs=msgspec.convert(details.ivs, Stats),
        evs=msgspec.convert(details.evs, Stats),
        nickname=pokemon.nickname,
        shiny=details.shiny,
        pp_ups=0,
    )


def health_of(dex: Gen3Dex, pokemon: Pokemon) -> tuple[int, int]:
    """Its HP and its maximum."""
    most = stats_of(dex, set_of(pokemon)).hp
    return most if pokemon.hp is None else min(pokemon.hp, most), most


def pp_left(dex: Gen3Dex, known: KnownMove) -> int:
    return max(0, dex.moves[known.move.slug].pp - known.pp_used)


def store(dex: Gen3Dex, newcomers: Sequence[tuple[Pokemon, PokemonSet]]) -> None:
    species, moves, natures, abilities, items = (
        keys_by_slug(table, dex.world) for table in (Species, Move, Nature, Ability, Item)
    )
    for pokemon, newcomer in newcomers:
        least = experience_for(dex.species[newcomer.species].growth, newcomer.level)
        pokemon.species_id, pokemon.nickname = species[newcomer.species], newcomer.nickname
        pokemon.level, pokemon.experience = newcomer.level, max(pokemon.experience, least)
        pokemon.hp = newcomer.hp
    Pokemon.objects.bulk_create(pokemon for pokemon, _ in newcomers)
    Gen3Details.objects.bulk_create(
        Gen3Details(
            pokemon=pokemon,
            gender=newcomer.gender or "",
            shiny=newcomer.shiny,
            nature_id=natures[newcomer.nature],
            ability_id=abilities.get(newcomer.ability or ""),
            item_id=items.get(newcomer.item or ""),
            friendship=newcomer.happiness,
            status=newcomer.status or "",
            ivs=newcomer.ivs.by_id(),
            evs=newcomer.evs.by_id(),
        )
        for pokemon, newcomer in newcomers
    )
    KnownMove.objects.bulk_create(
        KnownMove(
            pokemon=pokemon, slot=slot, move_id=moves[slug], pp_used=_pp_used(dex, newcomer, slug)
        )
        for pokemon, newcomer in newcomers
        for slot, slug in enumerate(newcomer.moves)
    )


def _pp_used(dex: Gen3Dex, pokemon: PokemonSet, move: str) -> int:
    full = dex.moves[move].pp
    return min(full, max(0, full - pokemon.pp.get(move, full)))
