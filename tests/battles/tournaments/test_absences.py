"""It never hangs: no-shows, drop-outs and battles that go missing."""

import pytest

from battles.models import Battle
from battles.session import account_removal, play
from battles.tournaments.selectors.board import Board
from battles.tournaments.services import desk, entering, games, rounds
from battles.tournaments.services.matches import GRACE_SECONDS
from common.errors import RefusedError
from tests.support.players import client_of, duel, latest, make_trainer
from tests.support.runtime import choose, run_event_jobs
from tests.support.tournaments import (
    READY_SECONDS,
    calls_to,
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
from trainers.models import Engagement

pytestmark = pytest.mark.usefixtures("db", "game_time")


def test_a_no_show_is_warned_and_then_forfeits(wait):
    (match,) = tables(event := running_event(people=2))
    games.ready(match.second)
    wait(event, READY_SECONDS - 1)
    assert not calls_to(match.first)[0].warned
    wait(event, 1, GRACE_SECONDS - 1)
    assert calls_to(match.first)[0].warned
    wait(event, 1)
    assert (fresh(match).winner, event.state) == (match.second, "finished")


def test_a_no_show_is_told_on_every_page_until_they_have_read_it(wait):
    (match,) = tables(event := running_event(people=2))
    wait(event, READY_SECONDS)
    games.ready(match.second)
    wait(event, GRACE_SECONDS)
    absent, news = client_of(match.first.trainer), "You were not ready, and forfeited"
    assert news in absent.get("/deck/").text
    assert calls_to(match.second) == []
    absent.post(f"{event.get_absolute_url()}dismiss/")
    assert news not in absent.get("/deck/").text
    assert fresh(match).winner == match.second


def test_the_last_game_says_so_when_a_player_misses_the_next(wait):
    (match,) = tables(event := running_event(people=2, best_of=3))
    battle = win_game(match, 0)
    games.ready(match.second)
    wait(event, READY_SECONDS, GRACE_SECONDS)
    card = client_of(match.first.trainer).get(battle.get_absolute_url()).text
    assert f"{match.first} was not ready in time, so {match.second} wins the match." in card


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
    run_event_jobs(event)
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
    choose(battle.pk, side=1, decision=0, choice=play.FORFEIT)
    run_event_jobs(event)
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
    [account_removal.delete_account, account_removal.ban, lambda account: account.delete()],
    ids=["deleted", "banned", "row deleted"],
)
def test_an_account_that_goes_in_mid_event_forfeits(remove):
    event = running_event(best_of=3)
    fighting, waiting = tables(event)
    battle = sit_down(fighting)
    for trainer in (fighting.first.trainer, waiting.second.trainer, event.host):
        remove(trainer.account)
    run_event_jobs(event)
    assert latest(battle).winner == 1
    assert tables(event)[0].players == (fighting.second, waiting.first)
    play_round(event)
    assert event.state == "finished"


def test_an_event_whose_host_leaves_before_the_start_is_cancelled():
    event = open_event()
    account_removal.delete_account(event.host.account)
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
    run_event_jobs(event)
    assert event.state == "finished"
    assert "counts as a drawn game" in log_of(event)[0]
