"""Every change to an event holds its row.

Locks are taken in one order: a battle, its trainers, the event. So a change never touches a
running battle. It records what should be true, and `games.align_battles` makes it so afterwards.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from battles.runtime import jobs, notices
from battles.tournaments.models import Tournament
from common.errors import RefusedError

ADVANCE_JOB = "tournament"


class TournamentChangedError(RefusedError):
    """The event changed while something was being worked out from it."""


def group_of(code: str) -> str:
    return f"tournament.{code}"


@contextmanager
def changing(code: str, *, since: int | None = None, wake: bool = True) -> Iterator[Tournament]:
    """The event, locked and up to date. On leaving it is saved, and its pages and job are told.

    `since` is the revision from which the change was prepared, outside any transaction.
    """
    with transaction.atomic():
        tournament = Tournament.objects.select_for_update().filter(pk=code).first()
        if tournament is None:
            raise RefusedError("That tournament no longer exists.")
        if since not in (None, tournament.revision):
            raise TournamentChangedError("The tournament has just changed. Try again.")
        yield tournament
        tournament.revision += 1
        tournament.save()
        notices.announce(group_of(code))
        if wake and tournament.state != Tournament.State.OPEN:
            jobs.schedule(ADVANCE_JOB, code)


def log(tournament: Tournament, text: str) -> None:
    tournament.log.create(text=text)


def refuse_if_over(tournament: Tournament) -> None:
    if tournament.over:
        raise RefusedError("This tournament is over.")
