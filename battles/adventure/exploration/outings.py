"""An outing: a wild battle or, now and then, a discovery."""

from random import Random

from django.db import transaction

from battles.adventure import fights
from battles.adventure.fight_setup import FightSetup
from battles.adventure.models import Finding
from battles.adventure.region.region_map import RegionMap
from battles.adventure.region.roamers import recently_fought
from battles.models import Battle
from pokedex.dex.discoveries import Discovery
from pokedex.snapshots import current_dex
from trainers.locking import lock_for_own_battle
from trainers.models import Exploration, Trainer, WorldRules

FIRST_BATTLES = 4
"""A trainer's first outings are all battles."""


@transaction.atomic
def explore(trainer: Trainer, *, area: str = "", random: Random | None = None) -> Battle | Finding:
    """A finding waits until it is answered, and the outing after it is always a battle."""
    lock_for_own_battle(trainer)
    exploration, _ = Exploration.objects.get_or_create(
        trainer=trainer, defaults={"visited": lambda: visited_areas(RegionMap(trainer))}
    )
    outing: Battle | Finding | None = None
    if last := Finding.objects.filter(exploration=exploration).first():
        if last.outcome is None and last.discovery in current_dex(trainer.world).discoveries:
            return last
        last.delete()
    elif exploration.outings >= FIRST_BATTLES:
        outing = _roll(FightSetup(trainer, random), exploration, area)
    outing = outing or fights.fight_wild(trainer, area=area, random=random)
    if reached := outing.area if isinstance(outing, Finding) else outing.origin["area"]:
        exploration.visited = [*(slug for slug in exploration.visited if slug != reached), reached]
    exploration.outings += 1
    exploration.save()
    return outing


def visited_areas(region: RegionMap) -> list[str]:
    """Their slugs, the latest last.

    Of a trainer from before that was kept, it is told from their badges and pokédex: each area
    that they have left behind, and each that is the first home of a species that they have seen.
    """
    if exploration := Exploration.objects.filter(trainer=region.trainer).first():
        return list(exploration.visited)
    visited, earlier = [], set[str]()
    for place in region.places:
        seen = {
            each.species.slug for each in place.residents if each.seen and not each.species.starter
        }
        passed = place.area.badges_needed < len(region.badges)
        if not place.obstacle and (passed or seen - earlier):
            visited.append(place.area.slug)
        earlier |= seen
    return visited


def _roll(setup: FightSetup, exploration: Exploration, slug: str) -> Finding | None:
    area, random = setup.wild_area(slug), setup.random
    terrain, badges = area.terrain if area else "grass", len(setup.region.badges)
    recent = recently_fought(setup.trainer)
    fitting: list[Discovery] = [
        each
        for each in setup.dex.discoveries.values()
        if each.fits(terrain, badges)
        and not (each.once and each.slug in exploration.found)
        and not any(option.opponent in recent for option in each.options)
    ]
    chance = WorldRules.of(setup.trainer.world).discovery_chance
    if not fitting or not setup.can_fight or random.randrange(100) >= chance:
        return None
    # What the trainer has yet to see comes up more often.
    weights = [each.weight * (1 if each.slug in exploration.found else 3) for each in fitting]
    (discovery,) = random.choices(fitting, weights)
    return Finding.objects.create(
        exploration=exploration, discovery=discovery.slug, area=area.slug if area else ""
    )
