import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from pokedex.dex.records import Encounter, Evolution, OpponentPokemon
from pokedex.models import TABLES, Item, Move, Picture, Species, Type
from pokedex.pictures.links import picture_url
from pokedex.snapshots import current_dex, current_snapshot
from pokedex.worlds import WORLDS
from pokedex.worlds.gen3.records import MoveEffect
from pokedex.worlds.gen3.teams.named_sets import usual_sets
from tests.pokedex.admin.forms import add, assert_saved, submit, url_of
from tests.pokedex.rows import (
    add_classic_move,
    classic_details,
    classic_power,
    own_classic,
    picture_bytes,
)
from trainers.models import Account


def row(table, slug, world="gen3"):
    return table.objects.get(world=world, slug=slug)


def pk(table, slug, world="gen3"):
    return row(table, slug, world).pk


@pytest.mark.parametrize("table", TABLES.values(), ids=list(TABLES))
def test_lists_search_and_filter_in_a_fixed_number_of_queries(
    host, table, django_assert_max_num_queries
):
    url = reverse(f"admin:pokedex_{table._meta.model_name}_changelist")
    for query in ({}, {"q": "a", "world__exact": "gen3", "_facets": "True"}):
        with django_assert_max_num_queries(20):
            assert host.get(url, query).status_code == 200


def test_search_ignores_accents_and_the_type_filter_sees_second_types(host):
    def names(model, **query):
        page = host.get(reverse(f"admin:pokedex_{model}_changelist"), query)
        return [each.name for each in page.context["cl"].result_list]

    assert names("item", q="poke ball") == ["Poké Ball"]
    assert names("species", of_type="flying", world__exact="classic") == ["Spearow"]


@pytest.mark.parametrize("world", WORLDS)
def test_saving_a_form_untouched_changes_nothing(host, world):
    before = current_snapshot(world)
    tables = (Species, Move, Item) if world == "gen3" else TABLES.values()
    for first in filter(None, (table.objects.filter(world=world).first() for table in tables)):
        assert_saved(submit(host, url_of(first)))
    assert current_snapshot(world) == before


def test_a_named_set_is_checked_as_it_is_saved(host):
    ditto = url_of(row(Species, "ditto"))
    for paste, cause in (("Ditto\n- Surf", "can’t learn Surf"), ("Mew\n- Surf", "is one Ditto")):
        assert cause in submit(host, ditto, sets=[{"name": "Fast", "paste": paste}]).text
    fast = {"name": "Fast", "paste": "Ditto @ Quick Claw\r\n- Transform", "weight": 9}
    assert_saved(submit(host, ditto, sets=[fast]))
    assert usual_sets(current_dex("gen3"), "ditto")[0].draft.item == "quickclaw"


def test_a_host_builds_new_content_from_parts(host):
    fire = pk(Type, "fire")
    details = {"power": 70, "pp": 15, "flags": ["sound"]}
    effects = [{"chance": 30, "condition": "brn"}]
    assert_saved(add(host, "move", name="Flame Song", type=fire, gen3=details, effects=effects))
    song = pk(Move, "flamesong")
    assert_saved(
        add(
            host,
            "species",
            name="Émberbird",
            types_1=fire,
            upload=SimpleUploadedFile("bird.jpg", picture_bytes("JPEG")),
            base_stats={"stats_spe": 120},
            learnset=[{"move": song}],
            evolutions=[{"into": pk(Species, "moltres"), "condition": "friendship:day"}],
        )
    )
    bird = pk(Species, "emberbird")
    encounters = [{"species": bird, "min_level": 3, "max_level": 6}]
    assert_saved(add(host, "area", name="Ash Hill", encounters=encounters))
    team = [{"species": bird, "level": 12, "moves_2": song}]
    assert_saved(add(host, "opponent", name="Cinder", rank="leader", team=team))
    assert_saved(add(host, "item", name="Tea", price=50, heal=5, gen3={"pocket": "medicine"}))
    assert_saved(add(host, "stock", item=pk(Item, "tea"), badges_needed=2))

    dex = current_dex("gen3")
    assert dex.moves["flamesong"].effects == (MoveEffect(chance=30, condition="brn"),)
    assert dex.moves["flamesong"].flags == ("sound",)
    assert (dex.species["emberbird"].number, dex.species["emberbird"].stats.spe) == (387, 120)
    assert dex.species["emberbird"].evolutions == (
        Evolution("moltres", condition="friendship:day"),
    )
    assert dex.areas["ashhill"].encounters == (Encounter("emberbird", 3, 6),)
    assert dex.opponents["cinder"].team == (OpponentPokemon("emberbird", 12, ("flamesong",)),)
    assert dex.stock["tea"].badges_needed == 2
    assert host.get(picture_url("gen3", "emberbird")).content.startswith(b"\x89PNG")


