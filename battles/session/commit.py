"""Writes what a referee has decided: the turn, its log, its jobs and its ending, together."""

from functools import cache

import msgspec
from django.db import connection, transaction

from battles.engine.contract import Outcome
from battles.models import Battle, Decision, Job
from battles.runtime import jobs, notices
from battles.session.modes import MODES
from battles.session.referee import CLOCK_JOB, COMPUTER_JOB, Change
from trainers.locking import lock_together
from trainers.models import Engagement, Trainer

# Every turn runs these, and the ORM would take seven times as long to build them as they take.
_ADD_DECISION = f"""
    INSERT INTO {Decision._meta.db_table} (battle_id, number, turn, choices, events, view)
    VALUES (%s, %s, %s, %s, %s, %s)
"""
_UPDATE_BATTLE = f"""
    UPDATE {Battle._meta.db_table}
    SET version = %s, turn = %s, decision = %s, deciding = %s, choices = %s, clock = %s,
        faulted = %s, state = COALESCE(%s, state)
    WHERE version = %s AND id = (SELECT id FROM {Battle._meta.db_table} WHERE id = %s {{}})
"""


def commit(change: Change) -> bool:
    """False, with nothing written, if another has changed or locked the battle since it was read.

    Inside a transaction it is part of that, and nobody hears of it until that has committed.
    """
    battle = change.battle
    state = _json(battle.packed_state()) if battle.position is not change.read.position else None
    counts = battle.version, battle.turn, battle.decision
    columns = *counts, *map(_json, (battle.deciding, battle.choices, battle.clock)), battle.faulted
    with transaction.atomic(savepoint=False), connection.cursor() as cursor:
        # The first write claims the row, so whatever follows happens once.
        cursor.execute(_update_battle(), [*columns, state, change.read.version, battle.id])
        if not cursor.rowcount:
            return False
        for number, turn, *record in change.decisions:
            cursor.execute(_ADD_DECISION, [battle.id, number, turn, *map(_json, record)])
        for kind, delay in change.jobs.items():
            jobs.schedule(kind, battle.id, delay=delay)
        if battle.finished:
            ending = {name: getattr(battle, name) for name in ("winner", "ending", "finished")}
            Battle.objects.filter(pk=battle.id).update(**ending)
            _settle(battle.id, change.outcome)
        notices.announce_version(battle)
    return True


@cache
def _update_battle() -> str:
    skips = connection.features.has_select_for_update_skip_locked
    return _UPDATE_BATTLE.format(connection.ops.for_update_sql(skip_locked=True) if skips else "")


def _json(value: object) -> str | None:
    return None if value is None else msgspec.json.encode(value).decode()


def _settle(battle_id: str, outcome: Outcome | None) -> None:
    battle = Battle.with_seats(battle_id)
    assert battle
    for seat in battle.seats:
        if seat.trainer_id:
            seat.trainer = Trainer(pk=seat.trainer_id)
    # Locking also reads them.
    lock_together(*(seat.trainer for seat in battle.seats if seat.trainer))
    Engagement.objects.filter(battle_id=battle_id).delete()
    Job.objects.filter(kind__in=[CLOCK_JOB, COMPUTER_JOB], subject=battle_id).delete()
    MODES[battle.mode].finish(battle, outcome)
    for seat in battle.seats:
        if seat.report:
            seat.save(update_fields=["report"])
    notices.announce_engagement(battle.world, battle.seats)
