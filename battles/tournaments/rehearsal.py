"""A whole event among computer players, through the real services, that leaves nothing behind."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import transaction

from battles.lobby.models import Format
from battles.models import Battle, Job, Notice
from battles.runtime import jobs, notices
from battles.runtime.context import Runtime
from battles.tournaments.models import Game, Tournament
from battles.tournaments.selectors.board import Board
from battles.tournaments.services import desk, entering, hosting, rounds
from battles.tournaments.services.locking import group_of
from common.errors import RefusedError

DISCARD_JOB = "discard rehearsal"
DISCARD_SECONDS = 6 * 60 * 60
"""When a server clears up after a rehearsal that was killed."""


def rehearse(
    played: Format, *, kind: str, players: int, level: str, best_of: int, seed: str
) -> dict[str, Any]:
    if players < 2:
        raise RefusedError("A tournament needs at least two players.")
    runtime = Runtime()
    with _temporary(runtime, played, kind=kind, best_of=best_of, seed=seed) as tournament:
        entering.add_computers(tournament, level=level, count=players)
        hosting.start(tournament)
        rounds.run_jobs(runtime, tournament)
        while not tournament.over:
            # A server on the same database has taken some of the work, unless the work failed.
            if Job.objects.filter(subject__in=_subjects(tournament.pk), failures__gt=0).exists():
                raise RefusedError("The rehearsal broke down: the log says why.")
            time.sleep(0.1)
            rounds.run_jobs(runtime, tournament)
        return report_of(Board(tournament))


def report_of(board: Board) -> dict[str, Any]:
    return {
        "rounds": [
            [
                {
                    "players": [side.player.name for side in table.sides if side.player],
                    "winner": table.match.winner.name if table.match.winner else None,
                }
                for table in one.tables
                if table.match
            ]
            for one in board.rounds
        ],
        "standings": [
            {"player": row.player.name, "points": row.points if row.points % 1 else int(row.points)}
            for row in board.standings
        ],
    }


@jobs.handles(DISCARD_JOB)
def discard(_: Runtime, code: str) -> None:
    with suppress(RefusedError):
        desk.cancel(Tournament(pk=code), by="The rehearsal")
    with transaction.atomic():
        subjects = _subjects(code)
        Tournament.objects.filter(pk=code).delete()
        Battle.objects.filter(pk__in=subjects).delete()
        Job.objects.filter(subject__in=subjects).delete()
        groups = [group_of(code), *map(notices.battle_group, subjects)]
        Notice.objects.filter(group__in=groups).delete()


@contextmanager
def _temporary(runtime: Runtime, played: Format, **settings: Any) -> Iterator[Tournament]:
    with transaction.atomic():
        tournament = hosting.create(
            None, played, name="Rehearsal", venue=Tournament.Venue.REHEARSAL, **settings
        )
        jobs.schedule(DISCARD_JOB, tournament.pk, delay=DISCARD_SECONDS)
    try:
        yield tournament
    finally:
        discard(runtime, tournament.pk)


def _subjects(code: str) -> list[str]:
    battles = Game.objects.filter(match__tournament=code).values_list("battle_id", flat=True)
    return [code, *filter(None, battles)]