def test_renaming_keeps_the_slug(host):
    assert_saved(
        submit(host, url_of(row(Move, "tackle", "classic")), name="Ram", classic={"power": 90})
    )
    assert (current_dex("classic").moves["tackle"].name, classic_power("tackle")) == ("Ram", 90)


@pytest.mark.parametrize(
    ("model", "world", "values", "reason"),
    [
        ("move", "gen3", {"gen3": {"pp": 5, "category": "status"}}, "it would do nothing"),
        ("move", "classic", {"classic": {"accuracy": 101}}, "less than or equal to 100"),
        ("move", "classic", {"name": "TACKLE!"}, "already has “Tackle”"),
        ("move", "elemental", {"elemental": {"min_life": 9}}, "“min life” is above “max life”"),
        ("species", "classic", {}, "it needs a move at level 1"),
        ("opponent", "classic", {"rank": "leader"}, "a team is exactly one Pokémon"),
    ],
)
def test_what_would_break_a_battle_is_refused_with_the_reason(host, model, world, values, reason):
    before = current_snapshot(world)
    values = {"name": "Novelty"} | values
    page = add(host, model, world, **values).text
    assert reason in page
    assert f'value="{values["name"]}"' in page
    assert current_snapshot(world) == before


def test_a_seventh_team_member_is_refused_in_plain_words(host):
    team = [{"species": pk(Species, "mew"), "level": 5}] * 7
    page = add(host, "opponent", name="Cinder", rank="leader", team=team).text
    assert "team: expected a list of at most 6" in page


def test_a_new_opponent_is_a_gym_leader_between_the_last_one_and_the_elite_four(host):
    page = host.get(reverse("admin:pokedex_opponent_add"))
    assert page.context["adminform"].form.initial == {"rank": "leader", "order": 81}
    assert "Giovanni 80, Lorelei 90" in page.text


def test_a_further_meeting_with_the_rival_shares_the_rivals_name(host):
    team = [{"species": pk(Species, "eevee"), "level": 30, "counters_starter": True}]
    meeting = {"name": "Sorrel", "badges_needed": 4, "greeting": "Me again.", "team": team}
    assert "already has “Sorrel”" in add(host, "opponent", **meeting).text
    assert_saved(add(host, "opponent", rank="rival", **meeting))
    added = current_dex("gen3").opponents["sorrel7"]
    assert (added.greeting, added.team[0].counters_starter) == ("Me again.", True)


def test_no_two_entries_of_a_world_get_one_name(host):
    tackle = url_of(row(Move, "tackle", "classic"))
    assert "already has “Ember”" in submit(host, tackle, name="ember").text
    assert_saved(submit(host, tackle, name="Ram"))
    assert "already has “Ram”" in add(host, "move", "classic", name="Ram").text
    assert "“Ram” (first named “tackle”)" in add(host, "move", "classic", name="Tackle").text


def test_only_the_forms_of_a_species_share_its_number(host):
    onix = url_of(row(Species, "onix", "classic"))
    assert "Number 25 is taken by Pikachu" in submit(host, onix, number=25).text
    form = {"name": "Raichu Surf", "number": 26, "types_1": pk(Type, "water")}
    form |= {"learnset": [{"move": pk(Move, "surf")}], "gen3": {"form_of": pk(Species, "raichu")}}
    assert_saved(add(host, "species", **form))


