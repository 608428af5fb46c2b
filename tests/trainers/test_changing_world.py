import pytest

from battles.adventure import fights
from pokedex.worlds import WORLDS
from tests.support.players import client_of, make_trainer
from trainers.models import Account, Trainer

pytestmark = pytest.mark.django_db


def go(client, world):
    return client.post("/world/", {"world": world}, follow=True)


def test_a_newcomers_starter_page_names_no_other_world(client):
    client.force_login(Account.objects.create_user("Red"))
    page = client.get("/", follow=True).text
    assert "Pick your first Pokémon" in page
    assert not any(world.name in page for world in WORLDS.values())


def test_a_player_can_turn_back_from_another_worlds_starter_page():
    client = client_of(make_trainer())
    page = go(client, "supemon").text
    assert "Pick your first Supémon" in page
    assert "Return to Gen 3" in page
    assert "Beat Brock" in go(client, "gen3").text
    assert "no such world" in go(client, "gen9").text
    assert Trainer.objects.count() == 1


def test_a_form_left_open_in_another_world_does_nothing():
    client, abroad = client_of(make_trainer()), make_trainer(world="supemon")
    Trainer.objects.update(money=500)
    assert 'name="world" value="gen3"' in client.get("/shop/").text
    go(client, "supemon")
    form = {"quantity": 1, "revision": 0, "world": "gen3"}
    assert "another world" in client.post("/shop/potion/buy/", form, follow=True).text
    assert not abroad.bag.exists()


@pytest.mark.parametrize("world", WORLDS)
def test_every_page_of_a_trainer_opens_in_every_world(world):
    trainer = make_trainer(world=world)
    client, pokemon = client_of(trainer), trainer.pokemon.first()
    for page in (
        *("/", "/adventure/", "/adventure/hall-of-fame/", "/shop/", "/bag/", "/saves/", "/lobby/"),
        *("/deck/", "/deck/box/", "/deck/caught/", f"/deck/{pokemon.pk}/"),
    ):
        assert client.get(page).status_code == 200, page


def test_the_way_back_to_a_battle_names_its_world_from_any_other():
    trainer = make_trainer()
    client, title = client_of(trainer), fights.fight_wild(trainer).settings.title
    assert f"Return to your battle: {title}" in client.get("/").text
    assert f"Return to your battle in Gen 3: {title}" in go(client, "supemon").text


def test_the_pokedex_opens_at_the_visitors_world(client):
    assert "Bulbasaur" in client.get("/pokedex/").text
    page = client_of(make_trainer(world="supemon")).get("/pokedex/").text
    assert "Supmander" in page
    assert "Bulbasaur" not in page
