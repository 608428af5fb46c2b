"""What a trainer might do next."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from battles.adventure.region.region_map import Boss, Place, RegionMap
from trainers.collection.deck import deck_summaries, needs_healing
from trainers.collection.raising import open_questions
from trainers.models import Trainer
from trainers.worlds.facts import Summary


class Goal(NamedTuple):
    boss: Boss | None
    """None once all are beaten, and in a world with none."""
    best_level: int
    place: Place | None
    """Where to train for the boss or, with no boss left, where most is still to be caught."""

    @property
    def ready(self) -> bool:
        boss = self.boss
        return bool(boss and not boss.obstacle and self.best_level >= boss.recommended_level)


def next_goal(region: RegionMap, deck: Sequence[Summary]) -> Goal:
    level = max((summary.pokemon.level for summary in deck), default=1)
    place = region.place_for(level)
    if region.next_boss is None:
        unfinished = (
            each
            for each in region.places
            if not each.obstacle and each.caught < len(each.residents)
        )
        place = max(unfinished, key=lambda each: len(each.residents) - each.caught, default=place)
    return Goal(region.next_boss, level, place)


def standing_of(trainer: Trainer) -> dict[str, Any]:
    """What the home page, the map and the result card all show."""
    region, deck = RegionMap(trainer), deck_summaries(trainer)
    return {
        "region": region,
        "goal": next_goal(region, deck),
        "deck": deck,
        "needs_healing": needs_healing(deck),
        "can_fight": any(summary.hp for summary in deck),
        "questions": open_questions(trainer),
    }
