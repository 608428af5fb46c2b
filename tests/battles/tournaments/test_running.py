"""It never hangs: absences, drop-outs, draws, pauses and corrections."""

import pytest

from battles import departures, jobs, play
from battles.lobby.listings import inbox_of
from battles.models import Battle, Job
from battles.review import reports
from battles.tournaments import desk, entering, games, rounds
from battles.tournaments.board import Board
from battles.tournaments.matches import GRACE_SECONDS
from tests.support.players import client_of, duel, latest, make_trainer, play_out
from tests.support.tournaments import (
    draw_game,
    fresh,
    log_of,
    open_event,
    play_round,
    points,
    running_event,
    sit_down,
    tables,
    win_game,
)
from trainers.errors import RefusedError
from trainers.models import Engagement

pytestmark = pytest.mark.usefixtures("db", "game_time")
READY_SECONDS = 180


@pytest.fixture
def wait(game_time):
    def let_time_pass(event, *spells):
        for seconds in spells:
            rounds.run_jobs(event)
            game_time.advance(seconds)
        rounds.run_jobs(event)
        assert not Job.objects.filter(failures__gt=0).exists()

    return let_time_pass


def calls_to(player):
    return [call.subject for call in inbox_of(player.trainer.account).calls]


@pytest.mark.parametrize("kind", ["knockout", "championship", "swiss"])
def test_rounds_follow_each_other_to_a_podium(kind):
    event = running_event(kind, people=5)
    for number in range(1, event.rounds + 1):
        assert (event.state, event.round) == ("running", number)
        play_round(event)
    assert (event.state, len(Board(event).podium)) == ("finished", 3)
    assert not Job.objects.exists()


def test_the_battle_starts_at_the_second_ready_and_only_once():
    (match,) = tables(running_event(people=2))
    assert games.ready(match.first) is None
    assert (len(calls_to(match.first)), len(calls_to(match.second))) == (0, 1)
    assert games.ready(match.second) == games.ready(match.second) == Battle.objects.get()


def test_a_ready_from_an_earlier_round_is_not_taken_for_this_one():
    event = running_event()
    old = tables(event)[0]
    play_round(event)
    with pytest.raises(RefusedError, match="no longer waiting"):
        games.ready(old.first, match_id=old.pk)
    assert tables(event)[0].ready == [False, False]


def test_best_of_three_calls_the_players_back_until_one_has_two():
    (match,) = tables(event := running_event(people=2, best_of=3))
    for side in (0, 1, 1):
        assert fresh(match).state == "waiting"
        win_game(match, side)
    assert fresh(match).winner == match.second
    assert [side.score for side in Board(event).rounds[0].tables[0].sides] == ["1", "2"]


def test_a_knockout_draw_is_replayed_twice_and_then_the_higher_seed_goes_through():
    (match,) = tables(running_event(people=2))
    for _ in range(3):
        assert not fresh(match).done
        draw_game(match)
    assert (fresh(match).winner.seed, fresh(match).ending) == (1, "seed")


def test_a_draw_is_half_a_point_elsewhere():
    event = running_event("championship", people=2)
    draw_game(tables(event)[0])
    assert list(points(event).values()) == [0.5, 0.5]


def test_a_no_show_is_warned_and_then_forfeits(wait):
    (match,) = tables(event := running_event(people=2))
    games.ready(match.second)
    wait(event, READY_SECONDS - 1)
    assert not calls_to(match.first)[0].warned
    wait(event, 1, GRACE_SECONDS - 1)
    assert calls_to(match.first)[0].warned
    wait(event, 1)
    assert (fresh(match).winner, event.state) == (match.second, "finished")


def test_a_second_absence_running_drops_the_player(wait):
    event = running_event("championship", people=4)
    absent = event.players.first()
    for _ in range(2):
        assert not event.players.filter(dropped=True).exists()
        for match in tables(event):
            games.ready(match.second) if absent == match.first else win_game(match, 0)
        wait(event, READY_SECONDS, GRACE_SECONDS)
    assert event.players.get(dropped=True) == absent
    assert tables(event)[0].ending == "dropped"


