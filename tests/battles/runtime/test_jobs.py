import time

import pytest

from battles.models import Job
from battles.runtime import jobs
from tests.support.players import at_once
from tests.support.runtime import RUNTIME, run_due


@pytest.fixture
def handle(monkeypatch):
    return lambda work: monkeypatch.setitem(jobs._handlers, "test", lambda _, one: work(one))


def test_a_job_runs_once_when_it_is_due(db, game_time, handle):
    done = []
    handle(done.append)
    jobs.schedule("test", "a", delay=5)
    run_due()
    assert done == []
    game_time.advance(5)
    run_due()
    run_due()
    assert done == ["a"]


def test_a_dead_processes_claim_lapses(db, monkeypatch):
    jobs.schedule("test", "a")
    assert len(jobs.claim_due(5)) == 1
    assert jobs.claim_due(5) == []
    later = time.time() + jobs.LEASE_SECONDS + 1
    monkeypatch.setattr(jobs.time, "time", lambda: later)
    assert len(jobs.claim_due(5)) == 1


def test_a_job_scheduled_while_it_runs_is_not_lost(db, handle):
    handle(lambda subject: jobs.schedule("test", subject))
    jobs.schedule("test", "a")
    jobs.run(RUNTIME, *jobs.claim_due(1))
    assert len(jobs.claim_due(1)) == 1


def test_a_failing_job_is_logged_and_tried_again_later(db, game_time, handle, caplog):
    handle(lambda _: 1 / 0)
    jobs.schedule("test", "a")
    run_due()
    assert "ZeroDivisionError" in caplog.text
    assert Job.objects.values_list("failures", "due").get() == (1, game_time.now + 1)


def test_racing_processes_claim_each_job_once(committed):
    for number in range(20):
        jobs.schedule("test", str(number))
    claims = at_once(*[lambda: jobs.claim_due(20)] * 3)
    assert sorted(int(job.subject) for claimed in claims for job in claimed) == list(range(20))
