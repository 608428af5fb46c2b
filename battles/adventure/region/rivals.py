"""The rival, who waits beside the road and never blocks it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from pokedex.dex import AnyDex
from pokedex.dex.families import earlier_forms, form_at
from pokedex.dex.records import Opponent, Species
from trainers.models import Trainer


@dataclass(frozen=True)
class Rival:
    """One meeting with the rival."""

    opponent: Opponent
    trainer: Trainer
    dex: AnyDex

    @cached_property
    def team(self) -> list[tuple[Species, int]]:
        """Each with its level."""
        members = with_counter(self.dex, self.opponent, self.trainer).team
        return [(self.dex.species[each.species], each.level) for each in members]


def waiting_rival(dex: AnyDex, badges: int, beaten: Collection[str]) -> Opponent | None:
    """Only the latest meeting is open: one that the trainer walked past is not owed."""
    reached = [
        each
        for each in dex.opponents.values()
        if each.rank == "rival" and each.badges_needed <= badges
    ]
    latest = max((each.badges_needed for each in reached), default=0)
    waiting = (each for each in reached if each.badges_needed == latest and each.slug not in beaten)
    return min(waiting, key=lambda each: (each.order, each.slug), default=None)


def with_counter(dex: AnyDex, opponent: Opponent, trainer: Trainer) -> Opponent:
    """With the starter that beats the trainer's in each place that is marked for it."""
    if not any(each.counters_starter for each in opponent.team):
        return opponent
    counter = counter_of(dex, starter_of(dex, trainer)).slug
    team = (
        replace(each, species=form_at(dex, counter, each.level), moves=())
        if each.counters_starter
        else each
        for each in opponent.team
    )
    return replace(opponent, team=tuple(team))


def counter_of(dex: AnyDex, starter: Species) -> Species:
    """The other starter that hits it hardest; of equals, the nearest in the pokédex."""

    def threat(other: Species) -> tuple[float, int]:
        hardest = max((dex.effectiveness(each, starter.types) for each in other.types), default=1)
        return hardest, -abs(other.number - starter.number)

    return max((each for each in _starters(dex) if each != starter), key=threat, default=starter)


def starter_of(dex: AnyDex, trainer: Trainer) -> Species:
    """If it was not recorded, the oldest Pokémon tells, or else the first starter caught."""
    if trainer.starter in dex.species:
        starter: Species = dex.species[trainer.starter]
        return starter
    oldest = trainer.pokemon.order_by("obtained", "pk").values_list("species__slug", flat=True)[:1]
    caught = trainer.sightings.filter(caught=True, species__starter=True).order_by("pk")
    clues = [
        *(form for slug in oldest for form in (slug, *earlier_forms(dex, slug))),
        *caught.values_list("species__slug", flat=True),
    ]
    starters = {each.slug: each for each in _starters(dex)}
    return next((starters[slug] for slug in clues if slug in starters), _starters(dex)[0])


def _starters(dex: AnyDex) -> list[Species]:
    starters = (each for each in dex.species.values() if each.starter)
    return sorted(starters, key=lambda each: each.number)
