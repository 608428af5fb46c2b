"""The experience that a win outside the adventure brings, in a world where it brings any."""

from random import Random

import msgspec

from battles.engine.contract import Outcome
from battles.models import Battle
from trainers.collection.experience import Share, fighters_of, pay_shares
from trainers.locking import mark_changed
from trainers.worlds import OWNERSHIP_RULES


def pay_winner(battle: Battle, outcome: Outcome) -> None:
    if (side := outcome.result.winner) is None:
        return
    seat, foes = battle.seats[side], battle.seats[1 - side].entrant.team
    team, experience_for = seat.entrant.team, OWNERSHIP_RULES[battle.world].match_experience
    beaten = [foes[each.slot].get("level", 1) for each in outcome.sides[side].knockouts]
    shares = {
        slot: Share(experience)
        for slot, form in enumerate(team)
        if (experience := experience_for(form.get("level", 1), beaten))
    }
    if seat.trainer and shares:
        fighters, random = fighters_of(seat.trainer, team), Random(f"{battle.seed}/rewards")
        gains = pay_shares(seat.trainer, fighters, shares, random)
        seat.report["gains"] = msgspec.to_builtins(gains)
        mark_changed(seat.trainer)
