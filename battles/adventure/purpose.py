"""The adventure's hook into a finished battle."""

import msgspec

from battles.adventure.rewards import Settlement
from battles.engine.contract import Outcome
from battles.models import Battle
from battles.purposes import Purpose, register


@register
class Adventure(Purpose):
    """A battle's `origin` holds the slug of its `area` (empty if none) or of its `opponent`."""

    key = "adventure"

    def finish(self, battle: Battle, outcome: Outcome | None) -> None:
        seat = battle.seats[0]
        if outcome and seat.trainer:
            seat.report = msgspec.to_builtins(Settlement(battle, outcome, seat.trainer).settle())
