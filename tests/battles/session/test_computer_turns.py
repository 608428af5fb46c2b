import pytest

from battles.ai import players
from battles.models import Job
from battles.runtime import jobs
from battles.runtime.context import Runtime
from battles.runtime.search import PooledSearch
from battles.session import computer_turns, play
from battles.session.referee import COMPUTER_JOB, NO_TIME
from battles.session.viewer_state import ViewerState
from common.errors import RefusedError
from tests.support.computers import TEAMS, against, between
from tests.support.players import answer, latest, make_trainer, pokemon
from tests.support.runtime import RUNTIME, choose, run_due

pytestmark = pytest.mark.django_db


def computer_jobs():
    return Job.objects.filter(kind=COMPUTER_JOB)


def choices_made(battle):
    return list(battle.decisions.values_list("choices", flat=True))


@pytest.fixture
def overloaded():
    """A server whose workers have no place free."""
    return Runtime(search=PooledSearch(live_places=0, background_places=0))


@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_a_cheap_level_answers_within_the_turn(level):
    battle = against(make_trainer(), level)
    assert battle.awaited == [0]
    assert not computer_jobs()


def test_hard_thinks_while_the_person_does():
    battle = against(make_trainer(), "hard")
    assert battle.awaited == [0, 1]
    run_due(subjects=[battle.pk])
    assert latest(battle).awaited == [0]
    assert not computer_jobs()

    answer(battle, 0, "move leer")
    assert latest(battle).decision == 2
    assert computer_jobs().get().subject == battle.pk


def test_a_person_who_chooses_first_does_not_restart_the_thinking():
    battle = against(make_trainer(), "hard")
    [job] = jobs.claim_due(1)
    answer(battle, 0, "move leer")
    assert computer_jobs().get().claim == job.claim
    jobs.run(RUNTIME, job)
    assert latest(battle).decision == 2


def test_a_forfeit_leaves_no_job_behind():
    battle = against(make_trainer(), "hard")
    answer(battle, 0, play.FORFEIT)
    assert not computer_jobs()
    assert computer_turns.take_turn(RUNTIME, battle.pk) is None


def test_computers_fight_each_other_one_decision_to_a_job():
    battle = between("easy", "normal")
    assert battle.decision == 1
    jobs.run(RUNTIME, jobs.claim_due(1)[0])
    assert latest(battle).decision == 2
    run_due()
    assert latest(battle).finished


def test_a_seed_repeats_without_a_server():
    first, second = between("hard", "normal"), between("hard", "normal")
    run_due()
    assert latest(first).finished
    assert choices_made(first) == choices_made(second)


def test_a_hidden_trap_makes_the_computer_choose_again():
    trapper = [pokemon("dugtrio", "growl", "earthquake", ability="arenatrap", level=30)]
    helpless = [pokemon("magikarp", "splash", level=5), pokemon("suicune", "surf")]
    battle = between("easy", "normal", [trapper, helpless])
    jobs.run(RUNTIME, jobs.claim_due(1)[0])
    assert (latest(battle).decision, latest(battle).awaited) == (1, [1])
    run_due()
    assert choices_made(battle)[1][1] == "move splash"


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_under_load_normal_answers_once_the_person_waits_and_the_log_says_so(overloaded, level):
    busy, normal = against(make_trainer("Red"), level), against(make_trainer("Blue"), "normal")
    assert computer_turns.take_turn(overloaded, busy.pk) == computer_turns.RETRY_SECONDS
    for battle in (busy, normal):
        answer(battle, 0, "move leer")
    assert computer_turns.take_turn(overloaded, busy.pk) is None
    assert choices_made(busy) == choices_made(normal)
    log = " ".join(text for text, _ in ViewerState.of(latest(busy), 0).lines())
    assert "had no time to think, so the normal level chose in its place" in log


def test_a_person_cannot_ask_for_a_stand_in():
    battle = against(make_trainer(), "hard")
    with pytest.raises(RefusedError):
        answer(battle, 0, NO_TIME)


def test_under_load_a_battle_between_computers_waits_instead(overloaded):
    battle = between("hard", "hard", TEAMS)
    assert computer_turns.take_turn(overloaded, battle.pk) == computer_turns.RETRY_SECONDS
    assert latest(battle).awaited == [0, 1]


def test_an_error_in_the_search_is_logged_and_the_battle_goes_on(monkeypatch, caplog):
    monkeypatch.setattr(players, "choose", lambda *_: 1 / 0)
    battle = against(make_trainer(), "hard")
    run_due(subjects=[battle.pk])
    assert (latest(battle).awaited, latest(battle).faulted) == ([0], False)
    assert "ZeroDivisionError" in caplog.text


def test_a_server_paces_only_battles_that_no_person_plays(game_time):
    server = Runtime(computer_pace=0.25)
    unattended, attended = between("easy", "normal"), against(make_trainer(), "hard")
    run_due(server)
    choose(attended.pk, runtime=server, side=0, decision=1, choice="move leer")
    due = dict(computer_jobs().values_list("subject", "due"))
    assert due == {unattended.pk: game_time.now + 0.25, attended.pk: 0}
