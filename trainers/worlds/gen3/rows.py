"""Between a Gen 3 Pokémon's rows and its set."""

import msgspec

from pokedex.dex.growth import Stats, experience_for
from pokedex.models import Ability, Item, Move, Nature, Species
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import PokemonSet, stats_of
from trainers.models import Gen3Details, KnownMove, Pokemon, Trainer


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


def store(dex: Gen3Dex, trainer: Trainer, newcomer: PokemonSet) -> Pokemon:
    world = trainer.world
    pokemon = Pokemon.objects.create(
        trainer=trainer,
        species=Species.objects.get(world=world, slug=newcomer.species),
        nickname=newcomer.nickname,
        level=newcomer.level,
        experience=experience_for(dex.species[newcomer.species].growth, newcomer.level),
        hp=newcomer.hp,
    )
    Gen3Details.objects.create(
        pokemon=pokemon,
        gender=newcomer.gender or "",
        shiny=newcomer.shiny,
        nature=Nature.objects.get(world=world, slug=newcomer.nature),
        ability=Ability.objects.filter(world=world, slug=newcomer.ability).first(),
        item=Item.objects.filter(world=world, slug=newcomer.item).first(),
        friendship=newcomer.happiness,
        status=newcomer.status or "",
        ivs=newcomer.ivs.by_id(),
        evs=newcomer.evs.by_id(),
    )
    for slot, slug in enumerate(newcomer.moves):
        full = dex.moves[slug].pp
        KnownMove.objects.create(
            pokemon=pokemon,
            slot=slot,
            move=Move.objects.get(world=world, slug=slug),
            pp_used=max(0, full - newcomer.pp.get(slug, full)),
        )
    return pokemon
