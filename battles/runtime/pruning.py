"""The job that clears away what nobody will ask for again, a little at a time."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, ForeignObjectRel, OuterRef, QuerySet
from django.utils import timezone

from battles.models import Battle
from battles.runtime import jobs
from pokedex.models import Revision, Snapshot
from trainers.models import HouseRules

JOB = "prune"
BATCH = 50
"""Small, because every battle waits while SQLite deletes."""
PAUSE_SECONDS, FIRST_SECONDS, REST_SECONDS = 1, 5 * 60, 60 * 60
SPARE_SNAPSHOT_LIFETIME = timedelta(days=7)

Finder = Callable[[], QuerySet[Any]]

_finders: list[Finder] = []
_removers: dict[Finder, Callable[[Any], None]] = {}


def prunes(find: Finder, remove: Callable[[Any], None] | None = None) -> Finder:
    """Registers a function that finds rows to delete. `remove` is for rows that need more."""
    _finders.append(find)
    if remove:
        _removers[find] = remove
    return find


def schedule() -> None:
    jobs.schedule(JOB, "", delay=FIRST_SECONDS)


@jobs.handles(JOB)
def prune(*_: object) -> float:
    more = False
    for find in _finders:
        # Searching is the slow part, and it needs no lock.
        if found := list(find().values_list("pk", flat=True)[:BATCH]):
            _delete(find, found)
            more |= len(found) == BATCH
    return PAUSE_SECONDS if more else REST_SECONDS


def _delete(find: Finder, found: list[Any]) -> None:
    if remove := _removers.get(find):
        for pk in found:
            with transaction.atomic():
                if row := find().filter(pk=pk).first():
                    remove(row)
    else:
        with transaction.atomic():
            find().filter(pk__in=found).delete()


@prunes
def old_wild_battles() -> QuerySet[Battle]:
    # Even at 0 days, a player has time to read the result.
    age = max(timedelta(days=HouseRules.current().wild_log_days), timedelta(hours=1))
    return Battle.objects.filter(finished__lt=timezone.now() - age, seat__computer="wild")


@prunes
def expired_sessions() -> QuerySet[Session]:
    return Session.objects.filter(expire_date__lt=timezone.now())


@prunes
def spare_snapshots() -> QuerySet[Snapshot]:
    """Those that nothing points at. An import waiting to be confirmed is one, hence the age."""
    if transaction.get_connection().in_atomic_block:
        # An edit that is undone makes an old snapshot current again, under this same lock.
        list(Revision.objects.select_for_update().order_by("pk"))
    spare = Snapshot.objects.filter(created__lt=timezone.now() - SPARE_SNAPSHOT_LIFETIME)
    for relation in Snapshot._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel):
            rows = relation.field.model._base_manager
            spare = spare.exclude(Exists(rows.filter(**{relation.field.name: OuterRef("pk")})))
    return spare.defer("content")
