"""Badges, and the trainer's own pokédex."""

from collections.abc import Collection
from typing import NamedTuple

from pokedex.dex import records
from pokedex.models import Species
from pokedex.snapshots import current_dex
from trainers.models import Sighting, Trainer


class DexLine(NamedTuple):
    species: records.Species
    seen: bool
    caught: bool


def badge_count(trainer: Trainer) -> int:
    return trainer.victories.exclude(badge="").count()


def badges_in_words(count: int) -> str:
    return "1 badge" if count == 1 else f"{count} badges"


def sightings(trainer: Trainer) -> dict[str, bool]:
    """Whether it was caught, by the slug of each species seen."""
    return dict(trainer.sightings.values_list("species__slug", "caught"))


def has_caught(trainer: Trainer, species: records.Species) -> bool:
    """In any of its forms."""
    return trainer.sightings.filter(species__number=species.number, caught=True).exists()


def own_pokedex(trainer: Trainer) -> list[DexLine]:
    """One line a number: forms share a line, under the first of them."""
    met, lines = sightings(trainer), dict[int, DexLine]()
    species = current_dex(trainer.world).species.values()
    for each in sorted(species, key=lambda each: (each.number, each.slug)):
        first, seen, caught = lines.get(each.number, (each, False, False))
        lines[each.number] = DexLine(
            first, seen or each.slug in met, caught or met.get(each.slug, False)
        )
    return list(lines.values())


def record_sightings(trainer: Trainer, slugs: Collection[str], *, caught: bool = False) -> None:
    species = Species.objects.filter(world=trainer.world, slug__in=slugs)
    Sighting.objects.bulk_create(
        [Sighting(trainer=trainer, species_id=pk) for pk in species.values_list("pk", flat=True)],
        ignore_conflicts=True,
    )
    if caught:
        trainer.sightings.filter(species__in=species).update(caught=True)
