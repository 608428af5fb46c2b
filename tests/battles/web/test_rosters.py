"""Both teams' icons, and the cards that they open."""

import re

import pytest
from django.test import Client
from django.utils.html import strip_tags

from tests.support.computers import against
from tests.support.players import answer, client_of, duel, make_trainer, pokemon
from tests.support.small_worlds import forms_of


@pytest.fixture
def pair(db):
    return make_trainer("Red"), make_trainer("Blue")


def play_turns(battle, *turns):
    for choices in turns:
        for side, choice in enumerate(choices):
            answer(battle, side, choice)
    return battle


def icons(client, battle, page=""):
    html = client.get(battle.get_absolute_url() + page).text
    rosters = re.search(r'<section id="rosters".*?</section>', html, re.S)[0]
    return re.findall(r'aria-label="(?!Both)([^"]*)"', rosters)


def cards(client, battle, query=""):
    """The words of each, by side and slot."""
    html = client.get(f"/battle/{battle.pk}/teams/{query}", headers={"HX-Request": "true"}).text
    found = re.findall(r'<div id="pokemon-(\d-\d)"(.*?)\n</div>', html, re.S)
    return {
        key: " ".join(strip_tags(f"<div{card}".replace("><", "> <")).split()) for key, card in found
    }


def test_a_card_tells_what_has_been_shown_and_what_the_pokedex_adds(pair):
    own = [pokemon("breloom", "spore", "stunspore", "leer", ability="effectspore", level=100)]
    foes = [
        pokemon("snorlax", "rest", "bellydrum", level=100),
        pokemon("salamence", "dragondance", ability="intimidate", level=100),
        pokemon("zapdos", "thunder"),
    ]
    battle = play_turns(
        duel(*pair, [own, foes]),
        ("move leer", "move bellydrum"),
        ("move leer", "move rest"),
        ("move leer", "move rest"),
        ("move stunspore", "switch 2"),
        ("move stunspore", "move dragondance"),
        ("move stunspore", "move dragondance"),
    )
    red = client_of(pair[0])
    seen = cards(red, battle)
    assert list(seen) == ["0-0", "1-0", "1-1"]
    assert seen["1-0"] == (
        "Snorlax Lv 100 Normal 100% Asleep for 1 turn Belly Drum PP 15/16 Rest PP 15/16 "
        "Ability Immunity or Thick Fat Item Not seen yet Speed 58–174"
    )
    assert seen["1-1"].endswith("Item Not seen yet Speed 184–328; 92–164 at +2, paralysed")
    assert seen["0-0"].endswith("Sp. Def 156 Speed 176")
    assert icons(red, battle) == [
        "Breloom, 100%",
        "Snorlax, 100%, Asleep",
        "Salamence, 100%, Paralysed",
        "Not seen yet",
    ]


def test_foes_that_differ_only_in_secrets_look_the_same_live_and_in_a_replay(pair):
    def sights(lead, reserve):
        teams = [[pokemon("machamp", "leer")], [pokemon("snorlax", **lead), reserve]]
        teams[1][0]["moves"].insert(0, "growl")
        battle = play_turns(duel(*pair, teams), ("move leer", "move growl"))
        viewers, owner = (client_of(pair[0]), Client()), cards(client_of(pair[1]), battle)
        seen = [(icons(each, battle), cards(each, battle)) for each in viewers]
        answer(battle, 0, "forfeit")
        for each in (*viewers, client_of(pair[1])):
            seen += [icons(each, battle, "replay/?at=1"), cards(each, battle, "?at=1")]
        return seen, owner

    first = {"moves": ["rest"], "ability": "immunity", "item": "lumberry", "pp_ups": 0}
    second = {"moves": ["curse", "surf"], "ability": "thickfat", "evs": {"hp": 252, "spe": 252}}
    one, ones_own = sights(first, pokemon("zapdos", "thunder"))
    other, others_own = sights(second, pokemon("mew", "psychic", item="leftovers"))
    assert one == other
    assert ones_own != others_own


def test_a_replays_cards_are_as_they_were_at_that_turn(pair):
    battle = play_turns(duel(*pair), ("move leer", "move growl"))
    answer(battle, 0, "forfeit")
    assert "/teams/?at=0#pokemon-1-0" in Client().get(f"/battle/{battle.pk}/replay/").text
    assert "No move seen yet" in cards(Client(), battle, "?at=0")["1-0"]
    assert "Growl" in cards(Client(), battle, "?at=1")["1-0"]


def test_a_nickname_stays_text(pair):
    team = [pokemon("snorlax", "tackle", nickname='"><b>{x}')]
    battle = duel(*pair, [team, team])
    assert icons(Client(), battle) == ["&#34;&gt;&lt;b&gt;{x}, 100%"] * 2
    assert cards(Client(), battle)["1-0"].startswith("&quot;&gt;&lt;b&gt;{x} (Snorlax)")


@pytest.mark.parametrize("world", ["classic", "elemental", "supemon"])
def test_the_small_worlds_have_them_too(db, world):
    trainer = make_trainer(world=world)
    battle, client = against(trainer, "easy", [forms_of(trainer)] * 2), client_of(trainer)
    seen = cards(client, battle)
    assert len(icons(client, battle)) == 2 * len(forms_of(trainer))
    assert "No move seen yet" in seen["1-0"]
    assert "No move seen yet" not in seen["0-0"]
    assert bool(re.search(r"Speed \d+–\d+", seen["1-0"])) == (world == "classic")
