"""A battle between two trainers, whether from a challenge or the queue."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import Q

from battles.engine.contract import Outcome
from battles.lobby.matchmaking import ratings
from battles.lobby.models import Challenge, Format, QueueEntry
from battles.lobby.teams.picks import loaned_bag, team_for
from battles.models import Battle, Seat
from battles.session.modes import BattleMode, register
from battles.session.start import Participant, start_battle
from pokedex.snapshots import current_snapshot, dex_at
from trainers.models import Trainer


@transaction.atomic
def start_match(
    played: Format,
    players: Sequence[tuple[Trainer, str]],
    *,
    rated: bool,
    private: bool = False,
    bag: bool = False,
) -> Battle:
    """Each player comes locked, with their pick of team. Challenges to other friends stay open."""
    trainers = [trainer for trainer, _ in players]
    snapshot, rules = current_snapshot(played.world), played.rules
    dex = dex_at(snapshot)
    participants = [
        Participant(
            name=trainer.name,
            trainer=trainer,
            team=team_for(dex, rules, trainer, pick, rated=rated),
            bag=loaned_bag(dex, rules) if bag else {},
        )
        for trainer, pick in players
    ]
    QueueEntry.objects.filter(trainer__in=trainers).delete()
    sent = Challenge.objects.filter(challenger__in=trainers, state="open")
    sent.filter(Q(listed=True) | Q(target__in=trainers)).update(state="withdrawn")
    return start_battle(
        world=played.world,
        mode=Match.key,
        settings=rules.settings(rated=rated, private=private),
        participants=participants,
        origin={"picks": [pick for _, pick in players], "bag": bag},
        snapshot=snapshot,
    )


@register
class Match(BattleMode):
    key = "match"
    result_template = "lobby/match_result.html"

    def finish(self, battle: Battle, outcome: Outcome | None) -> None:
        super().finish(battle, outcome)
        if outcome and battle.settings.rated:
            ratings.rate(battle)

    def result_context(self, battle: Battle, seat: Seat) -> dict[str, Any]:
        return {
            "report": seat.report,
            "rematch": battle.seats[1 - seat.side].trainer_id is not None,
        }
