"""What a trainer might do next."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from battles.adventure.region.outlook import Opposition, Outlook
from battles.adventure.region.region_map import Boss, Place, RegionMap
from trainers.collection.deck import deck_summaries, needs_healing
from trainers.collection.raising import open_questions
from trainers.models import Trainer
from trainers.worlds import OWNERSHIP_RULES
from trainers.worlds.facts import Summary


class Goal(NamedTuple):
    boss: Boss | None
    """None once all are beaten, and in a world with none."""
    best_level: int
    place: Place | None
    """Where to train for the boss or, with no boss left, where most is still to be caught."""
    outlook: Outlook | None = None
    """The healed deck's against the boss. None unless they can be fought."""

    @property
    def ready(self) -> bool:
        return self.outlook is not None and self.outlook.verdict == "good"

    @property
    def worth_a_try(self) -> bool:
        return self.outlook is not None and self.outlook.verdict != "bad"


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
    return Goal(region.next_boss, level, place, _outlook(region, deck))


def _outlook(region: RegionMap, deck: Sequence[Summary]) -> Outlook | None:
    boss, ownership = region.next_boss, OWNERSHIP_RULES[region.dex.world]
    if boss is None or boss.obstacle:
        return None
    team = [ownership.battle_form(region.dex, each.pokemon, healed=True) for each in deck]
    return Opposition.of(region, boss.opponent).outlook(team)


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
