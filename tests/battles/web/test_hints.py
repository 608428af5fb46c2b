import pytest

from battles.lobby.models import Format
from battles.session import play
from tests.support.players import answer, client_of, duel, make_trainer, pokemon

pytestmark = pytest.mark.django_db


@pytest.fixture
def trainers():
    return make_trainer("Red"), make_trainer("Blue")


def hints_for(trainer, battle, **headers):
    return client_of(trainer).get(f"/battle/{battle.pk}/hints/", headers=headers)


def test_each_player_gets_their_own_hints_as_a_page_or_a_sheet(trainers):
    # Neither move is one that hints would expect of its species.
    teams = [[pokemon("machamp", "fireblast")], [pokemon("snorlax", "surf")]]
    battle = duel(*trainers, teams)
    page, sheet = hints_for(trainers[0], battle), hints_for(trainers[1], battle, hx_request="true")
    assert "Fire Blast" in page.text
    assert "Surf" not in page.text
    assert "<html" in page.text
    assert "Surf" in sheet.text
    assert "Fire Blast" not in sheet.text
    assert "<html" not in sheet.text


def test_a_battle_keeps_its_format_and_hints_expect_that_formats_sets(trainers):
    settings = Format.objects.get(slug="gen3ou").rules.settings()
    terms = {name: getattr(settings, name) for name in ("format", "team_source", "clauses", "bans")}
    teams = [[pokemon("skarmory", "spikes")], [pokemon("tyranitar", "crunch")]]
    assert "Dragon Dance" in hints_for(trainers[0], duel(*trainers, teams, **terms)).text


def test_a_spectator_gets_none(trainers, client):
    battle = duel(*trainers)
    assert hints_for(make_trainer("Green"), battle).status_code == 403
    assert client.get(f"/battle/{battle.pk}/hints/").status_code == 403


def test_a_finished_battle_has_none(trainers):
    battle = duel(*trainers)
    answer(battle, 0, play.FORFEIT)
    assert "running battle" in hints_for(trainers[0], battle).text


@pytest.mark.parametrize("allowed", [True, False])
def test_a_format_can_forbid_them(trainers, allowed):
    battle = duel(*trainers, hints=allowed)
    screen = client_of(trainers[0]).get(battle.get_absolute_url()).text
    assert ("Super effective" in screen, "open-hints" in screen) == (allowed, allowed)
    assert hints_for(trainers[0], battle).status_code == (200 if allowed else 403)


def test_a_player_can_turn_them_off_and_on_for_themselves(trainers):
    battle, client = duel(*trainers), client_of(trainers[0])
    assert "Turn hints on" in client.post("/account/hints/", {"hints": "off"}, follow=True).text
    assert "without-hints" in client.get(battle.get_absolute_url()).text
    assert "turned hints off" in hints_for(trainers[0], battle).text
    assert hints_for(trainers[1], battle).status_code == 200

    client.post("/account/hints/", {"hints": "on"})
    assert hints_for(trainers[0], battle).status_code == 200
