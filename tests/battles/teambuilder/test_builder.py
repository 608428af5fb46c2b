import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from battles.teambuilder.search import search_species
from pokebattle.engine import load_dex
from pokedex.dex.growth import Stats
from pokedex.worlds.gen3.hidden_power import HIDDEN_POWER_TYPES, hidden_power_of
from pokedex.worlds.gen3.hidden_power_ivs import ivs_for, ivs_near
from pokedex.worlds.gen3.teams.drafts import NamedTeam
from tests.support.players import PASSWORD, make_trainer
from tests.support.teams import TEAM, build_team, bundled_rules, editor_fields, pasted, stored
from trainers.models import Account, BuiltTeam
from trainers.teams.services import add_teams, change_species, mark_of


def test_a_paste_with_faults_is_kept_only_as_a_draft(client, red):
    text = "<b>x</b> (Pikachoo)\n- Surf"
    page = client.post("/teams/paste/", {"text": text}).text
    assert "Line 1" in page
    assert "Did you mean Pikachu?" in page
    assert "<b>x</b>" not in page
    assert not red.teams.exists()
    page = client.post("/teams/paste/", {"text": text, "draft": "1"}, follow=True).text
    assert "Did you mean Pikachu?" in page
    assert "<b>x</b>" not in page
    assert "Draft: 1 fault" in client.get("/teams/").text


def test_a_paste_can_be_checked_for_a_format(client, red):
    fields = {"text": "Lugia\nTera Type: Ice\n- Surf", "format": "standard"}
    assert "Lugia is banned." in client.post("/teams/paste/", fields).text
    assert (
        "Line 2, “Tera Type: Ice”: Gen 3 has no Tera"
        in client.post("/teams/paste/", fields | {"format": "open"}, follow=True).text
    )
    (card,) = client.get("/teams/").context["own"]
    assert card.judgement.own.rules.name == "Open"
    assert [rules.name for rules in card.judgement.also_legal] == ["Ubers"]


def test_a_paste_that_names_no_format_says_what_kept_it_out_of_the_first(client, red):
    legal, lax = ({"text": f"Skarmory\n- Drill Peck\n- {move}"} for move in ("Roar", "Whirlwind"))
    assert "Kept for" not in client.post("/teams/paste/", legal, follow=True).text
    page = client.post("/teams/paste/", lax, follow=True).text
    assert "Kept for Standard, since OU refuses it: No one father can pass" in page


def test_the_lobbys_link_to_paste_a_team_carries_its_format(client, db):
    client.force_login(make_trainer().account)
    link = "/teams/paste/?format=gen3uu"
    assert link in client.get("/lobby/?format=gen3uu").text
    assert '<option value="gen3uu" selected>' in client.get(link).text


def test_a_backup_of_all_teams_pastes_back(client, red, team):
    client.post("/teams/rentals/monsoon/copy/")
    before = {each.name: each.drafts for each in red.teams.all()}
    backup = client.get("/teams/export/").text
    red.teams.all().delete()
    client.post("/teams/paste/", {"text": backup})
    assert {each.name: each.drafts for each in red.teams.all()} == before
    assert len(before["Monsoon"]) == 6


def test_an_account_keeps_at_most_100_teams_and_loses_no_paste(client, red):
    add_teams(red, [NamedTeam("", [])] * 100)
    page = client.post("/teams/paste/", {"text": TEAM}).text
    assert "at most 100 teams" in page
    assert "Volt Absorb" in page
    assert "at most 100 teams" in client.post("/teams/new/", follow=True).text
    assert red.teams.count() == 100


@pytest.mark.parametrize(
    "text",
    [TEAM, "Pikachoo (M) @ Zip\nAbility: Zap\nOdd Nature\nLevel: 500\n" + "- Surf\n" * 5],
    ids=["legal", "draft"],
)
def test_saving_an_untouched_set_changes_nothing(client, red, text):
    team = build_team(red, text)
    response = client.post(
        f"/teams/{team.pk}/pokemon/0/", editor_fields(client, team) | {"save": "team"}
    )
    assert response.status_code == 302
    assert stored(team) == pasted(text).drafts


