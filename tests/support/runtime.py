"""The tests' runtime."""

from django.test import TestCase

from battles.runtime import jobs
from battles.runtime.context import Runtime
from battles.session import play
from battles.tournaments.services import rounds

RUNTIME = Runtime()


def committing():
    """Inside a test's own transaction, nothing that waits for a commit would ever run."""
    return TestCase.captureOnCommitCallbacks(execute=True)


def choose(battle_id, *, runtime=RUNTIME, **answer):
    with committing():
        play.choose(runtime, battle_id, **answer)


def run_due(runtime=RUNTIME, **options):
    with committing():
        jobs.run_due(runtime, **options)


def run_event_jobs(tournament):
    with committing():
        rounds.run_jobs(RUNTIME, tournament)
