from random import Random

import pytest
from django.forms import model_to_dict

from battles.adventure.fights import fight_wild
from battles.lobby.models import Format, Rating
from battles.lobby.teams.picks import team_for
from common.errors import RefusedError
from pokedex.models import Species
from pokedex.snapshots import current_dex
from pokedex.worlds import WORLDS
from tests.support.players import at_once, make_trainer, play_out
from tests.support.saves import as_file, belongings, content_of, load, veteran
from trainers import saves
from trainers.collection.deck import deck_of, owned_by, welcome
from trainers.collection.raising import open_questions
from trainers.inventory import shop
from trainers.models import HouseRules, Trainer
from trainers.progress import record_sightings, sightings
from trainers.saves.loading import REPLACED_KEPT
from trainers.worlds import OWNERSHIP_RULES


def rows_of(trainer):
    """Read from the tables, so that what a save leaves out shows."""

    def values(rows):
        keys = ("id", "trainer_id", "pokemon_id")
        return [{k: v for k, v in row.items() if k not in keys} for row in rows.values()]

    pokemon = [
        (
            values(trainer.pokemon.filter(pk=each.pk)),
            model_to_dict(getattr(each, trainer.world), exclude=["pokemon"]),
            values(each.moves),
            values(each.offers),
        )
        for each in owned_by(trainer).order_by("pk")
    ]
    trainer.refresh_from_db()
    bag, met = trainer.bag.order_by("item"), trainer.sightings.order_by("species")
    return pokemon, trainer.money, *map(values, (bag, met, trainer.victories, trainer.triumphs))


@pytest.mark.parametrize("world", WORLDS)
def test_a_save_carries_every_row_to_another_account(db, world):
    red, blue = veteran(world), make_trainer("Blue", world=world)
    load(blue, saves.write_save(red).encode())
    assert rows_of(blue) == rows_of(red)
    assert (blue.name, blue.account.username, blue.imported) == ("Blue", "Blue", False)


@pytest.mark.parametrize("world", WORLDS)
def test_another_servers_save_loads_whole_and_marks_the_trainer(db, settings, world):
    red = veteran(world)
    text = saves.write_save(red)
    settings.SECRET_KEY = "another server"
    green = saves.load_as_new(saves.check_save(text.encode()), name="Green")
    assert rows_of(green) == rows_of(red)
    assert (green.world, green.account, green.imported) == (world, None, True)


@pytest.mark.parametrize("world", WORLDS)
def test_every_species_as_the_game_makes_it_is_legal(db, world):
    dex, ownership, random = current_dex(world), OWNERSHIP_RULES[world], Random(3)
    met = {each.species for area in dex.areas.values() for each in area.encounters}
    for slug in sorted(met or dex.species):
        for level in (1, 37, 100):
            form = ownership.newcomer(dex, slug, level, random)
            assert list(ownership.faults(dex, form)) == []


def test_a_pending_move_and_evolution_are_asked_again(db):
    red, blue = veteran("gen3"), make_trainer("Blue")
    red.pokemon.filter(position=0).update(level=16)
    load(blue, saves.write_save(red).encode())
    questions = open_questions(blue)
    assert [each.move.slug for each in questions.moves] == ["toxic"]
    assert questions.evolutions[0].evolution_options[0].into == "ivysaur"


def test_the_mark_travels_in_later_signed_saves_and_bars_rated_play(db):
    red, blue = make_trainer(), make_trainer("Blue")
    load(red, as_file(content_of(red) | {"money": 999_999}))
    resigned = saves.check_save(saves.write_save(red).encode())
    assert (resigned.signed, resigned.imported) == (True, True)
    saves.load_save(blue, resigned)
    load(red, as_file(content_of(red) | {"imported": False}))
    rules, dex = Format.objects.get(slug="raised").rules, current_dex("gen3")
    for trainer in (red, blue):
        with pytest.raises(RefusedError, match="foreign save"):
            team_for(dex, rules, trainer, rated=True)
    HouseRules.objects.create(imported_play_rated=True)
    assert team_for(dex, rules, blue, rated=True)


