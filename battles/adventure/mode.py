"""The adventure's hook into a finished battle."""

from typing import Any

import msgspec

from battles.adventure.advice.losses import why_lost
from battles.adventure.region.goals import standing_of
from battles.adventure.rewards.moments import moments_of
from battles.adventure.rewards.reports import opponent_of, parting_words, report_of
from battles.adventure.rewards.settlement import Settlement
from battles.engine.contract import Outcome
from battles.models import Battle, Seat
from battles.session.modes import BattleMode, register
from trainers.inventory import bag
from trainers.models import Trainer


@register
class Adventure(BattleMode):
    """A battle's `origin` holds the slug of its `area` (empty if none) or of its `opponent`."""

    key = "adventure"
    result_template = "adventure/result.html"

    def finish(self, battle: Battle, outcome: Outcome | None) -> None:
        seat = battle.seats[0]
        if outcome and seat.trainer:
            seat.report = msgspec.to_builtins(Settlement(battle, outcome, seat.trainer).settle())

    def result_context(self, battle: Battle, seat: Seat) -> dict[str, Any]:
        if seat.trainer is None:
            return {}
        # A socket keeps its seats for a long time, and the card's forms need today's revision.
        trainer = Trainer.objects.get(pk=seat.trainer.pk)
        report, standing = report_of(seat), standing_of(trainer)
        bosses = {boss.opponent.slug: boss for boss in standing["region"].bosses}
        return {
            **standing,
            "trainer": trainer,
            "report": report,
            "headlines": report.headlines(battle.world),
            "lacks_balls": battle.settings.wild and bag.lacks(trainer, "Balls"),
            "origin": battle.origin,
            "opponent": opponent_of(battle),
            "parting_words": parting_words(battle),
            "moments": moments_of(battle, report, trainer),
            "reasons": why_lost(battle),
            "boss": bosses.get(battle.origin.get("opponent")),
            "here": battle.get_absolute_url(),
        }
