import pytest
from django.urls import reverse

from common.errors import RefusedError
from tests.support.adventures import moves_of, reread, trainer_with
from tests.support.players import client_of
from trainers.collection import deck, items
from trainers.inventory import bag

pytestmark = pytest.mark.django_db
FOUR = "pound", "swift", "growl", "leer"


def after_using(item, species="mew", level=50, move="", **fields):
    trainer, pokemon = trainer_with(species, level, *FOUR, items={item: 1}, **fields)
    assert items.use_item(trainer, item=item, pokemon_id=pokemon.pk, move=move)
    assert item not in bag.counts(trainer)
    return deck.deck_summaries(trainer)[0]


@pytest.mark.parametrize(
    ("item", "fields", "reason"),
    [
        ("potion", {}, "no effect"),
        ("potion", {"hp": 0}, "fainted"),
        ("revive", {"hp": 1}, "no effect"),
        ("antidote", {"status": "par"}, "no effect"),
        ("ether", {}, "no effect"),
        ("ether", {"pp": {"swift": 0}}, "Restore which move"),
        ("rarecandy", {}, "no effect"),
        ("rarecandy", {"hp": 0}, "fainted"),
        ("firestone", {}, "no effect"),
        ("linkcable", {}, "while holding Metal Coat"),
        ("xattack", {}, "no effect"),
        ("greatball", {}, "no effect"),
        ("tm35", {}, "can’t learn Flamethrower"),
        ("tm26", {}, "Forget which move"),
    ],
)
def test_an_item_that_would_do_nothing_is_refused_and_kept(item, fields, reason):
    trainer, onix = trainer_with("onix", 100, *FOUR, items={item: 1}, **fields)
    with pytest.raises(RefusedError, match=reason):
        items.use_item(trainer, item=item, pokemon_id=onix.pk)
    assert bag.counts(trainer)[item] == 1


def test_an_item_that_is_not_owned_does_nothing():
    trainer, mew = trainer_with("mew", 50, hp=1)
    with pytest.raises(RefusedError, match="no Potion"):
        items.use_item(trainer, item="potion", pokemon_id=mew.pk)
    assert reread(trainer, mew).hp == 1


def test_a_revive_gives_shedinja_its_one_hp():
    assert after_using("revive", "shedinja", hp=0).hp == 1


def test_a_revive_gives_half():
    summary = after_using("revive", hp=0)
    assert summary.hp == summary.max_hp // 2


def test_a_full_restore_heals_and_cures():
    assert not after_using("fullrestore", hp=1, status="tox").needs_healing


def test_an_ether_restores_the_one_move_picked():
    pokemon = after_using("ether", move="swift", pp={"swift": 0, "pound": 34}).pokemon
    assert [known.pp_used for known in pokemon.moves.all()] == [1, 10, 0, 0]


@pytest.mark.parametrize(("species", "hp"), [("mew", 3), ("shedinja", 1)])
def test_a_rare_candy_gives_one_level_and_revives_with_the_hp_gained(species, hp):
    summary = after_using("rarecandy", species, hp=0, ivs={"hp": 0})
    assert (summary.pokemon.level, summary.level_progress, summary.hp) == (51, 0, hp)


def test_a_machine_replaces_the_move_picked():
    pokemon = after_using("tm26", move="growl").pokemon
    assert moves_of(pokemon.trainer, pokemon) == ["pound", "swift", "earthquake", "leer"]


@pytest.mark.parametrize(("item", "pictured"), [("waterstone", True), ("rarecandy", False)])
def test_an_item_that_evolves_a_pokemon_shows_what_it_became(item, pictured):
    trainer, own = trainer_with("eevee", 5, items={item: 1})
    address = reverse("trainers:use_item", args=[own.pk])
    page = client_of(trainer).post(address, {"item": item}, follow=True)
    assert ('class="evolved"' in page.text) == pictured
    assert f'data-cue="{"evolution" if pictured else "level_up"}"' in page.text
    assert bag.counts(trainer).get(item) is None


def test_a_stone_evolves():
    assert after_using("waterstone", "eevee").pokemon.species.slug == "vaporeon"


def test_a_link_cable_also_uses_up_the_held_item():
    trainer, onix = trainer_with("onix", 30, item="metalcoat", items={"linkcable": 1})
    items.use_item(trainer, item="linkcable", pokemon_id=onix.pk)
    (summary,) = deck.deck_summaries(trainer)
    assert (summary.pokemon.name, summary.held) == ("Steelix", "")
    assert bag.counts(trainer) == {"pokeball": 5}


def test_held_items_are_swapped_and_never_doubled():
    trainer, mew = trainer_with("mew", 50, item="leftovers", items={"upgrade": 1})
    with pytest.raises(RefusedError, match="nothing when held"):
        items.give_item(trainer, item="pokeball", pokemon_id=mew.pk)
    items.give_item(trainer, item="upgrade", pokemon_id=mew.pk)
    assert bag.counts(trainer) == {"leftovers": 1, "pokeball": 5}
    items.take_item(trainer, pokemon_id=mew.pk)
    with pytest.raises(RefusedError, match="holds nothing"):
        items.take_item(trainer, pokemon_id=mew.pk)
    assert bag.counts(trainer) == {"leftovers": 1, "pokeball": 5, "upgrade": 1}
