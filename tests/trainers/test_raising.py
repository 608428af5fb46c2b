from datetime import UTC, datetime

import pytest
from django.utils import timezone

from common.errors import RefusedError
from pokedex.dex.growth import Stats
from pokedex.worlds.gen3.growth.raising import with_effort
from tests.support.adventures import moves_of, reread, trainer_with
from trainers import progress
from trainers.collection import deck, items, raising
from trainers.worlds import movesets

pytestmark = pytest.mark.django_db
FOUR = "tackle", "growl", "leechseed", "vinewhip"


def ready(trainer):
    return [
        p.into
        for each in raising.open_questions(trainer).evolutions
        for p in each.evolution_options
    ]


def test_effort_stops_at_255_a_stat_and_510_in_all():
    assert with_effort(Stats(hp=254), Stats(hp=3, spe=2)) == Stats(hp=255, spe=2)
    assert with_effort(Stats(255, 254), Stats(def_=3, spe=2)) == Stats(255, 254, 1)


def test_a_declined_move_comes_back_through_the_reminder():
    trainer, own = trainer_with("bulbasaur", 15, *FOUR)
    movesets.offer(own, "sleeppowder")
    raising.decline_move(trainer, pokemon_id=own.pk, move="sleeppowder")
    assert raising.open_questions(trainer).moves == []
    raising.learn(trainer, pokemon_id=own.pk, move="sleeppowder", forget="growl")
    assert moves_of(trainer, own) == ["tackle", "sleeppowder", "leechseed", "vinewhip"]


@pytest.mark.parametrize(
    ("move", "forget"),
    [("solarbeam", "growl"), ("tackle", "growl"), ("sleeppowder", ""), ("sleeppowder", "surf")],
)
def test_a_move_that_is_not_due_or_has_no_place_is_refused(move, forget):
    trainer, own = trainer_with("bulbasaur", 15, *FOUR)
    with pytest.raises(RefusedError):
        raising.learn(trainer, pokemon_id=own.pk, move=move, forget=forget)
    assert moves_of(trainer, own) == list(FOUR)


def test_an_evolution_put_off_asks_again_a_level_later():
    trainer, own = trainer_with("bulbasaur", 16, items={"rarecandy": 1})
    raising.put_off_evolution(trainer, pokemon_id=own.pk)
    assert ready(trainer) == []
    assert [can for _, can in raising.evolution_options(trainer, reread(trainer, own))] == [True]
    items.use_item(trainer, item="rarecandy", pokemon_id=own.pk)
    assert ready(trainer) == ["ivysaur"]


def test_one_without_a_nickname_goes_by_its_new_species_at_once():
    trainer, own = trainer_with("magikarp", 20, "splash")
    news = raising.evolve(trainer, pokemon_id=own.pk, into="gyarados")
    assert news == ["Magikarp evolved into Gyarados!", "Gyarados learned Bite!"]


def test_evolving_keeps_the_name_and_the_damage_and_fills_the_pokedex():
    trainer, own = trainer_with("magikarp", 20, "splash", nickname="Flop", hp=10)
    (before,) = deck.deck_summaries(trainer)
    news = raising.evolve(trainer, pokemon_id=own.pk, into="gyarados")
    (after,) = deck.deck_summaries(trainer)
    assert news == ["Flop evolved into Gyarados!", "Flop learned Bite!"]
    assert after.max_hp - after.hp == before.max_hp - before.hp
    assert after.pokemon.gen3.ability.slug == "intimidate"
    assert progress.sightings(trainer)["gyarados"] is True
    with pytest.raises(RefusedError, match="can’t evolve"):
        raising.evolve(trainer, pokemon_id=own.pk, into="gyarados")


@pytest.mark.parametrize(
    ("species", "level", "fields", "expected"),
    [
        ("bulbasaur", 15, {}, []),
        ("bulbasaur", 16, {"item": "everstone"}, []),
        ("pikachu", 50, {}, []),
        ("golbat", 30, {"happiness": 219}, []),
        ("golbat", 30, {"happiness": 220}, ["crobat"]),
        ("feebas", 20, {"happiness": 220}, ["milotic"]),
        ("tyrogue", 20, {"ivs": {"atk": 31}}, ["hitmonlee"]),
        ("tyrogue", 20, {"ivs": {"def": 31}}, ["hitmonchan"]),
        ("tyrogue", 20, {"ivs": {}}, ["hitmontop"]),
        ("wurmple", 7, {"ivs": {"hp": 2}}, ["silcoon"]),
        ("wurmple", 7, {"ivs": {"hp": 3}}, ["cascoon"]),
        ("nincada", 20, {}, ["ninjask"]),
    ],
)
def test_who_is_ready_to_evolve(species, level, fields, expected):
    assert ready(trainer_with(species, level, nature="hardy", **fields)[0]) == expected


@pytest.mark.parametrize(("hour", "expected"), [(6, "espeon"), (17, "espeon"), (18, "umbreon")])
def test_a_friendly_eevee_follows_the_servers_clock(monkeypatch, hour, expected):
    trainer, _ = trainer_with("eevee", 20, happiness=255)
    monkeypatch.setattr(timezone, "localtime", lambda: datetime(2020, 1, 1, hour, tzinfo=UTC))
    assert ready(trainer) == [expected]


def test_nincada_leaves_a_shedinja_without_doubling_its_item():
    trainer, own = trainer_with("nincada", 20, item="leftovers")
    raising.evolve(trainer, pokemon_id=own.pk, into="ninjask")
    ninjask, shedinja = deck.deck_summaries(trainer)
    assert (ninjask.held, shedinja.held) == ("Leftovers", "")
    assert (shedinja.max_hp, shedinja.pokemon.gen3.ability.slug) == (1, "wonderguard")


def test_a_level_edited_by_an_admin_is_never_taken_back():
    trainer, own = trainer_with("mew", 5, items={"rarecandy": 1})
    trainer.pokemon.update(level=40)
    items.use_item(trainer, item="rarecandy", pokemon_id=own.pk)
    assert reread(trainer, own).level == 41
