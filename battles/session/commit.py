"""Writes what a referee has decided: the turn, its log, its jobs and its ending, together."""

from django.db import transaction

from battles.engine.contract import Outcome
from battles.live.battle import COLUMNS, LiveBattle
from battles.live.cache import BattleCache
from battles.models import Battle, Job, Seat
from battles.runtime import jobs, notices
from battles.session.modes import MODES
from battles.session.referee import CLOCK_JOB, COMPUTER_JOB, Referee
from trainers.locking import lock_together
from trainers.models import Engagement


class VersionConflictError(Exception):
    """The battle has changed since the referee's version was read. Nothing was written."""


def commit(referee: Referee, cache: BattleCache | None = None) -> None:
    read, battle = referee.read, referee.next_version()
    with transaction.atomic(savepoint=False):
        # The first write claims the row, so whatever follows happens once.
        claimed = Battle.objects.filter(pk=read.id, version=read.version).update(
            **_changed_columns(read, battle), version=battle.version
        )
        if claimed:
            for decision in referee.decisions:
                decision.save(force_insert=True)
            for kind, delay in referee.jobs.items():
                jobs.schedule(kind, battle.id, delay=delay)
            if battle.finished:
                _settle(battle.id, referee.outcome)
            if cache:
                transaction.on_commit(lambda: cache.put(battle))
            notices.announce(notices.battle_group(battle.id), version=battle.version)
    if not claimed:
        raise VersionConflictError


def _changed_columns(read: LiveBattle, battle: LiveBattle) -> dict[str, object]:
    columns = {name: getattr(battle, name) for name in COLUMNS}
    changed = {name: value for name, value in columns.items() if value != getattr(read, name)}
    if battle.position is not read.position:
        changed["state"] = battle.position.saved
    return changed


def _settle(battle_id: str, outcome: Outcome | None) -> None:
    battle = Battle.objects.defer("state").get(pk=battle_id)
    lock_together(*(seat.trainer for seat in battle.seats if seat.trainer))
    Engagement.objects.filter(battle_id=battle_id).delete()
    Job.objects.filter(kind__in=[CLOCK_JOB, COMPUTER_JOB], subject=battle_id).delete()
    MODES[battle.mode].finish(battle, outcome)
    Seat.objects.bulk_update(battle.seats, ["report"])
    notices.announce_engagement(battle.world, battle.seats)
