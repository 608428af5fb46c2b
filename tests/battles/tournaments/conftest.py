import pytest

from battles.models import Job
from tests.support.runtime import run_event_jobs


@pytest.fixture
def wait(game_time):
    def let_time_pass(event, *spells):
        for seconds in spells:
            run_event_jobs(event)
            game_time.advance(seconds)
        run_event_jobs(event)
        assert not Job.objects.filter(failures__gt=0).exists()

    return let_time_pass
