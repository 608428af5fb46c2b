import csv

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from battles.tournaments.models import Tournament
from battles.tournaments.selectors.board import Board
from battles.tournaments.services import desk, entering, games, hosting
from tests.support.players import PASSWORD, client_of, make_trainer
from tests.support.runtime import run_event_jobs
from tests.support.tournaments import log_of, open_event, play_round, running_event, tables
from trainers.models import Account, HouseRules, Pokemon

pytestmark = pytest.mark.usefixtures("db")


def url(name, event, *args):
    return reverse(f"tournaments:{name}", args=[event.pk, *args])


def desk_acts(event):
    return {
        url("start", event): {},
        url("add_computers", event): {"count": "1", "level": "easy"},
        url("pause", event): {},
        url("resume", event): {},
        url("add_time", event): {"seconds": "60"},
        url("correct", event, tables(event)[0].pk): {"result": "draw"},
        url("drop", event, event.players.first().pk): {},
        url("cancel", event): {},
    }


def test_the_form_creates_an_event_or_says_what_is_wrong():
    host = client_of(make_trainer())
    form = {"name": "Cup", "kind": "knockout", "format": "raised", "best_of": 3, "rounds": 4}
    form |= {"seeding": "random", "ready_minutes": 2}
    for fault in ({"name": "\x00"}, {"format": "classic"}, {"ready_minutes": 0}, {"kind": ""}):
        assert "errorlist" in host.post("/tournaments/new/", form | fault).text
    assert host.post("/tournaments/new/", form).url == Tournament.objects.get().get_absolute_url()
    assert "Cup" in Client().get("/tournaments/").text


def test_the_form_suggests_generated_teams_where_the_world_has_them():
    assert '<option value="random" selected>Random' in (
        client_of(make_trainer()).get("/tournaments/new/").text
    )
    classic = client_of(make_trainer("Blue", world="classic"))
    assert '<option value="classic" selected>' in classic.get("/tournaments/new/").text


def test_the_form_shows_the_rules_of_the_format_that_is_picked():
    client = client_of(make_trainer())
    refused = client.post("/tournaments/new/", {"format": "gen3uu", "name": ""})
    for page in (client.get("/tournaments/new/?format=gen3uu").text, refused.text):
        assert '<option value="gen3uu" selected>' in page
        assert "Any Pokémon but the Uber, OU and UUBL tiers." in page


def test_a_newcomer_signs_up_and_joins_in_one_post(client):
    event = open_event(people=0)
    form = {"username": "Misty", "password": PASSWORD}
    assert "Pick 1" in client.post(url("join", event), form).text
    assert not Account.objects.filter(username="Misty").exists()
    page = client.post(url("join", event), {**form, "starter": "squirtle"}, follow=True)
    assert "You’re in!" in page.text


def test_closed_sign_up_is_not_opened_by_a_join_link(client):
    event = open_event(people=0)
    HouseRules.objects.create(sign_up_open=False)
    client.post(
        url("join", event), {"username": "Misty", "password": PASSWORD, "starter": "mudkip"}
    )
    assert not Account.objects.filter(username="Misty").exists()


def test_a_player_from_another_world_picks_a_starter_on_the_way_in(client):
    event = open_event(people=0)
    client.force_login(Account.objects.create_user("Misty", PASSWORD, world="classic"))
    client.post(url("join", event), {"starter": "squirtle"})
    assert event.players.get().trainer.account.world == "gen3"
    assert "You are now in Gen 3. Home has the way back to Classic." in client.get("/").text


def test_only_the_host_and_staff_have_the_desk():
    event = running_event("swiss")
    player, acts = client_of(event.players.last().trainer), desk_acts(event)
    for path, data in {**acts, url("desk", event): {}}.items():
        assert player.post(path, data).status_code == 403
        assert "login" in Client().post(path, data).url.replace("-", "")
    assert len(log_of(event)) == 1
    Account.objects.filter(username=event.players.last().name).update(is_staff=True)
    assert player.get(url("desk", event)).status_code == 200


def test_each_act_of_the_host_is_logged_on_the_public_page(client):
    event = running_event("swiss")
    host = client_of(event.host)
    for path, data in desk_acts(event).items():
        assert host.get(path).status_code in (200, 405)
        assert host.post(path, data, follow=True).status_code == 200
    page = client.get(url("event", event)).text
    for act in ("paused", "resumed", "added 1:00", "ruled", "dropped", "cancelled"):
        assert f"Oak {act}" in page


@pytest.mark.parametrize("text", ["", "x", "-1", "0", "9" * 30, "999999999", "\x00"])
def test_nonsense_at_the_desk_is_refused_in_words(text):
    event = running_event("swiss", people=2, rounds=1)
    host = client_of(event.host)
    for path, data in desk_acts(event).items():
        if data and (text, *data) != ("0", "result"):
            assert "notice error" in host.post(path, dict.fromkeys(data, text), follow=True).text
    assert host.get(url("event", event), {"view": text, "round": text}).status_code == 200
    assert len(log_of(event)) == 1