@pytest.mark.parametrize("how", ["absent", "disqualified"])
def test_when_both_players_are_out_the_one_waiting_goes_through(how, wait):
    event = running_event()
    played, deserted = tables(event)
    win_game(played, 1)
    if how == "disqualified":
        for player in deserted.opponents:
            entering.drop(player, by="Oak")
    wait(event, READY_SECONDS, GRACE_SECONDS)
    assert (event.state, Board(event).podium[0].player) == ("finished", played.second)


@pytest.mark.parametrize("kind", ["knockout", "championship", "swiss"])
def test_an_event_that_everyone_walks_away_from_still_ends(kind, wait):
    event = running_event(kind, people=7)
    wait(event, *[READY_SECONDS, GRACE_SECONDS] * 7)
    assert event.state == "finished"
    assert len(Board(event).standings) == 7


def test_a_disqualified_player_does_not_go_through_on_a_bye(wait):
    event = running_event(people=8)
    won, _deserted, *others = tables(event)
    for match in (won, *others):
        win_game(match, 0)
    entering.drop(won.first, by="Oak")
    wait(event, READY_SECONDS, GRACE_SECONDS)
    assert tables(event)[0].players == (won.first, None)
    assert points(event)[won.first] == 1
    play_round(event)
    assert won.first not in tables(event)[0].players
    assert [row.player for row in Board(event).podium[:2]] == [match.first for match in others]


def test_a_disqualification_in_mid_battle_gives_one_result():
    (match,) = tables(event := running_event(people=2, best_of=3))
    battle = sit_down(match)
    entering.drop(match.first, by="Oak")
    assert (latest(battle).winner, latest(battle).ending) == (1, "forfeit")
    rounds.run_jobs(event)
    assert points(event) == {match.second: 1, match.first: 0}
    assert f"Oak dropped {match.first}." in log_of(event)
    assert Board(event).rounds[0].tables[0].replays == (battle.pk,)
    assert not Engagement.objects.exists()


def test_a_disqualified_player_who_wins_before_the_battle_is_stopped_still_loses(monkeypatch):
    (match,) = tables(event := running_event(people=2))
    battle = sit_down(match)
    with monkeypatch.context() as crash:
        crash.setattr(games, "align_battles", lambda code: None)
        entering.drop(match.first, by="Oak")
    play.choose(battle.pk, side=1, decision=0, choice=play.FORFEIT)
    rounds.run_jobs(event)
    assert points(event) == {match.second: 1, match.first: 0}


def test_a_drop_out_forfeits_what_remains_and_keeps_what_was_won():
    event = running_event("championship", people=4)
    leaver = tables(event)[0].first
    play_round(event)
    entering.drop(leaver)
    with pytest.raises(RefusedError, match="already out"):
        entering.drop(leaver)
    play_round(event)
    play_round(event)
    assert (event.state, points(event)[leaver], sum(points(event).values())) == ("finished", 1, 6)


def test_a_swiss_with_nobody_left_to_pair_ends_early():
    event = running_event("swiss", people=4)
    for player in tables(event)[1].opponents:
        entering.drop(player)
    play_round(event)
    assert (event.state, event.round) == ("finished", 1)
    assert "ends early" in log_of(event)[0]


def test_a_player_busy_in_another_battle_is_waited_for(wait):
    (match,) = tables(event := running_event(people=2))
    games.ready(match.first)
    other = duel(match.first.trainer, make_trainer("Rival"))
    with pytest.raises(RefusedError, match="other battle"):
        games.ready(match.first)
    assert games.ready(match.second) is None
    assert "is in another battle" in desk.hold_ups(event)[0].reasons[0]
    wait(event, 10)
    play.abandon(other.pk)
    wait(event, rounds.BUSY_POLL_SECONDS)
    assert fresh(match).state == "playing"


def test_a_player_who_wanders_off_after_the_others_warning_gets_their_own(wait):
    (match,) = tables(event := running_event(people=2))
    games.ready(match.first)
    wait(event, READY_SECONDS)
    duel(match.first.trainer, make_trainer("Rival"))
    games.ready(match.second)
    wait(event, GRACE_SECONDS)
    assert calls_to(match.first)[0].warned
    wait(event, GRACE_SECONDS)
    assert fresh(match).winner == match.second


