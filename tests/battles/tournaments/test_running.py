"""Rounds, series and draws, when everyone turns up."""

import pytest

from battles.models import Battle, Job
from battles.review import reports
from battles.tournaments.selectors.board import Board
from battles.tournaments.services import desk, entering, games
from battles.tournaments.services.matches import GRACE_SECONDS
from common.errors import RefusedError
from tests.support.players import client_of, play_out
from tests.support.runtime import run_event_jobs
from tests.support.tournaments import (
    READY_SECONDS,
    calls_to,
    draw_game,
    fresh,
    play_round,
    points,
    running_event,
    sit_down,
    tables,
    win_game,
)

pytestmark = pytest.mark.usefixtures("db", "game_time")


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


def test_computers_play_each_other_unasked_and_leave_replays(client):
    event = running_event(people=1, computers=3)
    assert sorted(match.done for match in tables(event)) == [False, True]
    replay = next(table.replays for table in Board(event).rounds[0].tables if table.replays)[0]
    assert client.get(f"/battle/{replay}/replay/").status_code == 200


def test_the_review_waits_for_the_end_of_the_event(client):
    event = running_event()
    battle = play_out(sit_down(tables(event)[0]))
    with pytest.raises(RefusedError, match="once the tournament is over"):
        reports.review_for(battle, 0)
    player = client_of(battle.seats[0].trainer)
    link, replay = f"/battle/{battle.pk}/review/", f"/battle/{battle.pk}/replay/"
    pages = battle.get_absolute_url(), replay
    assert not any(link in player.get(page).text for page in pages)
    desk.cancel(event, by="Oak")
    assert reports.review_for(battle, 0)
    assert all(link in player.get(page).text for page in pages)
    assert link not in client.get(replay).text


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


def test_each_game_of_a_series_ends_on_the_score_for_players_and_spectators(client):
    (match,) = tables(event := running_event(people=2, best_of=3))
    battles = [win_game(match, 1)]
    assert "again, at 0–1" in client_of(match.first.trainer).get("/").text
    battles += [win_game(match, 0), win_game(match, 0)]
    said = (
        f"{match.second} leads 1–0, and",
        "It is 1–1, and",
        f"{match.first} wins the match 2–1, and is the champion!",
    )
    for viewer in (client, client_of(match.first.trainer)):
        for battle, score in zip(battles, said, strict=True):
            page = viewer.get(battle.get_absolute_url()).text
            assert score in page
            assert f'href="{event.get_absolute_url()}">Back to the event' in page


def test_only_a_final_names_a_champion(client):
    event = running_event()
    semi_finals = [win_game(match, 0) for match in tables(event)]
    run_event_jobs(event)
    final = win_game(tables(event)[0], 0)
    pages = [client.get(battle.get_absolute_url()).text for battle in (*semi_finals, final)]
    assert ["is the champion!" in page for page in pages] == [False, False, True]
    assert ["goes through." in page for page in pages] == [True, True, False]
