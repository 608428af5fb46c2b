"""Game time: seconds that pass only while a server is running.

Every deadline is kept in it, so downtime is never charged and no row has to be shifted.
"""

import time

from django.db import transaction

from battles.models import Heartbeat

LONGEST_GAP = 3.0
"""A longer silence between two beats was downtime."""

own_beat: tuple[float, float] | None = None
"""A server's own last beat, from which it tells the time without a query."""


def now() -> float:
    if own_beat:
        return _carried_on(*own_beat, time.time())
    last = Heartbeat.objects.values_list("game_time", "wall_time").filter(pk=1)
    return next((_carried_on(*row, time.time()) for row in last), 0.0)


def beat(*, starting: bool = False) -> tuple[float, float]:
    """The gap before a server's first beat is downtime, however short."""
    with transaction.atomic():
        last, _ = Heartbeat.objects.select_for_update().get_or_create(
            pk=1, defaults={"game_time": 0, "wall_time": 0}
        )
        wall_time = time.time()
        if not starting:
            last.game_time = _carried_on(last.game_time, last.wall_time, wall_time)
        last.wall_time = wall_time
        last.save(force_update=True)
    return last.game_time, last.wall_time


def _carried_on(game_time: float, last_beat: float, wall_time: float) -> float:
    gap = wall_time - last_beat
    return game_time + gap if 0 <= gap <= LONGEST_GAP else game_time
