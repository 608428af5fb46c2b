"""What lies before a trainer: wild areas, the opponents to beat, and the next goal."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet

from battles.adventure.region.rivals import Rival, waiting_rival, with_counter
from battles.adventure.worlds import ADVENTURE_RULES
from pokedex.dex import AnyDex
from pokedex.dex.records import Area, Opponent, Species
from pokedex.snapshots import current_dex
from trainers.models import Trainer, Triumph
from trainers.progress import badges_in_words, sightings
from trainers.worlds import OWNERSHIP_RULES


class WildSpecies(NamedTuple):
    species: Species
    percent: int
    seen: bool
    caught: bool


@dataclass(frozen=True)
class Place:
    area: Area
    residents: list[WildSpecies]
    """The most common first."""
    obstacle: str
    """Why it is closed, if so."""

    @property
    def min_level(self) -> int:
        return min(each.min_level for each in self.area.encounters)

    @property
    def max_level(self) -> int:
        return max(each.max_level for each in self.area.encounters)

    @property
    def caught(self) -> int:
        return sum(each.caught for each in self.residents)


@dataclass(frozen=True)
class Boss:
    """A leader, one of the Elite Four or the Champion."""

    opponent: Opponent
    team: list[tuple[Species, int]]
    """Each with its level."""
    specialty: str | None
    """The type that marks the team out. None if it is mixed."""
    weak_to: list[str]
    """The types whose moves are super effective against the whole team."""
    reward: str
    """The name of the item that the first win brings."""
    beaten: bool
    obstacle: str
    """Why they cannot be fought yet, if so."""

    @property
    def recommended_level(self) -> int:
        return max(level for _, level in self.team)

    @property
    def title(self) -> str:
        return "Elite Four" if self.opponent.rank == "elite" else self.opponent.rank.capitalize()


def _specialty(team: list[tuple[Species, int]], in_pokedex: Counter[str]) -> str | None:
    """Of the types that most of the team have, the most telling: Ghost rather than Poison."""
    in_team = Counter(slug for species, _ in team for slug in species.types)
    shared = (slug for slug, count in in_team.items() if 2 * count > len(team))
    return max(shared, key=lambda slug: in_team[slug] / in_pokedex[slug], default=None)


def _weaknesses(dex: AnyDex, team: list[tuple[Species, int]]) -> list[str]:
    return [
        slug
        for slug in dex.types
        if all(dex.effectiveness(slug, species.types) > 1 for species, _ in team)
    ]


def story_of(dex: AnyDex) -> list[Opponent]:
    """The bosses, in the order that they are fought."""
    fixed = (each for each in dex.opponents.values() if each.is_boss)
    return sorted(fixed, key=lambda each: (each.order, each.slug))


class RegionMap:
    """One trainer's adventure as it stands. Make a new one after any change."""

    def __init__(self, trainer: Trainer, dex: AnyDex | None = None) -> None:
        self.trainer = trainer
        self.dex = dex or current_dex(trainer.world)
        self._victories = dict(trainer.victories.values_list("opponent", "badge"))
        self.badges = [badge for badge in self._victories.values() if badge]

    @property
    def has_wild(self) -> bool:
        """With no `places`, the wild is one place that needs no naming."""
        return ADVENTURE_RULES[self.trainer.world].has_wild

    @property
    def roamers(self) -> list[Opponent]:
        """The roaming trainers who can be met, those who appeared last first."""
        everyone = (each for each in self.dex.opponents.values() if each.rank == "roaming")
        about = (each for each in everyone if each.badges_needed <= len(self.badges))
        return sorted(about, key=lambda each: (-each.badges_needed, each.slug))

    @cached_property
    def rival(self) -> Rival | None:
        opponent = waiting_rival(self.dex, len(self.badges), self._victories)
        return Rival(opponent, self.trainer, self.dex) if opponent else None

    @cached_property
    def places(self) -> list[Place]:
        met = sightings(self.trainer)
        areas = sorted(self.dex.areas.values(), key=lambda area: (area.order, area.slug))
        return [
            Place(area, self._residents(area, met), self._lacking(area.badges_needed))
            for area in areas
        ]

    @cached_property
    def bosses(self) -> list[Boss]:
        bosses: list[Boss] = []
        types = Counter(slug for species in self.dex.species.values() for slug in species.types)
        for opponent in story_of(self.dex):
            members = with_counter(self.dex, opponent, self.trainer).team
            team = [(self.dex.species[each.species], each.level) for each in members]
            beaten = opponent.slug in self._victories
            earlier = next((each.opponent for each in bosses if not each.beaten), None)
            obstacle = (
                f"Beat {earlier.name} first." if earlier else self._lacking(opponent.badges_needed)
            )
            bosses.append(
                Boss(
                    opponent,
                    team=team,
                    specialty=_specialty(team, types),
                    weak_to=_weaknesses(self.dex, team),
                    reward=self._gift_name(opponent.reward) if opponent.reward else "",
                    beaten=beaten,
                    obstacle="" if beaten else obstacle,
                )
            )
        return bosses

    @property
    def next_boss(self) -> Boss | None:
        """None once all are beaten."""
        return next((boss for boss in self.bosses if not boss.beaten), None)

    @property
    def last_boss(self) -> Boss | None:
        return self.bosses[-1] if self.bosses else None

    def place_for(self, level: int) -> Place | None:
        """Where a Pokémon of this level does best: the hardest area that it is up to."""
        places = [place for place in self.places if not place.obstacle]
        safe = [place for place in places if place.max_level <= level]
        if safe:
            return max(safe, key=lambda place: (place.max_level, place.area.order))
        return min(places, key=lambda place: place.max_level, default=None)

    def _gift_name(self, slug: str) -> str:
        return OWNERSHIP_RULES[self.trainer.world].gift_name(self.dex, self.dex.items[slug])

    def _lacking(self, needed: int) -> str:
        return f"Opens with {badges_in_words(needed)}." if len(self.badges) < needed else ""

    def _residents(self, area: Area, met: dict[str, bool]) -> list[WildSpecies]:
        weights: dict[str, int] = {}
        for each in area.encounters:
            weights[each.species] = weights.get(each.species, 0) + each.weight
        total = sum(weights.values())
        return [
            WildSpecies(
                species=self.dex.species[slug],
                percent=max(1, round(100 * weight / total)),
                seen=slug in met,
                caught=met.get(slug, False),
            )
            for slug, weight in sorted(weights.items(), key=lambda pair: -pair[1])
        ]


def hall_of_fame(world: str) -> QuerySet[Triumph]:
    """Every trainer's, the latest first."""
    return Triumph.objects.filter(trainer__world=world).select_related("trainer")
