"""Formats, named sets and the editor's buttons, as a browser without JavaScript posts them."""

import pytest

from battles.lobby.models import Format
from tests.support.teams import build_team, editor_fields, stored
from trainers.models import BuiltTeam
from trainers.teams.services import mark_of

BLISSEY = "Blissey\n- Wish\n- Soft-Boiled\n- Seismic Toss"


def press(client, team, **posted):
    return client.post(f"/teams/{team.pk}/pokemon/0/", editor_fields(client, team) | posted).context


def test_a_new_team_is_for_ou_and_six_sets_make_it_legal(client, red):
    page = client.post("/teams/new/", follow=True)
    for place in range(6):
        listing = page.context["found"][place]
        assert [each.taken for each in page.context["found"]].count(True) == place
        fields = {"set": listing.sets[0].key, "mark": page.context["mark"], "stay": "1"}
        page = client.post(page.request["PATH_INFO"], fields, follow=True)
    team = red.teams.get()
    assert (team.format, team.drafts[0].species, len(team.drafts)) == ("gen3ou", "tyranitar", 6)
    assert "Battle in OU" in page.text
    assert "model-written" in page.text


def test_the_format_decides_the_list_the_faults_and_the_exported_header(client, red):
    team = build_team(red, "Zapdos\n- Thunderbolt")
    page = client.post(f"/teams/{team.pk}/format/", {"format": "gen3uu"}, follow=True)
    assert "in the OU tier" in page.context["sets"][0].faults[0]
    assert client.get(f"/teams/{team.pk}/add/").context["found"][0].heading == "UU"
    page = client.post(f"/teams/{team.pk}/format/", {"format": "raised"}, follow=True)
    assert "not offered" in page.text
    assert client.get("/teams/export/").text.startswith("=== [gen3uu] Mine ===")


@pytest.mark.parametrize(
    ("header", "species", "slug"),
    [
        ("=== [gen3ubers] A ===\n", "Zapdos", "gen3ubers"),
        ("=== [gen3standard] A ===\n", "Zapdos", "standard"),
        ("=== [gen9ou] A ===\n", "Zapdos", "gen3ou"),
        ("", "Lugia", "gen3ubers"),
    ],
)
def test_a_paste_takes_its_headers_format_or_the_first_willing(client, red, header, species, slug):
    client.post("/teams/paste/", {"text": f"{header}{species}\n- Thunderbolt"})
    assert red.teams.get().format == slug


def test_a_team_with_no_format_or_a_retired_one_opens_in_one_that_takes_it(client, red):
    team = build_team(red, "Lugia\n- Surf")
    assert client.get(team.get_absolute_url()).context["rules"].slug == "gen3ubers"
    BuiltTeam.objects.update(format="gen3uu")
    Format.objects.update(offered=False)
    for page in ("", "add/", "pokemon/0/"):
        assert client.get(f"/teams/{team.pk}/{page}").context["rules"].name == "Gen 3"


def test_a_pastes_warnings_are_shown_with_its_faults_and_after_saving(client, red):
    text = "Swampert\n- Surf / Hydro Pump\n- Protect"
    assert "“Surf” was taken" in client.post("/teams/paste/", {"text": f"{text}\n- Fly"}).text
    page = client.post("/teams/paste/", {"text": text}, follow=True).text
    assert "Line 2, “- Surf / Hydro Pump”" in page


def test_a_need_lists_only_its_sets_and_one_replaces_a_member(client, team):
    address = f"/teams/{team.pk}/pokemon/1/species/?need=spinner"
    offers = [offer for each in client.get(address).context["found"] for offer in each.sets]
    assert {"Rapid Spin" in offer.moves for offer in offers} == {True}
    mark = mark_of(team.drafts[1])
    assert "no longer has" in client.post(address, {"set": "x/y", "mark": mark}, follow=True).text
    client.post(address, {"set": offers[0].key, "mark": mark})
    assert stored(team) == [team.drafts[0], offers[0].member.draft]


def test_a_named_set_keeps_the_nickname_and_waits_for_save(client, team):
    (offer, _), *_ = press(client, team)["sets"]
    page = press(client, team, set=offer.key)
    assert (page["member"].draft.nickname, page["sets"][0][1]) == ("Sam's Pal", True)
    assert page["form"]["move0"].value() == offer.moves[0]
    assert stored(team) == team.drafts
    assert "another Pokémon" in press(client, team, set="skarmory/Spikes")["refusal"]


def test_a_move_is_added_dropped_or_put_in_place_of_another(client, team):
    def moves(**posted):
        return press(client, team, **posted)["move_names"]

    assert moves(learn="icebeam") == ["Surf", "Hidden Power [Grass]", "Thunder Wave", "Ice Beam"]
    assert moves(learn="hiddenpowergrass") == ["Surf", "Thunder Wave"]
    assert moves(learn="hiddenpowerice") == ["Surf", "Hidden Power [Ice]", "Thunder Wave"]
    assert press(client, team, move3="Toxic", learn="icebeam")["incoming"] == "icebeam"
    assert moves(move3="Toxic", learn="icebeam/0")[::3] == ["Ice Beam", "Toxic"]


def test_the_move_table_sorts_and_filters(client, red):
    team = build_team(red, BLISSEY)

    def names(**filters):
        rows = client.get(f"/teams/{team.pk}/pokemon/0/", filters).context["rows"]
        return [row.name for row in rows]

    assert names(order="nonsense")[0] == "Soft-Boiled"
    assert names(type="ice", order="power")[:3] == ["Blizzard", "Ice Beam", "Hidden Power Ice"]
    assert names(category="status", words="paralys") == ["Thunder Wave", "Refresh"]
    assert names(words="bolt") == ["Thunderbolt"]
    assert names(words="aralys") == []
    assert "Aromatherapy" in names(method="egg")
    assert "Ice Beam" not in names(method="egg")


@pytest.mark.parametrize("fourth", ["", "Toxic"])
def test_a_move_that_cannot_go_with_the_rest_says_so(client, red, fourth):
    team = build_team(red, BLISSEY)
    clashes = {row.name: row.clash for row in press(client, team, move3=fourth)["rows"]}
    assert "can’t know Wish" in clashes["Aromatherapy"]
    assert "Evasion Clause" in clashes["Double Team"]
    assert clashes["Ice Beam"] == ""


def test_faults_stand_by_the_box_that_causes_them(client, red):
    team = build_team(red, BLISSEY)
    fields = editor_fields(client, team) | {"ev_hp": 255, "ev_def": 255, "ev_spd": 4}
    fields |= {"move1": "", "move3": "Aromatherapy", "item": "Quick Claw"}
    page = client.post(f"/teams/{team.pk}/pokemon/0/", fields, headers={"HX-Request": "true"})
    assert set(page.context["faults_of"]) == {"move3", "item", "evs"}


def test_the_stat_buttons(client, red):
    team = build_team(red, BLISSEY)
    draft = press(client, team, suggest="1")["member"].draft
    assert (draft.nature, draft.evs.def_) == ("bold", 252)
    assert press(client, team, **{"raise": "spd"})["member"].draft.nature == "calm"
    tier, evs = press(client, team)["ladders"][0].ahead[0]
    speeds = [press(client, team, outrun=each)["ladders"][0].speed for each in (evs - 4, evs)]
    assert speeds == [tier.speed, tier.speed + 1]
