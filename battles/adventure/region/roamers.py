"""Which roaming trainer comes next."""

from collections.abc import Sequence
from random import Random

from battles.adventure.models import RecentRoamers
from pokedex.dex.records import Opponent
from trainers.models import Trainer

REMEMBERED = 16
"""Nobody comes again within this many fights, so long as the world has others."""
ABOUT = 6
"""About this many of the rest are on the road: those who appeared last."""


def next_roamer(trainer: Trainer, roamers: Sequence[Opponent], random: Random) -> Opponent:
    """One of `RegionMap.roamers`."""
    recent = recently_fought(trainer)
    fresh = [each for each in roamers if each.slug not in recent]
    if not fresh:
        return max(roamers, key=lambda each: recent.index(each.slug))
    oldest = fresh[:ABOUT][-1].badges_needed
    return random.choice([each for each in fresh if each.badges_needed >= oldest])


def remember(trainer: Trainer, fought: Opponent) -> None:
    recent = [fought.slug, *recently_fought(trainer)][:REMEMBERED]
    RecentRoamers.objects.update_or_create(trainer=trainer, defaults={"opponents": recent})


def recently_fought(trainer: Trainer) -> list[str]:
    row = RecentRoamers.objects.filter(trainer=trainer).first()
    return row.opponents if row else []
