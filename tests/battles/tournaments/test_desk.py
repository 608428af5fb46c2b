"""The host's pauses, added time, corrections and cancelling."""

import pytest

from battles.models import Job
from battles.session import play
from battles.tournaments.selectors.board import Board
from battles.tournaments.services import desk, games
from battles.tournaments.services.matches import GRACE_SECONDS
from common.errors import RefusedError
from tests.support.players import client_of, latest
from tests.support.runtime import choose, run_due, run_event_jobs
from tests.support.tournaments import (
    READY_SECONDS,
    calls_to,
    fresh,
    log_of,
    play_round,
    points,
    running_event,
    sit_down,
    tables,
    win_game,
)

pytestmark = pytest.mark.usefixtures("db", "game_time")


def test_a_pause_stops_clocks_deadlines_and_new_games(wait):
    event = running_event(people=8)
    fighting, waiting, eager, _ = tables(event)
    battle = sit_down(fighting)
    wait(event, 100)
    desk.pause(event, by="Oak")
    assert sit_down(eager) is None
    wait(event, 5000, 5000)
    desk.resume(event, by="Oak")
    wait(event, 49)
    assert (latest(battle).finished, fresh(eager).state) == (None, "playing")
    assert fresh(waiting).warned == [False, False]
    wait(event, 31)
    assert (latest(battle).ending, fresh(waiting).warned) == ("timeout", [True, True])
    assert log_of(event)[:2] == ["Oak resumed the event.", "Oak paused the event."]


def test_no_round_starts_during_a_pause():
    event = running_event()
    battles = [sit_down(match) for match in tables(event)]
    desk.pause(event, by="Oak")
    for battle in battles:
        choose(battle.pk, side=0, decision=0, choice=play.FORFEIT)
    run_event_jobs(event)
    assert event.round == 1
    desk.resume(event, by="Oak")
    run_event_jobs(event)
    assert event.round == 2


def test_added_time_goes_to_clocks_and_deadlines():
    event = running_event()
    fighting, waiting = tables(event)
    battle = sit_down(fighting)
    desk.add_time(event, 60, by="Oak")
    desk.add_time(event, 30, match_id=fighting.pk, by="Oak")
    assert latest(battle).clock.banks == (240, 240)
    assert fresh(waiting).deadline == waiting.deadline + 60
    assert log_of(event)[1] == "Oak added 1:00 at every table."
    assert (
        desk.hold_ups(event)[0].reasons[0] == f"{fighting.first} is choosing on turn 1, 4:00 left"
    )


def test_a_knockout_correction_after_the_next_round_is_paired_reseats_that_table():
    event = running_event()
    semi_final, other = tables(event)
    play_round(event)
    wrong_final = sit_down(tables(event)[0])
    desk.correct(event, semi_final.pk, 1, by="Oak")
    assert latest(wrong_final).ending == "abandoned"
    assert tables(event)[0].players == (semi_final.second, other.first)
    assert (
        log_of(event)[0] == f"Oak ruled {semi_final} (Semi-finals) a win for {semi_final.second}."
    )
    play_round(event)
    assert Board(event).podium[0].player == semi_final.second
    with pytest.raises(RefusedError, match="must stand"):
        desk.correct(event, semi_final.pk, 0, by="Oak")
    assert fresh(semi_final).winner == semi_final.second


def test_a_correction_reopens_a_final_that_was_won_by_default(wait):
    event = running_event()
    played, deserted = tables(event)
    win_game(played, 0)
    wait(event, READY_SECONDS, GRACE_SECONDS)
    desk.correct(event, deserted.pk, 1, by="Oak")
    run_event_jobs(event)
    assert (event.state, tables(event)[0].players) == ("running", (played.first, deserted.second))


def test_a_swiss_correction_moves_the_points_and_leaves_the_pairings():
    event = running_event("swiss")
    match = tables(event)[0]
    play_round(event)
    paired = [table.players for table in tables(event)]
    desk.correct(event, match.pk, None, by="Oak")
    assert [points(event)[player] for player in match.players] == [0.5, 0.5]
    assert [table.players for table in tables(event)] == paired
    with pytest.raises(RefusedError, match="already the result"):
        desk.correct(event, match.pk, None, by="Oak")
    play_round(event)
    assert event.state == "finished"


def test_cancelling_ends_the_battles_and_the_calls():
    event = running_event()
    fighting, waiting = tables(event)
    battle = sit_down(fighting)
    desk.cancel(event, by="Oak")
    run_due()
    assert (latest(battle).ending, calls_to(waiting.first)) == ("abandoned", [])
    assert not Job.objects.exists()
    with pytest.raises(RefusedError, match="over"):
        games.ready(waiting.first)


def test_a_battle_that_the_host_ends_says_why():
    def said_to(player, battle):
        return client_of(player.trainer).get(battle.get_absolute_url()).text

    event = running_event("swiss")
    ruled, other = tables(event)
    battle, other_battle = sit_down(ruled), sit_down(other)
    desk.correct(event, ruled.pk, 1, by="Oak")
    assert "The host gave the match to you." in said_to(ruled.second, battle)
    for viewer in (ruled.first, other.first):
        assert f"The host gave the match to {ruled.second}." in said_to(viewer, battle)
    desk.cancel(event, by="Oak")
    assert "The host cancelled the event." in said_to(other.first, other_battle)
    assert '<h2 id="headline">Stopped by the host</h2>' in said_to(other.first, other_battle)
    assert "cancelled" not in said_to(ruled.first, battle)
