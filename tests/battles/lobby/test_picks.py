"""The team that a player picked is the one that is shown next, and the one that fights."""

import re

import pytest

from battles.lobby.matchmaking import challenges, queue
from battles.lobby.models import Format, QueueEntry
from battles.lobby.practice import start_practice
from battles.models import Battle
from battles.runtime import presence
from battles.session import play
from battles.tournaments.services import entering
from tests.support.players import PASSWORD, answer, client_of, latest, make_trainer
from tests.support.teams import RENTAL, build_team
from tests.support.tournaments import open_event


def standard():
    return Format.objects.get(slug="standard")


def shown(response):
    """What a browser would post from the page's team picker."""
    options = re.findall(r'<option value="([^"]*)"( selected)?>', response.text)
    return next((value for value, selected in options if selected), options[0][0])


def lead(battle, trainer):
    return next(seat.entrant.team[0]["species"] for seat in battle.seats if seat.trainer == trainer)


@pytest.fixture
def red(db):
    return make_trainer("Red")


@pytest.fixture
def ditto(red):
    """A team that is not the first on offer."""
    team = build_team(red.account, "Ditto\n- Transform", "Copycat")
    build_team(red.account)
    return f"team:{team.pk}"


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/lobby/challenge/pick/", {}),
        ("/lobby/pick/", {"switch": "open"}),
        ("/lobby/challenge/pick/", {"switch": "open"}),
        ("/lobby/challenge/send/", {"to": "Nobody"}),
        ("/lobby/queue/", {}),
        ("/lobby/practice/", {"level": "unknown"}),
    ],
)
def test_a_pick_outlasts_each_button_and_refusal(red, ditto, path, fields):
    client = client_of(red)
    page = client.post(path, {"format": "standard", "team": ditto, **fields}, follow=True)
    assert shown(page) == ditto
    assert shown(client.get("/lobby/challenge/?to=Blue")) == ditto


def test_a_pick_outlasts_a_format_without_teams_but_not_a_change_of_player(red, ditto):
    client = client_of(red)
    client.post("/lobby/pick/", {"switch": "random", "team": ditto}, follow=True)
    assert shown(client.post("/lobby/pick/", {"switch": "open"}, follow=True)) == ditto
    client.force_login(make_trainer("Blue").account)
    assert shown(client.get("/lobby/?format=open")) == RENTAL


def test_a_pick_that_cannot_play_is_named_and_nothing_takes_its_place(red):
    client, team = client_of(red), build_team(red.account, "Mewtwo\n- Psychic", "Uber")
    page = client.post(
        "/lobby/pick/", {"switch": "standard", "team": f"team:{team.pk}"}, follow=True
    )
    assert (shown(page), "“Uber” is not legal in Standard." in page.text) == ("", True)
    refused = client.post("/lobby/practice/", {"format": "standard", "level": "easy"}, follow=True)
    assert "Pick a team for Standard." in refused.text
    assert not Battle.objects.exists()
    team.delete()
    assert "The team that you picked no longer exists." in client.get("/lobby/").text


@pytest.mark.parametrize("invitation", ["challenge", "tournament"])
def test_a_newcomers_pick_outlasts_a_fault_in_the_form(red, client, invitation):
    if invitation == "challenge":
        url = challenges.send(red, standard(), team=RENTAL).get_absolute_url()
    else:
        url = f"/join/{open_event(people=0, format='standard').pk}/"
    last = re.findall(r'<option value="([^"]+)"', client.get(url).text)[-1]
    page = client.post(url, {"username": "Red", "password": PASSWORD, "team": last})
    assert (shown(page), "That name is taken." in page.text) == (last, True)


def test_an_entrants_team_that_has_gone_is_not_shown_as_another(red, ditto):
    event = open_event(people=0, format="standard")
    entering.join(event, red, team=ditto)
    assert shown(client_of(red).get(f"/join/{event.pk}/")) == ditto
    red.account.teams.filter(name="Copycat").delete()
    assert shown(client_of(red).get(f"/join/{event.pk}/")) == ""


def test_a_rematch_offers_the_team_of_the_last_battle(red, ditto):
    blue = make_trainer("Blue")
    first = challenges.accept(challenges.send(blue, standard(), team=RENTAL), red, team=ditto)
    answer(first, 0, play.FORFEIT)
    offer = challenges.rematch(latest(first), 0)
    assert shown(client_of(red).get(offer.get_absolute_url())) == ditto


def test_both_picks_outlast_a_wait_for_the_sender(red, ditto):
    blue, sender = make_trainer("Blue"), client_of(red)
    link = challenges.send(red, standard(), team=ditto)
    start_practice(red, standard(), level="easy", team=RENTAL)
    url = challenges.accept(link, blue, team=RENTAL).get_absolute_url()
    sender.post(url, {"team": shown(sender.get(url)), "leave_practice": ""})
    battle = Battle.objects.get(finished=None)
    assert (lead(battle, red), lead(battle, blue)) == ("ditto", "skarmory")


def test_the_lobby_shows_the_queued_team_on_any_device_and_says_when_it_cannot_play(red, ditto):
    blue = make_trainer("Blue")
    for trainer, team in ((red, ditto), (blue, RENTAL)):
        presence.arrive(trainer.name, trainer)
        queue.join(trainer, standard(), team=team)
    page = client_of(red).get("/lobby/")
    assert (shown(page), "Standard, with “Copycat”" in page.text) == (ditto, True)
    Format.objects.filter(slug="standard").update(bans=["transform"])
    queue.pair(None, "standard")
    assert "“Copycat” can no longer play Standard." in client_of(red).get("/lobby/").text
    assert not Battle.objects.exists()


def test_a_team_changed_while_the_queue_pairs_is_the_one_that_fights(red, ditto, monkeypatch):
    blue = make_trainer("Blue")
    for trainer in (red, blue):
        presence.arrive(trainer.name, trainer)
        queue.join(trainer, standard(), team=RENTAL)

    def change_team(_):
        QueueEntry.objects.filter(trainer=red).update(team=ditto)
        return set()

    monkeypatch.setattr(queue, "avoided_accounts", change_team)
    for _ in range(2):
        queue.pair(None, "standard")
    assert lead(Battle.objects.get(), red) == "ditto"
