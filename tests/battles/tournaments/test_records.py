"""What an event's pages and sheets say after renames, bans, absences and corrections."""

import csv
import io
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse

from battles.lobby.models import Format
from battles.session import account_removal
from battles.tournaments.selectors.board import Board
from battles.tournaments.services import desk, entering, hosting
from battles.tournaments.services.matches import GRACE_SECONDS
from tests.support.players import client_of, make_trainer
from tests.support.runtime import run_event_jobs
from tests.support.tournaments import (
    READY_SECONDS,
    log_of,
    open_event,
    play_round,
    running_event,
    sit_down,
    tables,
    win_game,
)

pytestmark = pytest.mark.usefixtures("db", "game_time")


def url(name, event, *more):
    return reverse(f"tournaments:{name}", args=[event.pk, *more])


def sheet(client, event, name):
    text = client.get(url("download", event, name)).content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def rename(trainer, name):
    trainer.account.username = name
    trainer.account.save()


def test_a_rename_reaches_the_wall_the_log_and_new_battles(client):
    event = open_event("swiss", people=0, name="Oak’s Cup")
    rude = entering.join(event, make_trainer("Rude"))
    entering.join(event, make_trainer("Rude Boy"))
    hosting.start(event)
    (match,) = tables(event)
    desk.add_time(event, 60, match_id=match.pk, by="Oak")
    assert "Oak’s Cup" in client.get(url("projector", event)).text
    rename(rude.trainer, "Kind")
    rename(event.host, "Elm")
    for page in (url("projector", event), f"{url('event', event)}?view=standings"):
        text = client.get(page).text
        assert "<bdi>Kind</bdi>" in text
        assert "Oak" not in text
        assert text.count("Rude") == text.count("Rude Boy") > 0
    assert log_of(event)[0] == f"Elm added 1:00 at table 1 ({tables(event)[0]})."
    battle = sit_down(tables(event)[0])
    assert sorted(seat.name for seat in battle.seats) == ["Kind", "Rude Boy"]
    assert battle.settings.title == "Elm’s Cup: Round 1"


@pytest.mark.parametrize(("kind", "people"), [("knockout", 4), ("swiss", 2), ("championship", 2)])
def test_nobody_is_champion_by_staying_away(kind, people, wait, client):
    event = running_event(kind, people=people)
    if kind == "knockout":
        play_round(event)
    wait(event, READY_SECONDS, GRACE_SECONDS)
    assert (event.state, Board(event).podium) == ("finished", [])
    for page in ("event", "projector"):
        assert "so there is no champion." in client.get(url(page, event)).text
    (last,) = tables(event)
    desk.correct(event, last.pk, 1, by="Oak")
    assert Board(event).podium[0].player == last.second


def test_a_player_replaced_by_a_correction_is_told_and_offered_no_game():
    event = running_event()
    semi_final, other = tables(event)
    play_round(event)
    page = sit_down(tables(event)[0]).get_absolute_url()
    desk.correct(event, semi_final.pk, 1, by="Oak")
    kept = client_of(other.first.trainer).get(page).text
    assert f"{semi_final.second} takes {semi_final.first}’s place" in kept
    assert "Ready for the next game" in kept
    removed = client_of(semi_final.first.trainer)
    before = removed.get(page).text
    sit_down(tables(event)[0])
    for card in (before, removed.get(page).text):
        assert "Stopped by the host" in card
        assert f"{semi_final.second} takes your place" in card
        assert "next game" not in card


def test_a_ruling_that_computers_will_make_final_warns_and_is_then_not_offered():
    event = running_event(people=0, computers=4)
    desk.correct(event, tables(event)[0].pk, 1 - tables(event)[0].winning_side, by="Oak")
    host = client_of(event.host)
    assert "Correct the result" in host.get(f"{url('desk', event)}?round=2").text
    assert "Correct the result" not in host.get(f"{url('desk', event)}?round=1").text

    early = hosting.create(
        event.host, Format.objects.get(slug="raised"), name="Second Cup", kind="knockout"
    )
    entering.add_computers(early, level="easy", count=4)
    hosting.start(early)
    form = url("correct", early, tables(early)[0].pk)
    assert "may be final within seconds" in host.get(form).text
    desk.pause(early, by="Oak")
    assert "may be final within seconds" not in host.get(form).text


def test_a_result_corrected_back_has_its_score_again(client):
    event = running_event("swiss", people=2, best_of=3)
    (match,) = tables(event)
    for side in (0, 1, 0):
        win_game(match, side)
    scores = []
    for side in (1, 0):
        desk.correct(event, match.pk, side, by="Oak")
        (row,) = sheet(client, event, "matches")
        scores.append((row["First’s games"], row["Second’s games"]))
    assert scores == [("", ""), ("2", "1")]


@pytest.mark.parametrize(("kind", "wins"), [("championship", False), ("swiss", True)])
def test_the_sheets_count_a_bye_and_name_a_winner_only_if_it_scores(kind, wins, client):
    event = running_event(kind, people=3)
    bye = sheet(client, event, "matches")[-1]
    assert bye["Winner"] == (bye["First"] if wins else "")
    byes = {row["Player"]: row["Byes"] for row in sheet(client, event, "standings")}
    assert (byes.pop(bye["First"]), set(byes.values())) == ("1", {"0"})
    assert ">Byes</th>" in client.get(f"{url('event', event)}?view=standings").text


def test_a_ban_shows_on_the_podium_until_it_is_lifted(client):
    event = running_event(people=2)
    play_round(event)
    account = Board(event).podium[0].player.trainer.account

    def marked():
        return [">Banned<" in client.get(url(page, event)).text for page in ("event", "projector")]

    assert marked() == [False, False]
    account_removal.ban(account)
    assert marked() == [True, True]
    assert [row["Banned"] for row in sheet(client, event, "standings")] == ["yes", ""]
    account_removal.lift_ban(account)
    assert marked() == [False, False]


def test_fewer_rounds_than_asked_are_explained_before_and_after_the_start():
    event = open_event("swiss", rounds=7)
    why = "The host asked for 7 rounds, but nobody meets twice, so 4 players can have only 3."
    assert why in client_of(event.host).get(url("desk", event)).text
    hosting.start(event)
    run_event_jobs(event)
    assert (event.rounds, log_of(event)[0]) == (3, why)


def test_a_player_in_another_world_is_told_before_joining_moves_them():
    event = open_event(people=0)
    misty = make_trainer("Misty")
    misty.account.world = "classic"
    misty.account.save()
    client = client_of(misty)
    assert '<a id="join"' in client.get(url("event", event)).text
    assert "played in Gen 3, so going on takes you there" in client.get(url("join", event)).text
    assert "You are now in Gen 3" in client.post(url("join", event), follow=True).text


def test_an_upgrade_brings_earlier_renames_to_events():
    event = open_event(people=1, computers=1)
    event.players.filter(computer="").update(name="Rude")
    migration = import_module("battles.tournaments.migrations.0003_current_names")
    migration.take_current_names(apps, SimpleNamespace(connection=connection))
    assert [player.name for player in event.players.all()] == ["Ash", "Sprout"]