def test_the_editor_previews_without_saving_and_then_saves(client, team):
    changes = {
        "level": 100,
        "ev_hp": 252,
        "ev_spa": 0,
        "power": "ice",
        "move3": "ice beam",
        "item": "",
    }
    fields, address = editor_fields(client, team) | changes, f"/teams/{team.pk}/pokemon/0/"
    assert "<b>454</b>" in client.post(address, fields).text
    assert stored(team) == team.drafts
    assert client.post(address, fields | {"save": "1"}).url == f"/teams/{team.pk}/pokemon/1/"
    saved = stored(team)[0]
    assert (saved.moves[3], saved.item, saved.ivs) == (
        "icebeam",
        None,
        Stats(31, 2, 30, 31, 31, 31),
    )


@pytest.mark.parametrize(
    "changes", [{"ev_hp": "-1"}, {"level": "x"}, {"item": "\x00"}, {"gender": "X"}]
)
def test_the_editor_refuses_what_no_draft_can_hold(client, team, changes):
    fields = editor_fields(client, team) | changes | {"save": "team"}
    response = client.post(f"/teams/{team.pk}/pokemon/0/", fields)
    assert list(response.context["form"].errors) == list(changes)
    assert stored(team) == team.drafts


def test_a_stale_page_changes_no_other_pokemon(client, team):
    lanturn, farfetchd = team.drafts
    fields = editor_fields(client, team) | {"save": "team", "nickname": "Typed"}
    for _ in range(2):
        client.post(f"/teams/{team.pk}/pokemon/0/move/", {"position": 1, "mark": mark_of(lanturn)})
    page = client.post(f"/teams/{team.pk}/pokemon/0/", fields).text
    assert "nothing was saved" in page
    assert "Typed" in page
    page = client.post(
        f"/teams/{team.pk}/text/",
        {"text": "Mew\n- Surf", "mark": mark_of((team.name, team.drafts))},
    ).text
    assert "nothing was saved" in page
    assert stored(team) == [farfetchd, lanturn]
    for _ in range(2):
        client.post(f"/teams/{team.pk}/pokemon/0/remove/", {"mark": mark_of(farfetchd)})
    assert stored(team) == [lanturn]


@pytest.mark.parametrize("change", [{"name": "Newer"}, {"pokemon": []}], ids=["name", "members"])
@pytest.mark.parametrize("fault", ["Mew\n- Serf", "=== A ===\nMew\n- Surf\n=== B ===\nMew\n- Surf"])
def test_text_overwrites_a_newer_change_only_after_saying_so(client, team, change, fault):
    address = f"/teams/{team.pk}/text/"

    def send(text, page):
        return client.post(address, {"text": text, "name": "Mine", "mark": page.context["mark"]})

    opened = client.get(address)
    BuiltTeam.objects.update(**change)
    warned = send("Mew\n- Surf", send(fault, opened))
    assert "nothing was saved" in warned.text
    assert BuiltTeam.objects.values(*change).get() == change
    send("Mew\n- Surf", warned)
    assert stored(team)[0].species == "mew"


def test_a_typed_hidden_power_shows_its_ivs_before_they_are_saved(client, team):
    address = f"/teams/{team.pk}/pokemon/0/"
    typed = {"move1": "Hidden Power Ice", "iv_spe": 0, "save": "team"}
    page = client.post(address, editor_fields(client, team) | typed)
    assert "Hidden Power Ice needs other IVs" in page.text
    assert stored(team) == team.drafts
    boxes = {
        field.name: field.value() or 0 for field in page.context["form"] if "iv_" in field.name
    }
    client.post(address, editor_fields(client, team) | boxes | {"save": "team"})
    assert stored(team)[0].ivs == Stats(*boxes.values())
    assert (hidden_power_of(stored(team)[0].ivs).type, boxes["iv_spe"]) == ("ice", 0)


