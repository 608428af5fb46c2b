"""A battle between two trainers, whether from a challenge or the queue."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction

from battles.engine.contract import Outcome
from battles.live import notices
from battles.lobby import ratings
from battles.lobby.models import Challenge, Format, QueueEntry
from battles.lobby.teams import loaned_bag, team_for
from battles.models import Battle, Seat
from battles.purposes import Purpose, register
from battles.starting import Contender, start_battle
from pokedex.snapshots import current_snapshot, dex_at
from trainers.locking import lock_for_battle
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
    """Each player comes with their pick of team. Whatever else they were waiting for is off."""
    trainers = [trainer for trainer, _ in players]
    lock_for_battle(*trainers)
    snapshot, rules = current_snapshot(played.world), played.rules
    dex = dex_at(snapshot)
    contenders = [
        Contender(
            name=trainer.name,
            trainer=trainer,
            team=team_for(dex, rules, trainer, pick, rated=rated),
            bag=loaned_bag(dex, rules) if bag else {},
        )
        for trainer, pick in players
    ]
    QueueEntry.objects.filter(trainer__in=trainers).delete()
    sent = Challenge.objects.filter(challenger__in=trainers, state="open")
    for target in sent.exclude(target=None).values_list("target", flat=True):
        notices.announce(notices.trainer_group(target))
    sent.update(state="withdrawn")
    return start_battle(
        world=played.world,
        purpose=Match.key,
        terms=rules.terms(rated=rated, private=private),
        contenders=contenders,
        origin={"picks": [pick for _, pick in players], "bag": bag},
        snapshot=snapshot,
    )


@register
class Match(Purpose):
    key = "match"
    result_template = "lobby/match_result.html"

    def finish(self, battle: Battle, outcome: Outcome | None) -> None:
        super().finish(battle, outcome)
        if outcome and battle.terms.rated:
            ratings.rate(battle)

    def result_context(self, battle: Battle, seat: Seat) -> dict[str, Any]:
        return {
            "report": seat.report,
            "rematch": battle.seats[1 - seat.side].trainer_id is not None,
        }