@pytest.mark.parametrize(
    "remove",
    [departures.delete_account, departures.ban, lambda account: account.delete()],
    ids=["deleted", "banned", "row deleted"],
)
def test_an_account_that_goes_in_mid_event_forfeits(remove):
    event = running_event(best_of=3)
    fighting, waiting = tables(event)
    battle = sit_down(fighting)
    for trainer in (fighting.first.trainer, waiting.second.trainer, event.host):
        remove(trainer.account)
    rounds.run_jobs(event)
    assert latest(battle).winner == 1
    assert tables(event)[0].players == (fighting.second, waiting.first)
    play_round(event)
    assert event.state == "finished"


def test_an_event_whose_host_leaves_before_the_start_is_cancelled():
    event = open_event()
    departures.delete_account(event.host.account)
    event.refresh_from_db()
    assert event.state == "cancelled"


@pytest.mark.parametrize("lose", [play.abandon, lambda pk: Battle.objects.get(pk=pk).delete()])
def test_a_battle_that_ends_without_a_result_is_played_again(lose, wait):
    (match,) = tables(event := running_event(people=2))
    lose(sit_down(match).pk)
    Engagement.objects.all().delete()
    wait(event, rounds.WATCH_SECONDS)
    win_game(match, 1)
    assert fresh(match).winner == match.second


def test_a_battle_that_cannot_start_does_not_hold_the_event_up():
    event = running_event("championship", people=2)
    event.players.update(team=[])
    assert sit_down(tables(event)[0]) is None
    rounds.run_jobs(event)
    assert event.state == "finished"
    assert "counts as a drawn game" in log_of(event)[0]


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
        play.choose(battle.pk, side=0, decision=0, choice=play.FORFEIT)
    rounds.run_jobs(event)
    assert event.round == 1
    desk.resume(event, by="Oak")
    rounds.run_jobs(event)
    assert event.round == 2


def test_added_time_goes_to_clocks_and_deadlines():
    event = running_event()
    fighting, waiting = tables(event)
    battle = sit_down(fighting)
    desk.add_time(event, 60, by="Oak")
    desk.add_time(event, 30, match_id=fighting.pk, by="Oak")
    assert latest(battle).clock.banks == [240, 240]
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
    rounds.run_jobs(event)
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
    jobs.run_due()
    assert (latest(battle).ending, calls_to(waiting.first)) == ("abandoned", [])
    assert not Job.objects.exists()
    with pytest.raises(RefusedError, match="over"):
        games.ready(waiting.first)


def test_computers_play_each_other_unasked_and_leave_replays(client):
    event = running_event(people=1, computers=3)
    assert sorted(match.done for match in tables(event)) == [False, True]
    replay = next(table.replays for table in Board(event).rounds[0].tables if table.replays)[0]
    assert client.get(f"/battle/{replay}/replay/").status_code == 200


def test_the_review_waits_for_the_end_of_the_event():
    event = running_event()
    battle = play_out(sit_down(tables(event)[0]))
    with pytest.raises(RefusedError, match="once the tournament is over"):
        reports.review_for(battle, 0)
    desk.cancel(event, by="Oak")
    assert reports.review_for(battle, 0)


@pytest.mark.parametrize("kind", ["knockout", "swiss"])
def test_each_player_is_told_how_their_match_ended(kind, wait):
    event = running_event(kind, people=8)
    missed, left, ruled, still_playing = tables(event)
    sit_down(still_playing)
    desk.add_time(event, 600, match_id=still_playing.pk, by="Oak")
    games.ready(missed.first)
    entering.drop(left.second)
    desk.correct(event, ruled.pk, 0, by="Oak")
    wait(event, READY_SECONDS, GRACE_SECONDS)
    for player, words in {
        missed.first: f"{missed.second} did not come, so you win.",
        missed.second: "You were not ready in time, and forfeit.",
        left.first: f"{left.second} is out of the event, so you win.",
        ruled.first: "The host gave the match to you.",
        ruled.second: f"The host gave the match to {ruled.first}.",
    }.items():
        assert words in client_of(player.trainer).get(event.get_absolute_url()).text
