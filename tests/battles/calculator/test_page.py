import html
import re

import pytest

from tests.support.players import client_of, make_trainer
from tests.support.teams import TEAM, build_team

pytestmark = pytest.mark.django_db

BAND = {
    "a-species": "Tyranitar",
    "a-nature": "adamant",
    "a-ability": "sandstream",
    "a-item": "choice band",
    "a-ev_atk": 252,
    "a-move1": "Earthquake",
    "b-species": "Swampert",
    "b-nature": "relaxed",
    "b-item": "Leftovers",
    "b-ev_hp": 252,
    "b-ev_def": 216,
    "b-move1": "Surf",
}


def calculate(client, query, **headers):
    return client.get("/calculator/", query, headers=headers, follow=True)


def line(response):
    return html.unescape(re.search(r'<textarea id="line".*?>(.*?)<', response.text)[1])


def link(response):
    return html.unescape(re.search(r'href="([^"]*)" data-copy', response.text)[1])


def test_anyone_gets_both_directions_and_a_line_to_copy(client):
    page = calculate(client, BAND)
    # The figures are those of @smogon/calc.
    assert line(page) == (
        "252+ Atk Choice Band Tyranitar Earthquake vs. 252 HP / 216+ Def Swampert: "
        "146–172 (36.1–42.5%), 94.6% chance to 3HKO after Leftovers"
    )
    assert line(calculate(client, BAND | {"pick": "b1"})) == (
        "0 SpA Swampert Surf vs. 0 HP / 0 SpD Tyranitar: 180–212 (52.7–62.1%), guaranteed 2HKO"
    )
    assert "Swampert on Tyranitar" in page.text


def test_the_line_names_what_changes_the_damage_and_nothing_else(client):
    field = {"a-stage_atk": 1, "a-status": "brn", "b-reflect": "on", "b-light_screen": "on"}
    text = line(calculate(client, BAND | field | {"weather": "rain", "b-spikes": 1}))
    assert text.startswith("+1 252+ Atk Choice Band burned Tyranitar Earthquake vs. ")
    assert "Def Swampert through Reflect:" in text
    assert "after Spikes and Leftovers" in text


def test_the_link_leads_back_to_the_same_figures(client):
    page = calculate(client, {"a-species": "gengar", "a-critical": "on", "b-hp": 40})
    again = client.get(link(page))
    assert (line(again), link(again)) == (line(page), link(page))
    assert "HP) " in line(page)
    assert "on a critical hit" in line(page)


def test_a_named_set_or_a_new_species_replaces_the_set_and_keeps_the_field(client):
    sent = BAND | {"a-shown": "tyranitar", "b-shown": "swampert", "a-stage_spa": 2}
    page = calculate(client, sent | {"a-set": "Pursuit"})
    assert line(page).startswith("+2 252+ SpA Tyranitar Hidden Power Grass vs.")
    assert page.redirect_chain[0][0] == link(page)
    update = calculate(client, sent | {"b-species": "Blissey"}, hx_request="true")
    assert ('id="b-details"' in update.text, 'id="a-details"' in update.text) == (True, False)
    assert "b-move1=Surf" not in update["HX-Replace-Url"]


def test_a_typed_hidden_power_sets_the_ivs(client):
    assert "Hidden Power Grass vs." in line(calculate(client, BAND | {"a-move1": "HP Grass"}))


def test_a_paste_gives_its_first_pokemon_and_offers_the_rest(client):
    page = calculate(client, BAND | {"a-paste": TEAM})
    assert line(page).startswith("Lv 88 252+ SpA Lanturn")
    other = html.unescape(re.search(r'Also pasted: <a href="([^"]*)"', page.text)[1])
    assert "Atk Farfetch" in line(client.get(f"/calculator/{other}"))


def test_a_players_own_pokemon_becomes_a_link_that_others_can_open(client):
    red = make_trainer("Red")
    query = {"team": build_team(red.account).pk, "slot": 1}
    page = calculate(client_of(red), query)
    assert "Atk Farfetch" in line(page)
    assert line(client.get(page.redirect_chain[0][0])) == line(page)
    refused = calculate(client_of(make_trainer("Blue")), query)
    assert "in none of your teams" in refused.text
    assert "a-species=Farfetch" not in refused.text


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"a-species": "Tyranitaur"}, "Gen 3 has no “Tyranitaur”. Did you mean Tyranitar?"),
        ({"b-move1": "<b>Scald"}, "Swampert, Move 1: Gen 3 has no “&lt;b&gt;Scald”."),
        ({"b-move1": ""}, "Give at least one move."),
        ({"a-level": "101"}, "Tyranitar, Level: Give a whole number from 1 to 100."),
        ({"a-iv_atk": "²", "a-move1": "HP Ice"}, "Attack IV: Give a whole number from 0 to 31."),
        ({"b-hp": "0"}, "from 1 to 100"),
        ({"a-stage_atk": "7"}, "Attack stage: “7” is not one of the choices."),
        ({"weather": "fog"}, "Weather: “fog” is not one of the choices."),
        ({"a-set": "Mine"}, "Tyranitar has no set “Mine”. It has: Dragon Dance"),
        ({"a-paste": "Mew\n- Scald"}, "Line 2: Gen 3 has no move “Scald”."),
    ],
)
def test_a_bad_address_says_what_is_wrong(client, change, fault):
    page = calculate(client, BAND | change)
    assert page.status_code == 400
    assert fault in page.text
