import pytest

from common.errors import RefusedError
from pokedex.snapshots import current_dex
from pokedex.worlds import WORLDS
from tests.support.adventures import against, form, give, reread, trainer_with
from tests.support.players import client_of, make_trainer
from trainers import saves
from trainers.collection import box, deck, items, raising
from trainers.inventory import bag, shop
from trainers.worlds import movesets

pytestmark = pytest.mark.django_db

ON_A_POKEMON = [
    (box.deposit, {}),
    (box.withdraw, {}),
    (box.release, {}),
    (box.rename, {"nickname": "Mine"}),
    (deck.move_in_deck, {"position": 0}),
    (items.use_item, {"item": "potion"}),
    (items.give_item, {"item": "leftovers"}),
    (items.take_item, {}),
    (raising.learn, {"move": "cut"}),
    (raising.decline_move, {"move": "cut"}),
    (raising.evolve, {"into": "metapod"}),
    (raising.put_off_evolution, {}),
]


def well_off(name):
    trainer, _ = trainer_with("mew", 9, name=name, items={"potion": 1, "leftovers": 1})
    pokemon = give(trainer, "caterpie", 9, hp=1, item="charcoal")
    movesets.offer(pokemon, "cut")
    return trainer, pokemon


def names(pokemon):
    return [each.name for each in pokemon]


def test_nothing_is_done_to_another_trainers_pokemon():
    (red, _), (_, blues) = well_off("Red"), well_off("Blue")
    for action, details in ON_A_POKEMON:
        for pokemon_id in (blues.pk, 10**30):
            with pytest.raises(RefusedError, match=r"no such Pokémon|not in your deck"):
                action(red, pokemon_id=pokemon_id, **details)
    assert client_of(red).get(f"/deck/{blues.pk}/").url == "/deck/"


def test_nothing_changes_in_mid_battle():
    trainer, own = well_off("Red")
    against(trainer, form("magikarp", 5))
    actions = [(action, {**details, "pokemon_id": own.pk}) for action, details in ON_A_POKEMON]
    actions += [(deck.heal, {}), (shop.buy, {"item": "potion"}), (shop.sell, {"item": "potion"})]
    for action, details in actions:
        with pytest.raises(RefusedError, match="during a battle"):
            action(trainer, **details)


@pytest.mark.parametrize("part_with", [box.deposit, box.release])
def test_the_last_able_pokemon_stays(part_with):
    trainer, able = trainer_with("mew", 9)
    with pytest.raises(RefusedError, match="can fight"):
        part_with(trainer, pokemon_id=able.pk)
    give(trainer, "abra", 9, hp=0)
    with pytest.raises(RefusedError, match="can fight"):
        part_with(trainer, pokemon_id=able.pk)
    assert names(deck.deck_of(trainer)) == ["Mew", "Abra"]


def test_a_full_deck_swaps_but_not_its_last_able_pokemon_for_a_fainted_one():
    trainer, able = trainer_with("mew", 9)
    *others, boxed = (give(trainer, "abra", 9, hp=0, nickname=name) for name in "ABCDEF")
    with pytest.raises(RefusedError, match="full"):
        box.withdraw(trainer, pokemon_id=boxed.pk)
    with pytest.raises(RefusedError, match="can fight"):
        box.withdraw(trainer, pokemon_id=boxed.pk, instead_of=able.pk)
    box.withdraw(trainer, pokemon_id=boxed.pk, instead_of=others[1].pk)
    assert names(deck.deck_of(trainer)) == ["Mew", *"AFCDE"]
    assert names(box.boxed(trainer)) == ["B"]


def test_a_released_pokemon_leaves_its_item():
    trainer, own = well_off("Red")
    box.release(trainer, pokemon_id=own.pk)
    assert (trainer.pokemon.count(), bag.counts(trainer)["charcoal"]) == (1, 1)


@pytest.mark.parametrize("world", WORLDS)
def test_release_is_not_offered_where_the_deck_would_be_too_small(world):
    trainer = make_trainer(world=world)
    client, own = client_of(trainer), trainer.pokemon.first()
    assert "/release/" not in client.get(f"/deck/{own.pk}/").text
    if world != "classic":
        dex = current_dex(world)
        spare = deck.welcome(dex, trainer, deck.battle_team(dex, trainer, healed=True)[0])
        assert "/release/" in client.get(f"/deck/{spare.pk}/").text
        assert "was released" in client.post(f"/deck/{spare.pk}/release/", follow=True).text


def test_an_old_link_to_a_pokemon_says_what_may_have_become_of_it():
    trainer, own = trainer_with("mew", 9)
    saves.load_save(trainer, saves.check_save(saves.write_save(trainer).encode()))
    page = client_of(trainer).get(f"/deck/{own.pk}/", follow=True)
    assert (page.status_code, page.request["PATH_INFO"]) == (200, "/deck/")
    assert "replaced by a save" in page.text


def test_the_box_is_searched_by_nickname_species_and_type_and_sorted():
    trainer = make_trainer()
    for species, level, nickname in [("vulpix", 5, "Éclair"), ("abra", 30, ""), ("ponyta", 9, "")]:
        box.deposit(trainer, pokemon_id=give(trainer, species, level, nickname=nickname).pk)
    searches = {
        text: names(box.boxed(trainer, search=text)) for text in ("éc", "VULP", "fire", "%")
    }
    assert searches == {"éc": ["Éclair"], "VULP": ["Éclair"], "fire": ["Ponyta", "Éclair"], "%": []}
    assert names(box.boxed(trainer, order="level")) == ["Abra", "Ponyta", "Éclair"]


@pytest.mark.parametrize("nickname", ["x" * 19, "a\0b", "\x1b[31m"])
def test_a_bad_nickname_is_refused(nickname):
    trainer, own = trainer_with("mew", 9, nickname="Pink")
    with pytest.raises(RefusedError):
        box.rename(trainer, pokemon_id=own.pk, nickname=nickname)
    assert reread(trainer, own).name == "Pink"
