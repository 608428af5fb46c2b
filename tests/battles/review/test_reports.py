import pytest

from battles.lobby.matchmaking.matches import Match
from battles.models import Battle, Job
from battles.review.analysis import judge_some
from battles.review.models import Review
from battles.review.reports import review_for
from battles.runtime.context import Runtime
from battles.session import play
from common.errors import RefusedError
from pokedex.snapshots import current_dex
from tests.support.computers import against
from tests.support.players import (
    answer,
    client_of,
    duel,
    latest,
    make_trainer,
    play_out,
    pokemon,
)
from tests.support.runtime import run_due
from trainers.collection.deck import battle_team

pytestmark = pytest.mark.django_db

TEAMS = [[pokemon("starmie", "splash", "surf", hp=30)], [pokemon("golem", "earthquake")]]


@pytest.fixture
def trainers():
    return make_trainer("Red"), make_trainer("<b>Blue</b>")


@pytest.fixture
def blunder(trainers):
    return play_out(duel(*trainers, TEAMS))


def page_for(trainer, battle):
    return client_of(trainer).get(f"/battle/{battle.pk}/review/")


def test_the_page_shows_progress_and_then_the_review(trainers, blunder):
    assert "/review/" in client_of(trainers[0]).get(blunder.get_absolute_url()).text
    assert "0% done" in page_for(trainers[0], blunder).text
    run_due()
    page = page_for(trainers[0], blunder).text
    assert "<polyline" in page
    assert '<th scope="row">1</th><td>0%</td>' in page
    assert "Surf was better than Splash" in page
    assert "<b>Blue</b>" not in page


def test_it_grades_each_decision_and_says_why(trainers, blunder):
    review_for(blunder, 0)
    run_due()
    page = page_for(trainers[0], blunder).text
    assert "Blunder × 1" in page
    assert "Red’s accuracy" in page
    assert "Starmie used Surf" in page


def test_a_mistake_can_be_retried(trainers, blunder):
    review_for(blunder, 0)
    run_due()
    red, address = client_of(trainers[0]), f"/battle/{blunder.pk}/retry/1/"
    task = red.get(address).text
    assert 'value="move surf"' in task
    assert "Likely:" not in task
    assert "Go, Starmie!" in task
    assert "/teams/?at=0#pokemon-1-0" in task
    assert "Not Splash" in red.get(address, {"choice": "move splash"}).text
    assert "Surf: best!" in red.get(address, {"choice": "move surf"}).text
    assert "Likely:" in red.get(address, {"answer": ""}).text
    for other in (trainers[1], make_trainer("Green")):
        assert client_of(other).get(address).status_code == 302


def test_the_foe_never_learns_of_a_move_that_was_not_shown(trainers, blunder):
    page_for(trainers[0], blunder)
    run_due()
    page = page_for(trainers[1], blunder).text
    assert '<th scope="row">1</th><td>100%</td>' in page
    assert "Surf" not in page


@pytest.mark.parametrize("turns", [0, 1])
def test_a_win_on_time_says_who_won_and_why(trainers, game_time, turns):
    teams = [[pokemon("magikarp", "splash")]] * 2
    battle = duel(*trainers, teams, clock_always_on=True)
    for side in [0, 1] * turns + [1]:
        answer(battle, side, "move splash")
    game_time.advance(1000)
    run_due()
    loser, winner = (page_for(trainer, battle).text for trainer in trainers)
    assert "You won!</b>Red ran out of time." in winner
    assert "You lost</b>" in loser


def test_it_is_worked_out_once(blunder):
    review_for(blunder, 0)
    run_due()
    report = review_for(blunder, 1)
    assert not Job.objects.filter(subject=blunder.pk)
    assert judge_some(Runtime(), blunder.pk) is None
    assert review_for(blunder, 1) == report


def test_strangers_are_refused_and_order_nothing(blunder, client):
    assert page_for(make_trainer("Green"), blunder).status_code == 403
    assert client.get(f"/battle/{blunder.pk}/review/").status_code == 403
    assert not Review.objects.exists()


def test_it_waits_for_the_end_and_needs_a_turn(trainers):
    battle = duel(*trainers)
    with pytest.raises(RefusedError, match="once the battle is over"):
        review_for(battle, 0)
    answer(battle, 0, play.FORFEIT)
    with pytest.raises(RefusedError, match="before a turn was played"):
        review_for(latest(battle), 0)


def test_a_purpose_can_withhold_it(blunder, monkeypatch):
    monkeypatch.setattr(Match, "withholds_review", lambda self, battle: "After the final.")
    with pytest.raises(RefusedError, match="After the final"):
        review_for(blunder, 0)


@pytest.mark.parametrize("ordered_before", [False, True])
def test_it_declines_once_the_engine_has_changed(blunder, ordered_before):
    if ordered_before:
        review_for(blunder, 0)
    Battle.objects.update(engine_version=0)
    run_due()
    with pytest.raises(RefusedError, match="rules have been updated"):
        review_for(latest(blunder), 0)


def test_a_long_battle_is_judged_in_parts_up_to_its_forfeit(trainers):
    battle = duel(*trainers)
    for _ in range(6):
        answer(battle, 0, "move leer")
        answer(battle, 1, "move growl")
    answer(battle, 1, play.FORFEIT)
    review_for(latest(battle), 0)
    assert judge_some(Runtime(), battle.pk) == 0
    assert review_for(latest(battle), 0).progress == 66
    run_due()
    assert len(review_for(latest(battle), 0).chances) == 7


@pytest.mark.parametrize("world", ["classic", "elemental", "supemon"])
def test_every_world_has_it(world):
    trainer = make_trainer(world=world)
    team = battle_team(current_dex(world), trainer, healed=True)
    battle = play_out(against(trainer, "normal", [team, team]))
    review_for(battle, 0)
    run_due()
    chances = review_for(battle, 0).chances
    assert len(chances) == battle.turn + 1
    assert chances[-1] == (100 if battle.winner == 0 else 0)