def test_the_call_reaches_any_page_and_ready_leads_into_the_battle():
    (match,) = tables(event := running_event(people=2))
    first, second = (client_of(player.trainer) for player in match.players)
    assert "Your round is ready" in first.get(reverse("pokedex:index"), follow=True).text
    assert first.post(url("ready", event), {"match": match.pk}).url == event.get_absolute_url()
    assert second.post(url("ready", event), {"match": match.pk}).url.startswith("/battle/")
    assert "Go to your battle" in first.get(url("event", event)).text
    assert client_of(event.host).post(url("ready", event), {"match": match.pk}).status_code == 404


def test_the_projector_is_the_same_for_the_host_as_for_a_stranger(client):
    event = open_event(people=2)
    entering.join(event, event.host)
    Pokemon.objects.update(nickname="Secret")
    hosting.start(event)
    page = client_of(event.host).get(url("projector", event)).text
    assert page == client.get(url("projector", event)).text
    assert "Brock" in page
    assert "Secret" not in page + client.get(url("event", event)).text


@pytest.mark.parametrize("kind", ["knockout", "swiss"])
def test_the_projector_names_who_keeps_a_table_waiting(kind, client):
    (match,) = tables(event := running_event(kind, people=2))
    assert "Waiting for" not in client.get(url("projector", event)).text
    games.ready(match.first)
    assert f"Waiting for {match.second}" in client.get(url("projector", event)).text
    desk.cancel(event, by="Oak")
    assert "Waiting for" not in client.get(url("projector", event)).text


@pytest.mark.parametrize("kind", ["knockout", "championship", "swiss"])
def test_names_stay_text_in_pages_and_spreadsheets(kind, client):
    event = open_event(kind, people=0, name='<i>"Cup"</i>')
    names = ["=1+1", '<i>a,"b"', "@Red", "-Zoë"]
    for name in names:
        entering.join(event, make_trainer(name))
    hosting.start(event)
    while not event.over:
        play_round(event)
    pages = [client.get(url("event", event), {"view": v}) for v in ("", "rounds", "standings")]
    pages += [client.get(url("projector", event)), client_of(event.host).get(url("desk", event))]
    for page in pages:
        assert "&lt;i&gt;a," in page.text
        assert "<i>a," not in page.text
        assert '<i>"' not in page.text
    for sheet, columns in (("standings", ["Player"]), ("matches", ["First", "Second"])):
        lines = client.get(url("download", event, sheet)).content.decode("utf-8-sig").splitlines()
        found = {row[column] for row in csv.DictReader(lines) for column in columns}
        assert found == {"'=1+1", '<i>a,"b"', "'@Red", "'-Zoë"}


def test_the_standings_show_their_arithmetic(client):
    event = running_event("swiss")
    for _ in range(2):
        for match, side in zip(tables(event), (0, None), strict=True):
            desk.correct(event, match.pk, side, by="Oak")
        run_event_jobs(event)
    page = client.get(url("event", event), {"view": "standings"}).text
    assert "<b>1</b> <small>= ½ + ½</small>" in page
    assert "the points of every opponent met" in page


@pytest.mark.parametrize("kind", ["knockout", "championship", "swiss"])
def test_pages_make_as_many_queries_for_eight_players_as_for_four(kind):
    def queries(people):
        Account.objects.all().delete()
        event = running_event(kind, people=people)
        play_round(event)
        host, player = client_of(event.host), client_of(event.players.first().trainer)
        with CaptureQueriesContext(connection) as made:
            for view in ("", "rounds", "standings"):
                player.get(url("event", event), {"view": view})
            for page in (url("desk", event), url("projector", event), "/tournaments/"):
                host.get(page)
        return len(made)

    assert queries(8) <= queries(4)


def test_the_admin_lists_events_and_keeps_a_running_one(client):
    event = running_event(people=2)
    client.force_login(Account.objects.create_superuser("Admin", PASSWORD))
    base = "/admin/tournaments/tournament/"
    for page in (base, f"{base}{event.pk}/change/"):
        assert url("desk", event) in client.get(page).text
    assert client.post(f"{base}{event.pk}/delete/", {"post": "yes"}).status_code == 403
    desk.cancel(event, by="Admin")
    client.post(f"{base}{event.pk}/delete/", {"post": "yes"})
    assert not Tournament.objects.exists()


@pytest.mark.parametrize(("kind", "won"), [("swiss", True), ("championship", False)])
def test_a_bye_is_ticked_only_where_it_scores(kind, won):
    bye = Board(running_event(kind, people=3)).rounds[0].tables[-1]
    assert [(side.player is not None, side.won) for side in bye.sides] == [
        (True, won),
        (False, False),
    ]


def test_a_ruled_draw_is_shown_as_one(client):
    event = running_event("swiss")
    desk.correct(event, tables(event)[0].pk, None, by="Oak")
    for page in (url("event", event), url("download", event, "matches")):
        assert "Host’s ruling: a draw" in client.get(page).text


def test_a_result_that_must_stand_has_no_form():
    event = running_event()
    host, form = client_of(event.host), url("correct", event, tables(event)[0].pk)
    play_round(event)
    assert "Set the result" in host.get(form).text
    play_round(event)
    assert "this result must stand" in host.get(form, follow=True).text


def test_medals_wait_for_the_end(client):
    event = running_event("swiss", rounds=2)
    for over in (False, True):
        play_round(event)
        for page in (url("event", event), url("projector", event)):
            assert ('placed"' in client.get(page, {"view": "standings"}).text) == over