def test_a_learnset_takes_neither_a_repeat_nor_a_move_of_another_world(host):
    own, foreign = {"move": pk(Move, "tackle", "classic")}, {"move": pk(Move, "tackle")}
    onix = url_of(row(Species, "onix", "classic"))
    assert "valid choice" in submit(host, onix, learnset=[foreign]).text
    assert "duplicate" in submit(host, onix, learnset=[own]).text
    assert "duplicate" in add(host, "species", "classic", name="Twin", learnset=[own, own]).text
    assert not Species.objects.filter(slug="twin").exists()


def test_autocomplete_offers_one_world(host):
    assert "autocomplete/?world=classic" in host.get(url_of(row(Species, "onix", "classic"))).text
    query = {"app_label": "pokedex", "model_name": "learnedmove", "field_name": "move"}
    found = host.get(reverse("admin:autocomplete"), query | {"world": "classic", "term": "tack"})
    assert [each["text"] for each in found.json()["results"]] == ["Tackle", "Quick Attack"]


def test_a_picture_is_checked_and_can_be_removed(host):
    onix = url_of(row(Species, "onix", "classic"))
    fake = SimpleUploadedFile("onix.png", b"<svg/>")
    assert "not a readable picture" in submit(host, onix, upload=fake).text
    assert_saved(submit(host, onix, upload=SimpleUploadedFile("onix.png", picture_bytes())))
    assert_saved(submit(host, onix))
    assert Picture.objects.count() == 1
    assert_saved(submit(host, onix, remove_upload="on"))
    assert Picture.objects.count() == 0


def test_content_broken_from_a_shell_can_be_mended_one_entry_at_a_time(host):
    (classic_details("tackle") | classic_details("ember")).update(accuracy=150)
    for slug in ("tackle", "ember"):
        assert_saved(submit(host, url_of(row(Move, slug, "classic")), classic={"accuracy": 90}))
    assert current_dex("classic").moves["tackle"].accuracy == 90


@pytest.mark.parametrize(
    ("table", "slug", "world", "reason"),
    [
        (Species, "squirtle", "classic", "Owned by players (Pokémon): Squirtle"),
        (Species, "onix", "classic", "Brock’s Onix"),
        (Species, "onix", "classic", "Onix (Classic) cannot be deleted"),
        (Move, "ember", "classic", "Charmander learns Ember"),
        (Move, "struggle", "gen3", "The rules need “struggle”"),
    ],
)
def test_deleting_what_is_needed_is_refused_with_the_reason(host, table, slug, world, reason):
    own_classic("squirtle")
    assert reason in host.post(url_of(row(table, slug, world), "delete"), {"post": "yes"}).text
    assert slug in getattr(current_dex(world), "species" if table is Species else "moves")


def test_the_last_starters_cannot_be_deleted_together(host):
    starters = Species.objects.filter(world="classic", starter=True).values_list("pk", flat=True)
    action = {"action": "delete_selected", "post": "yes", "_selected_action": list(starters)}
    page = host.post(reverse("admin:pokedex_species_changelist"), action)
    assert "No species is a starter" in page.text


def test_what_nothing_needs_is_deleted_with_its_parts(host):
    unused = [
        add_classic_move("slam"),
        row(Species, "rattata", "classic"),
        row(Type, "ice", "classic"),
    ]
    for each in unused:
        assert host.post(url_of(each, "delete"), {"post": "yes"}).status_code == 302
    dex = current_dex("classic")
    assert {"slam", "rattata", "ice"}.isdisjoint(
        [*dex.moves, *dex.species, *dex.types["fire"].against]
    )


def test_staff_edit_a_whole_entry_with_its_one_permission_and_no_more(db, client):
    staff = Account.objects.create_user("Elm", "new bark town", is_staff=True)
    staff.user_permissions.add(Permission.objects.get(codename="change_move"))
    client.force_login(staff)
    assert_saved(submit(client, url_of(row(Move, "tackle", "classic")), classic={"power": 90}))
    assert classic_power("tackle") == 90
    for url in (
        reverse("admin:pokedex_import"),
        reverse("admin:pokedex_type_chart"),
        reverse("admin:pokedex_export", args=["classic"]),
    ):
        assert client.get(url).status_code == 403
