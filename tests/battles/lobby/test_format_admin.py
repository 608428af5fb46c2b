from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from battles.lobby.formats.offered import add_bundled_formats, formats_of
from battles.lobby.models import Format
from tests.support.players import PASSWORD
from tests.support.teams import build_team
from trainers.models import Account

FIELDS = {
    "name": "Cup",
    "slug": "cup",
    "world": "gen3",
    "order": 5,
    "team_source": "deck",
    "bank_seconds": 150,
    "turn_seconds": 10,
}


@pytest.fixture
def host(db, client):
    client.force_login(Account.objects.create_superuser("Oak", PASSWORD))
    return client


def test_bans_are_typed_and_shown_by_name(host):
    fields = {"bans": "ho-oh, Soul Dew\r\nBaton Pass,, Ho-Oh", "clauses": ["ohko_clause"]}
    host.post("/admin/lobby/format/add/", FIELDS | fields)
    cup = Format.objects.get(slug="cup")
    assert (cup.bans, cup.clauses) == (["hooh", "souldew", "batonpass"], ["ohko_clause"])
    address = f"/admin/lobby/format/{cup.pk}/change/"
    assert "Ho-Oh, Soul Dew, Baton Pass</textarea>" in host.get(address).text
    host.post(address, FIELDS | {"world": "classic", "bans": "Lugia"})
    cup.refresh_from_db()
    assert (cup.world, cup.bans, cup.clauses) == ("gen3", ["lugia"], [])


def test_tiers_and_combinations_are_banned_and_shown_in_words(host):
    host.post("/admin/lobby/format/add/", FIELDS | {"bans": "uber tier, baton pass+Block"})
    cup = Format.objects.get(slug="cup")
    assert cup.bans == ["tier:uber", "batonpass+block"]
    page = host.get(f"/admin/lobby/format/{cup.pk}/change/").text
    assert "Uber tier, Baton Pass + Block</textarea>" in page
    assert "Banned on one Pokémon: Baton Pass + Block." in page


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"bans": "Mewtoo"}, "Did you mean Mewtwo?"),
        ({"bans": "Mew + Mewtwo"}, "is no combination"),
        ({"doubles": "on", "world": "classic"}, "Only Gen 3 has double"),
        ({"doubles": "on", "team_size": 1}, "needs two Pokémon a side"),
        ({"world": "classic", "team_source": "built"}, "with the deck only"),
        ({"world": "supemon", "level": 50}, "don’t follow from the level"),
        ({"world": "elemental", "level": 50}, "don’t follow from the level"),
        ({"world": "elemental", "team_size": 2}, "fixes the size"),
        ({"world": "classic", "clauses": ["sleep_clause"]}, "Classic has no Sleep Clause"),
        ({"world": "nowhere", "bans": "Mew"}, "Select a valid choice"),
    ],
)
def test_a_format_that_could_not_be_played_is_refused(host, fields, cause):
    assert cause in host.post("/admin/lobby/format/add/", FIELDS | fields).text
    assert not Format.objects.filter(slug="cup").exists()


def test_the_lists_open_and_a_built_team_shows_as_text(host):
    for model in ("format", "rating", "challenge", "block"):
        assert host.get(f"/admin/lobby/{model}/?q=x").status_code == 200
    team = build_team(Account.objects.get())
    assert "Volt Absorb" in host.get(f"/admin/trainers/builtteam/{team.pk}/change/").text


def test_a_bank_cannot_be_capped_below_its_start(host):
    refused = host.post("/admin/lobby/format/add/", FIELDS | {"bank_cap_seconds": 100})
    assert "A bank starts with 150 seconds, so it must hold that many." in refused.text
    host.post("/admin/lobby/format/add/", FIELDS | {"bank_cap_seconds": 200})
    assert Format.objects.get(slug="cup").rules.settings().bank_cap_seconds == 200


def test_an_upgrade_puts_the_tiers_in_order_and_caps_each_bank_above_its_start(db):
    Format.objects.filter(slug__startswith="gen3").delete()
    Format.objects.filter(slug="standard").update(order=3, bank_seconds=600)
    Format.objects.filter(slug="open").update(order=4)
    upgrade = import_module("battles.lobby.migrations.0003_bank_caps_and_order")
    upgrade.adapt_formats(apps, connection.schema_editor())
    add_bundled_formats(apps, "default")
    assert [(one.name, one.bank_cap_seconds) for one in formats_of("gen3")] == [
        *((name, 240) for name in ("Raised", "Random", "OU", "Ubers", "UU")),
        ("Doubles OU", 240),
        ("Standard", 690),
        ("Open", 240),
        ("Random Doubles", 240),
    ]