def test_the_replaced_trainer_comes_back_unmarked_and_the_recovery_can_be_undone(db, settings):
    red = veteran("gen3")
    before = belongings(red)
    load(red, as_file(content_of(make_trainer("Blue")) | {"money": 5}))
    loaded = belongings(red)
    settings.SECRET_KEY = "a new key"
    for expected in (before, loaded):
        saves.recover(red, kept_id=saves.replaced_saves(red).get().pk)
        assert belongings(red) == expected


def test_only_the_latest_replaced_trainers_are_kept_and_only_for_their_owner(db):
    red, blue = make_trainer(world="supemon"), make_trainer("Blue", world="supemon")
    for money in range(1, REPLACED_KEPT + 3):
        load(red, as_file(content_of(red) | {"money": money}))
    kept = list(saves.replaced_saves(red))
    assert len(kept) == REPLACED_KEPT
    assert kept[0].summary == f"Supmander Lv 1 · 1 owned · {REPLACED_KEPT + 1} Supcoins"
    with pytest.raises(RefusedError, match="no longer kept"):
        saves.recover(blue, kept_id=kept[0].pk)


def test_ratings_and_battles_stay(db):
    red = make_trainer()
    text, battle = saves.write_save(red), play_out(fight_wild(red, random=Random(1)))
    Rating.objects.create(trainer=red, format=Format.objects.get(slug="raised"), elo=1234)
    load(red, text.encode())
    assert Rating.objects.get(trainer=red).elo == 1234
    assert battle.seat_set.get(side=0).trainer == red


def test_nothing_is_loaded_during_a_battle(db):
    red = make_trainer()
    text = saves.write_save(red)
    load(red, text.encode())
    kept = saves.replaced_saves(red).get()
    fight_wild(red)
    for attempt in (
        lambda: load(red, text.encode()),
        lambda: saves.recover(red, kept_id=kept.pk),
        lambda: saves.roll_back(red, text, revision=red.revision),
    ):
        with pytest.raises(RefusedError, match="during a battle"):
            attempt()
    assert saves.replaced_saves(red).get() == kept


def test_a_session_is_rolled_back_unless_the_trainer_has_played_elsewhere(db):
    red = make_trainer()
    start = saves.write_save(red)
    shop.buy(red, item="potion")
    saves.roll_back(red, start, revision=red.revision)
    assert red.money == 3000
    known = red.revision
    shop.buy(Trainer.objects.get(pk=red.pk), item="potion")
    with pytest.raises(RefusedError, match="played elsewhere"):
        saves.roll_back(red, start, revision=known)
    assert red.bag.filter(item__slug="potion").exists()


def test_a_new_trainer_needs_a_free_name(db):
    save = saves.check_save(saves.write_save(make_trainer()).encode())
    with pytest.raises(RefusedError, match="already a trainer called Red"):
        saves.load_as_new(save)


def test_a_signed_save_outlives_a_species_that_it_only_saw_but_not_one_that_it_owns(db):
    red, dex = make_trainer(world="supemon"), current_dex("supemon")
    seen, owned = sorted(slug for slug, each in dex.species.items() if not each.starter)[:2]
    record_sightings(red, [seen])
    saw = saves.write_save(red)
    welcome(dex, red, OWNERSHIP_RULES["supemon"].starter(dex, owned, Random(0)))
    owning = saves.check_save(saves.write_save(red).encode())
    deck_of(red)[1].delete()
    Species.objects.filter(world="supemon", slug__in=[seen, owned]).delete()
    with pytest.raises(RefusedError, match=f"no species “{owned}”"):
        saves.load_save(red, owning)
    load(red, saw.encode())
    assert (sightings(red), red.imported) == ({"supmander": True}, False)


def test_a_large_box_takes_few_queries(db, django_assert_max_num_queries):
    red = make_trainer()
    content = content_of(red)
    with django_assert_max_num_queries(90):
        load(red, as_file(content | {"box": content["deck"] * 300}))
    assert red.pokemon.count() == 301


def test_two_loads_at_once_leave_one_trainer(committed):
    red = make_trainer()
    data = saves.write_save(red).encode()
    twins = [Trainer.objects.get(pk=red.pk) for _ in range(2)]
    at_once(*(lambda each=each: load(each, data) for each in twins))
    assert (red.pokemon.count(), saves.replaced_saves(red).count()) == (1, 2)
