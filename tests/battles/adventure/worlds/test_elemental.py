from importlib import import_module
from random import Random

import pytest
from django.apps import apps
from django.core.management import call_command

from battles.adventure import fights
from battles.adventure.rewards.reports import report_of
from battles.lobby.matchmaking.matches import start_match
from battles.lobby.models import Format
from battles.lobby.practice import start_practice
from battles.session.play import FORFEIT
from battles.tournaments.services import entering, hosting
from common.errors import RefusedError
from pokedex.snapshots import current_dex
from pokedex.worlds.elemental.raising import next_form
from tests.support.adventures import finish
from tests.support.players import answer, client_of, make_trainer, play_out
from tests.support.runtime import run_event_jobs
from tests.support.small_worlds import choices, forms_of, reshape, rolled, wild, wound_foes
from tests.support.tournaments import open_event, sit_down, tables
from trainers.collection import box, deck
from trainers.models import WorldRules
from trainers.progress import sightings

pytestmark = pytest.mark.django_db

MIGHTY = {"life": 100_000, "energy": 100_000}
FEEBLE = {"life": 1, "energy": 0, "regeneration": 0}
ATTACKS = """Nom;Description;Élément;Puissance;Précision;Coût
Rafale;Un vent léger.;Air;40;100;5
Éclair;Vif.;Feu;60;90;10
Brise;Très doux.;Air;20;100;0
"""
SPECIES = """Nom;Élément;Niveau;Vie;Énergie;Régénération;Résistance;Compétences
Zéphyr;Air;90 - 95;80 - 150;50 - 75;5 - 10;30 - 50;[Rafale, Éclair, Brise]
Alizé;Air;90 - 95;80 - 150;50 - 75;5 - 10;30 - 50;[Brise, Rafale, Éclair]
Mistral;Eau;90 - 95;80 - 150;50 - 75;5 - 10;30 - 50;[Éclair, Rafale, Brise]
"""


@pytest.fixture
def unmultiplied():
    WorldRules.objects.all().delete()


def trainer_at(level, name="Red", **fields):
    trainer = make_trainer(name, world="elemental")
    reshape(trainer, level=level, experience=100 * level, **fields)
    return trainer


def experience_of(trainer):
    return [form["experience"] for form in forms_of(trainer)]


def duel(first, second):
    played = Format.objects.get(slug="elemental")
    return start_match(played, [(first, ""), (second, "")], rated=True)


@pytest.mark.parametrize(("wild_level", "gain"), [(20, 3), (25, 5), (12, 0), (1, 0)])
def test_a_wild_knockout_pays_all_three_and_leaves_no_damage(unmultiplied, wild_level, gain):
    red = trainer_at(20, **MIGHTY)
    assert play_out(wild(red, rolled("elemental", "zephit", wild_level))).winner == 0
    assert experience_of(red) == [2000 + gain] * 3
    assert not deck.needs_healing(deck.deck_summaries(red))


def test_on_a_new_server_the_fourth_win_over_an_equal_brings_a_level():
    red, levels = trainer_at(1, **MIGHTY), []
    for _ in range(4):
        play_out(wild(red, rolled("elemental", "zephit", **FEEBLE)))
        levels.append(forms_of(red)[0]["level"])
    assert levels == [1, 1, 1, 2]


def test_an_upgraded_server_keeps_its_pace(unmultiplied):
    import_module("trainers.migrations.0003_elemental_pace").quicken_a_new_server(apps, None)
    assert WorldRules.of("elemental").experience_multiplier == 1


def test_running_pays_nothing():
    red = trainer_at(1)
    assert finish(fights.fight_wild(red, random=Random(1)), "run").gains == []


