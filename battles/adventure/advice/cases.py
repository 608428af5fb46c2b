"""Whom a trainer wants advice against."""

from battles.adventure.advice.tips import Coach
from battles.adventure.region.outlook import Opposition
from battles.adventure.region.region_map import RegionMap
from battles.models import Battle
from trainers.worlds import OWNERSHIP_RULES


def coach_for_next_boss(region: RegionMap) -> Coach | None:
    boss = region.next_boss
    return Coach(region, Opposition.of(region, boss.opponent)) if boss else None


def coach_after(region: RegionMap, battle: Battle) -> Coach | None:
    """Against that battle's foes, unless the host has since removed something of theirs."""
    foe, content_of = battle.seats[1], OWNERSHIP_RULES[battle.world].content_of
    named = (each for form in foe.entrant.team for each in content_of(dict(form)))
    if any(slug not in getattr(region.dex, section) for section, slug in named):
        return None
    foes = Opposition(region.dex, foe.entrant.team, foe.computer, battle.settings.wild)
    return Coach(region, foes)