@pytest.mark.parametrize("power", HIDDEN_POWER_TYPES)
def test_low_ivs_move_by_one_at_most_and_only_if_they_must(power):
    ivs = ivs_near(power, Stats(31, 0, 31, 31, 31, 0))
    assert hidden_power_of(ivs).type == power
    assert max(ivs.atk, ivs.spe) == (0 if ivs_for(power, {"atk": 0, "spe": 0}) else 1)


def test_a_moved_pokemon_stays_in_view(client, team):
    fields = {"position": 1, "mark": mark_of(team.drafts[0])}
    address, anchor = client.post(f"/teams/{team.pk}/pokemon/0/move/", fields).url.split("#")
    assert "Lanturn" in client.get(address).text.split(f'id="{anchor}"')[1].split("</li>")[0]


def test_species_are_added_up_to_six_and_changed(client, team):
    for species in ("nothing", *["ditto"] * 5):
        client.post(f"/teams/{team.pk}/add/", {"species": species, "mark": mark_of(stored(team))})
    client.post(
        f"/teams/{team.pk}/pokemon/0/species/",
        {"species": "starmie", "mark": mark_of(team.drafts[0])},
    )
    first, _, *added = stored(team)
    assert [draft.species for draft in added] == ["ditto"] * 4
    assert (first.species, first.ability, first.gender) == ("starmie", "illuminate", None)
    assert first.moves == team.drafts[0].moves


def test_renaming_copying_rewriting_and_deleting(client, red, team):
    for name in ("Rain\x00  dance", " "):
        client.post(f"/teams/{team.pk}/rename/", {"name": name})
    client.post(f"/teams/{team.pk}/copy/")
    client.post(
        f"/teams/{team.pk}/text/",
        {"text": "Mew\n- Surf", "mark": mark_of(("Rain dance", team.drafts))},
    )
    assert [draft.species for draft in stored(team)] == ["mew"]
    client.post(f"/teams/{team.pk}/delete/")
    assert [(each.name, each.drafts) for each in red.teams.all()] == [
        ("Copy of Rain dance", team.drafts)
    ]


def test_a_team_is_closed_to_everyone_else(team):
    blue, stranger = Client(), Client()
    blue.force_login(Account.objects.create_user("Blue", PASSWORD))
    actions = ["", "rename/", "format/", "copy/", "delete/", "text/", "add/", "pokemon/0/"]
    for action in [*actions, *(f"pokemon/0/{each}/" for each in ("species", "move", "remove"))]:
        assert blue.post(f"/teams/{team.pk}/{action}").status_code == 404
        assert "next=/teams/" in stranger.post(f"/teams/{team.pk}/{action}").url
    assert "Lanturn" not in blue.get("/teams/export/").text


def test_the_list_takes_a_fixed_number_of_queries(client, red, team, django_assert_num_queries):
    client.get("/teams/")
    with CaptureQueriesContext(connection) as one_team:
        client.get("/teams/")
    count = len(one_team)
    add_teams(red, [NamedTeam("", team.drafts)] * 10)
    with django_assert_num_queries(count):
        client.get("/teams/")


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("pika", ["Pikachu"]),
        ("psychic, rapid spin", ["Claydol", "Starmie", "Baltoy"]),
        ("Sand Stream", ["Tyranitar"]),
        ("skarmoree", ["Skarmory"]),
        ("castform", ["Castform"]),
    ],
)
def test_species_search(query, names):
    found = search_species(load_dex("gen3"), bundled_rules("gen3ou"), query)
    assert [species.name for species in found] == names


def test_a_cosmetic_form_outlives_the_editor_but_not_a_change_of_species(client, red):
    client.post("/teams/paste/", {"text": "Unown-B\n- Hidden Power"})
    team = red.teams.get()
    fields = editor_fields(client, team) | {"level": 50, "save": "team"}
    client.post(f"/teams/{team.pk}/pokemon/0/", fields)
    assert "Unown-B\nAbility: Levitate\nLevel: 50" in client.get("/teams/export/").text
    change_species(load_dex("gen3"), team, 0, "mew", mark=mark_of(stored(team)[0]))
    assert "Unown" not in client.get("/teams/export/").text
