"""Paying a battle's experience to a locked trainer's Pokémon."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct

from pokedex.dex.growth import Stats
from pokedex.snapshots import current_dex
from trainers.collection.deck import owned_by
from trainers.models import Pokemon, Trainer, WorldRules
from trainers.progress import record_sightings
from trainers.worlds import OWNERSHIP_RULES
from trainers.worlds.facts import Growth


class Share(NamedTuple):
    experience: int
    """Before the host's multiplier."""
    effort: Stats = Stats()


class Gain(Struct, frozen=True, kw_only=True):
    pokemon_id: int
    species: str
    shiny: bool
    level_progress: int
    growth: Growth
    evolved_from: str = ""
    """The slug of the species that it was."""


def fighters_of(trainer: Trainer, team: Sequence[Mapping[str, Any]]) -> dict[int, Pokemon]:
    """By slot, those of a battle's team that the trainer still owns."""
    slots = {form.get("owned"): slot for slot, form in enumerate(team)}
    rows = owned_by(trainer).filter(pk__in=slots)
    return dict(sorted((slots[pokemon.pk], pokemon) for pokemon in rows))


def pay_shares(
    trainer: Trainer, fighters: Mapping[int, Pokemon], shares: Mapping[int, Share], random: Random
) -> list[Gain]:
    """Both are by slot. Returns the gains that are worth telling."""
    dex, ownership = current_dex(trainer.world), OWNERSHIP_RULES[trainer.world]
    multiplier = WorldRules.of(trainer.world).experience_multiplier
    gains = []
    for slot, pokemon in fighters.items():
        if (share := shares.get(slot)) is None:
            continue
        experience, species = int(share.experience * multiplier), pokemon.species
        growth = ownership.grow(dex, pokemon, experience, share.effort, random)
        if pokemon.species != species:
            record_sightings(trainer, [pokemon.species.slug], caught=True)
        if growth.lines:
            summary = ownership.summary(dex, pokemon)
            gain = Gain(
                pokemon_id=pokemon.pk,
                species=pokemon.species.slug,
                shiny=summary.shiny,
                level_progress=summary.level_progress,
                growth=growth,
                evolved_from=species.slug if growth.evolved_into else "",
            )
            gains.append(gain)
    return gains
