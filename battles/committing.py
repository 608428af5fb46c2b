"""Writes what a referee has decided: the turn, its log, its jobs and its ending, together."""

from contextlib import nullcontext

from django.db import transaction

from battles import jobs, recent
from battles.engine.contract import Outcome
from battles.live import notices
from battles.models import Battle, Job, Seat
from battles.purposes import PURPOSES
from battles.referee import CLOCK_JOB, THINKING_JOB, Referee
from trainers.locking import lock_together
from trainers.models import Engagement


class OvertakenError(Exception):
    """The battle has changed since the referee's copy was read. Nothing was written."""


def commit(referee: Referee) -> None:
    battle, read = referee.battle, referee.battle.version
    changes = referee.changes()
    battle.version += 1
    one_statement = notices.server and not (referee.decisions or referee.jobs)
    with nullcontext() if one_statement else transaction.atomic(savepoint=False):
        # The first write claims the row, so whatever follows happens once.
        claimed = Battle.objects.filter(pk=battle.pk, version=read).update(
            **changes, version=read + 1
        )
        if claimed:
            _write_consequences(referee)
    if not claimed:
        raise OvertakenError


def _write_consequences(referee: Referee) -> None:
    battle = referee.battle
    for decision in referee.decisions:
        decision.save(force_insert=True)
    for kind, delay in referee.jobs.items():
        jobs.schedule(kind, battle.pk, delay=delay)
    if battle.finished:
        _settle(battle, referee.outcome)
    if notices.server:
        transaction.on_commit(lambda: recent.remember(battle))
    notices.announce(notices.battle_group(battle.pk), version=battle.version)


def _settle(battle: Battle, outcome: Outcome | None) -> None:
    battle.seats = list(battle.seat_set.all())
    lock_together(*(seat.trainer for seat in battle.seats if seat.trainer))
    Engagement.objects.filter(battle_id=battle.pk).delete()
    Job.objects.filter(kind__in=[CLOCK_JOB, THINKING_JOB], subject=battle.pk).delete()
    PURPOSES[battle.purpose].finish(battle, outcome)
    Seat.objects.bulk_update(battle.seats, ["report"])
    notices.announce_engagement(battle)
