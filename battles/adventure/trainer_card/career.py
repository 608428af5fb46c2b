"""What a trainer has done so far, in numbers. Nothing here tells of their present team."""

from dataclasses import dataclass

from django.db.models import Count, F, Max, Q

from battles.adventure.region.region_map import RegionMap
from battles.ai.players import EFFORTS
from battles.runs.records import Record, record_of
from trainers.progress import own_pokedex, sightings
from trainers.worlds import OWNERSHIP_RULES


@dataclass(frozen=True, kw_only=True)
class Career:
    wins: int
    wins_over_people: int
    tournament_wins: int
    wins_over_hard: int
    """In practice, against the hardest computer player."""
    best_rating: int
    badges: int
    triumphs: int
    catches: int
    seen: int
    caught: int
    types_caught: int
    evolutions: int
    """The evolved species that are in the pokédex beside what they evolve from."""
    best_level: int
    shinies: int
    runs: Record


def career_of(region: RegionMap) -> Career:
    trainer, dex = region.trainer, region.dex
    ownership = OWNERSHIP_RULES[trainer.world]
    won = trainer.seats.filter(battle__winner=F("side")).exclude(battle__mode="run")
    foes = Q(battle__seat__side=1 - F("side"))
    practice = Q(battle__mode="practice", battle__seat__computer__in=EFFORTS)
    wins = won.aggregate(
        wins=Count("pk", filter=foes),
        wins_over_people=Count("pk", filter=foes & Q(battle__seat__computer="")),
        tournament_wins=Count("pk", filter=foes & Q(battle__mode="tournament")),
        wins_over_hard=Count("pk", filter=foes & practice),
        catches=Count("pk", filter=foes & Q(battle__ending="captured")),
    )
    owned = trainer.pokemon.aggregate(count=Count("pk"), best_level=Max("level", default=0))
    # A save carries the Pokémon to another server, but not the battles in which they were caught.
    wins["catches"] = max(wins["catches"], owned["count"] - ownership.starter_count)
    lines = own_pokedex(trainer)
    caught = {slug for slug, kept in sightings(trainer).items() if kept and slug in dex.species}
    species = [dex.species[slug] for slug in caught]
    return Career(
        **wins,
        best_rating=trainer.ratings.aggregate(best=Max("changes__after", default=0))["best"],
        badges=len(region.badges),
        triumphs=trainer.triumphs.count(),
        seen=sum(line.seen for line in lines),
        caught=sum(line.caught for line in lines),
        types_caught=len({kind for each in species for kind in each.types}),
        evolutions=len({step.into for each in species for step in each.evolutions} & caught),
        best_level=owned["best_level"],
        shinies=trainer.pokemon.filter(gen3__shiny=True).count(),
        runs=record_of(trainer),
    )
