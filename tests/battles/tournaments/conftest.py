import pytest

from battles.models import Job
from battles.tournaments import rounds


@pytest.fixture
def wait(game_time):
    def let_time_pass(event, *spells):
        for seconds in spells:
            rounds.run_jobs(event)
            game_time.advance(seconds)
        rounds.run_jobs(event)
        assert not Job.objects.filter(failures__gt=0).exists()

    return let_time_pass