def test_a_capture_needs_under_a_fifth_of_life_goes_to_the_box_and_pays_nothing():
    red = trainer_at(1, **MIGHTY)
    foe = rolled("elemental", "zephit", life=100)
    battle = wild(red, foe)
    wound_foes(battle, 20)
    assert "capture" not in choices(battle)
    wound_foes(battle, 19)
    assert "capture" in choices(battle)
    wound_foes(battle, 1)
    report = finish(battle, "capture")
    assert (report.catch.boxed, report.gains, experience_of(red)) == (True, [], [100] * 3)

    first = deck.deck_of(red)[0].pk
    for attempt in (box.deposit, box.release):
        with pytest.raises(RefusedError, match="needs 3"):
            attempt(red, pokemon_id=first)
    box.withdraw(red, pokemon_id=report.catch.pokemon_id, instead_of=first)
    assert forms_of(red)[0] == foe | {"owned": report.catch.pokemon_id}


def test_a_level_at_the_next_forms_lowest_evolves_it(unmultiplied):
    red, dex = trainer_at(1, **MIGHTY), current_dex("elemental")
    form = next_form(dex, dex.species[forms_of(red)[0]["species"]])
    reshape(red, level=form.min_level - 1, experience=100 * form.min_level - 1, resistance=1)
    battle = play_out(wild(red, rolled("elemental", "zephit", 100, **FEEBLE)))
    lead = forms_of(red)[0]
    assert (lead["species"], lead["level"]) == (form.slug, form.min_level)
    assert lead["resistance"] == form.min_resistance
    assert report_of(battle.seats[0]).gains[0].growth.evolved_into == form.name
    assert sightings(red)[form.slug]


@pytest.mark.parametrize("side", [0, 1])
def test_a_match_pays_its_winner_and_says_so_on_the_card(side):
    WorldRules(world="elemental", experience_multiplier=2).save()
    red, blue = trainer_at(5, **MIGHTY), trainer_at(8, "Blue", **FEEBLE)
    battle = play_out(duel(*[red, blue][:: 1 - 2 * side]))
    assert (experience_of(red), experience_of(blue)) == ([526] * 3, [800] * 3)
    card = client_of(red).get(battle.get_absolute_url()).text
    assert card.count("+26 experience") == 3
    assert "Rating" in card


def test_a_match_won_with_no_knockout_pays_nothing():
    red = trainer_at(5)
    answer(duel(red, trainer_at(8, "Blue")), 1, FORFEIT)
    assert experience_of(red) == [500] * 3


def test_practice_pays_too(unmultiplied):
    red = trainer_at(1, energy=100_000, life=200)
    battle = start_practice(red, Format.objects.get(slug="elemental"), level="easy")
    wound_foes(battle, 1)
    battle = play_out(battle)
    assert [gain.growth.experience for gain in report_of(battle.seats[0]).gains] == [10] * 3
    assert "+10 experience" in client_of(red).get(battle.get_absolute_url()).text


def test_a_tournament_pays_those_that_the_winner_still_owns(unmultiplied):
    event, red = open_event(people=0, format="elemental"), trainer_at(5, **MIGHTY)
    for trainer in (red, trainer_at(5, "Blue", **FEEBLE)):
        entering.join(event, trainer)
    hosting.start(event)
    run_event_jobs(event)
    deck.deck_of(red)[2].delete()
    battle = play_out(sit_down(tables(event)[0]))
    assert experience_of(red) == [510] * 2
    assert "+10 experience" in client_of(red).get(battle.get_absolute_url()).text


def test_imported_tables_are_played_with(tmp_path):
    (tmp_path / "attaques.csv").write_bytes(ATTACKS.encode("latin-1"))
    (tmp_path / "especes.csv").write_bytes(SPECIES.encode("latin-1"))
    call_command("import_pokedex", str(tmp_path), world="elemental")
    red = make_trainer("Red", "zephyr", "alize", "mistral", world="elemental")
    battle = play_out(fights.fight_wild(red, random=Random(1)))
    assert battle.ending == "knockout"
    assert "Rafale" in client_of(red).get(battle.get_absolute_url()).text
