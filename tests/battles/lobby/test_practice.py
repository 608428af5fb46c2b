"""Choosing the computer's team, and seeing its sets afterwards."""

import re
from html import unescape
from random import Random

import pytest
from django.conf import settings

from battles.lobby.models import Format
from battles.lobby.practice import start_practice
from battles.lobby.teams.picks import computer_team
from battles.models import Battle
from battles.session import play
from pokedex.snapshots import current_dex
from pokedex.worlds.gen3.teams.paste import read_paste
from pokedex.worlds.gen3.teams.rentals import read_rentals
from tests.support.players import answer, client_of, duel, make_trainer
from tests.support.teams import RENTAL, build_team
from trainers.models import Account

OU = {"format": "gen3ou", "team": RENTAL, "level": "easy"}
PASTE = """Blissey (F) @ Lum Berry
Ability: Serene Grace
EVs: 44 HP / 252 Def / 212 SpA
Modest Nature
IVs: 0 Atk
- Seismic Toss
- Light Screen

Raikou @ Magnet
Ability: Pressure
Timid Nature
- Crunch
"""
SECRETS = ["Lum Berry", "212 SpA", "Modest", "Light Screen", "Raikou", "Magnet"]


@pytest.fixture
def red(db):
    return make_trainer("Red")


@pytest.fixture
def client(red):
    return client_of(red)


def practice_teams():
    return read_rentals(current_dex("gen3"), settings.FIXTURES_DIR, "ou_practice.txt")


def running():
    return Battle.objects.get(finished=None)


def species_met():
    return [form["species"] for form in running().seats[1].entrant.team]


def give_up(client):
    battle = running()
    answer(battle, 0, play.FORFEIT)
    return client.get(battle.get_absolute_url()).text


def submit(client, page, action, **button):
    """Posts a form of the page as a browser without JavaScript would."""
    form = re.search(rf'action="{action}">(.*?)</form>', page, re.DOTALL)[1]
    fields = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', form)
    fields += re.findall(r'<textarea [^>]*name="(\w+)"[^>]*>(.*?)</textarea>', form, re.DOTALL)
    return client.post(action, {name: unescape(value) for name, value in fields} | button)


@pytest.mark.parametrize("slug", ["gen3ou", "gen3ubers", "standard", "open"])
def test_the_surprise_is_a_practice_team_wherever_one_is_legal(db, slug):
    dex, rules = current_dex("gen3"), Format.objects.get(slug=slug).rules
    met = {
        tuple(form["species"] for form in computer_team(dex, rules, [], random=Random(seed)))
        for seed in range(40)
    }
    assert len(met) > 12
    assert met <= {tuple(each.species for each in team.drafts) for team in practice_teams()}


def test_nothing_names_the_surprise(client):
    page = client.post("/lobby/practice/", OU, follow=True)
    (team,) = (t for t in practice_teams() if [each.species for each in t.drafts] == species_met())
    shown = f"{page.redirect_chain}{page.text}{running().origin}{give_up(client)}"
    assert (team.name in shown, team.slug in shown) == (False, False)


def test_the_computer_takes_a_team_of_mine_whole_and_takes_it_again(red, client):
    foe = f"team:{build_team(red.account, PASTE).pk}"
    alone = build_team(red.account, "Ditto\n- Transform")
    client.post("/lobby/practice/", OU | {"team": f"team:{alone.pk}", "foe": foe})
    submit(client, give_up(client), "/lobby/practice/", level="easy")
    assert species_met() == ["blissey", "raikou"]


@pytest.mark.parametrize(
    ("owner", "text", "fault"),
    [
        ("Blue", PASTE, "no longer exists"),
        ("Red", "Mewtwo\n- Psychic", "“Mine” is not legal in OU"),
    ],
)
def test_a_team_that_is_anothers_or_illegal_is_not_swapped_for_a_surprise(
    client, owner, text, fault
):
    account = Account.objects.filter(username=owner).first() or make_trainer(owner).account
    foe = f"team:{build_team(account, text).pk}"
    page = client.post("/lobby/practice/", OU | {"foe": foe}, follow=True).text
    assert (fault in page, f'value="{foe}" selected' in page) == (True, True)
    assert not Battle.objects.exists()


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        (
            "Gengar\n- Thunderblot\n\nMewtwo\n- <b>Psychic",
            ["Line 2:</b> Gen 3 has no move", "Line 4:</b> Mewtwo is in the Uber", "&lt;b&gt;"],
        ),
        ("", ["There is no team in this text."]),
        ("=== A ===\nDitto\n- Transform\n=== B ===\nDitto\n- Transform", ["holds 2 teams"]),
        ("Ditto\n- Transform" + "\n" * 10_000, ["at most 10,000 characters"]),
    ],
    ids=["lines", "empty", "many", "long"],
)
def test_a_bad_paste_is_told_its_faults_and_stays(client, text, faults):
    page = client.post("/lobby/practice/", OU | {"foe": "paste", "paste": text}, follow=True).text
    assert [fault for fault in faults if fault not in page] == []
    assert not Battle.objects.exists()
    client.post("/lobby/pick/", {"switch": "random"}, follow=True)
    page = client.post("/lobby/pick/", {"switch": "open"}, follow=True).text
    assert 'value="paste" selected' in page
    assert text.strip() in unescape(page)


def test_sets_are_shown_only_after_the_end_and_only_to_the_player(client, admin_client):
    client.post("/lobby/practice/", OU | {"foe": "paste", "paste": PASTE})
    url = running().get_absolute_url()
    during = [each.get(url + part) for each in (client, admin_client) for part in ("", "teams/")]
    after = give_up(client)
    public = [admin_client.get(url + part) for part in ("", "teams/", "replay/", "log.txt")]
    assert {response.status_code for response in during + public} == {200}
    assert [each for each in SECRETS for page in during + public if each in page.text] == []
    assert [each for each in SECRETS if each not in after.partition("<textarea")[0]] == []


def test_the_sets_are_saved_as_they_fought_and_a_paste_is_played_again(red, client):
    client.post("/lobby/practice/", OU | {"foe": "paste", "paste": PASTE})
    result = give_up(client)
    submit(client, result, "/teams/paste/", draft="1")
    assert red.account.teams.get().drafts == read_paste(current_dex("gen3"), PASTE)[0].drafts
    submit(client, result, "/lobby/practice/", level="easy")
    assert species_met() == ["blissey", "raikou"]


@pytest.mark.parametrize(
    ("world", "slug", "shown"),
    [("gen3", "raised", True), ("gen3", "random", True), ("classic", "classic", False)],
)
def test_sets_are_shown_in_every_format_that_has_them(db, world, slug, shown):
    trainer = make_trainer("Leaf", world=world)
    start_practice(trainer, Format.objects.get(slug=slug), level="easy")
    assert ("See its sets" in give_up(client_of(trainer))) == shown


def test_a_persons_sets_are_never_shown(red, client):
    duel(red, make_trainer("Blue"))
    page = give_up(client)
    assert ("You lost" in page, "Growl" in page, "See its sets" in page) == (True, False, False)
