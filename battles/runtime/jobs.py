"""Work that must happen later, or elsewhere, and must survive a crash.

A job runs at least once, so a handler locks its subject and checks that the work is still wanted.
"""

import logging
import secrets
import time
from collections.abc import Callable, Collection

from django.db import transaction
from django.dispatch import Signal

from battles.models import Job
from battles.runtime import gametime
from battles.runtime.context import Runtime

LEASE_SECONDS = 6.0
LONGEST_RETRY_SECONDS = 300

Handler = Callable[[Runtime, str], float | None]
"""Takes the subject, and returns the seconds until it should run again, or None when done."""

due = Signal()
"""Sent once a job that is due at once has committed, so that a scheduler need not poll for it."""

logger = logging.getLogger(__name__)
_handlers: dict[str, Handler] = {}


def handles(kind: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _handlers[kind] = handler
        return handler

    return register


def schedule(kind: str, subject: str, *, delay: float = 0) -> None:
    """Replaces any job of this kind and subject. One that is running now will run again."""
    job = Job(kind=kind, subject=subject, due=gametime.now() + delay if delay else 0)
    Job.objects.bulk_create(
        [job],
        update_conflicts=True,
        unique_fields=["kind", "subject"],
        update_fields=["due", "claim", "lease_until", "failures"],
    )
    if not delay:
        transaction.on_commit(lambda: due.send(None))


def claim_due(limit: int, *, subjects: Collection[str] | None = None) -> list[Job]:
    free = Job.objects.filter(due__lte=gametime.now(), lease_until__lt=time.time())
    if subjects is not None:
        free = free.filter(subject__in=subjects)
    claimed = []
    for job in free.order_by("due", "pk")[:limit]:
        job.claim = secrets.token_hex(16)
        if free.filter(pk=job.pk).update(claim=job.claim, lease_until=time.time() + LEASE_SECONDS):
            claimed.append(job)
    return claimed


def renew(claims: Collection[str]) -> None:
    if claims:
        Job.objects.filter(claim__in=claims).update(lease_until=time.time() + LEASE_SECONDS)


def run(runtime: Runtime, job: Job) -> None:
    try:
        again, failures = _handlers[job.kind](runtime, job.subject), 0
    except Exception:
        logger.exception("The job “%s” failed, and will be tried again.", job)
        again, failures = min(2**job.failures, LONGEST_RETRY_SECONDS), job.failures + 1
    still_ours = Job.objects.filter(pk=job.pk, claim=job.claim)
    if again is None:
        still_ours.delete()
    else:
        still_ours.update(due=gametime.now() + again, claim="", lease_until=0, failures=failures)


def run_due(runtime: Runtime, *, subjects: Collection[str] | None = None) -> None:
    """Runs jobs in this thread until none is due, for a process without a scheduler."""
    while claimed := claim_due(1, subjects=subjects):
        run(runtime, claimed[0])
