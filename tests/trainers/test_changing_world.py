import re

import pytest
from django.urls import reverse

from battles.adventure import fights
from battles.models import Battle
from pokedex.worlds import WORLDS
from tests.support.players import client_of, make_trainer, play_out
from trainers.models import Account, Pokemon, Trainer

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


def test_no_form_of_a_trainers_pages_acts_in_another_world():
    trainer, abroad = make_trainer(), make_trainer(world="supemon")
    client, fight = client_of(trainer), play_out(fights.fight_wild(trainer))
    Pokemon.objects.update(hp=1)
    pages = ["/", "/adventure/", "/adventure/opponent/brock/", "/deck/", "/shop/", "/saves/"]
    pages += ["/lobby/", reverse("lobby:compose"), "/tournaments/new/", fight.get_absolute_url()]
    forms = {
        (action[1] if (action := re.search('action="(.*?)"', tag)) else page, hidden)
        for page in pages
        for tag, body in re.findall('(?s)<form([^>]*"post".*?)>(.*?)</form>', client.get(page).text)
        for hidden in [tuple(re.findall('type="hidden" name="(world)" value="(.*?)"', body))]
    }
    go(client, "supemon")
    answers = [(url, client.post(url, dict(fields), follow=True).text) for url, fields in forms]
    unguarded = {url for url, page in answers if "another world, Gen 3" not in page}
    assert unguarded <= {"/world/", f"{fight.get_absolute_url()}choose/"}
    assert {"/deck/heal/", reverse("adventure:fight_wild")} <= dict(forms).keys()
    assert (Battle.objects.count(), abroad.pokemon.get().hp) == (1, 1)


def test_a_starter_is_not_picked_for_another_world(client):
    client.force_login(Account.objects.create_user("Red"))
    assert 'name="world" value="gen3"' in client.get("/starter/").text
    go(client, "classic")
    page = client.post("/starter/", {"world": "gen3", "starter": "bulbasaur"}, follow=True).text
    assert "another world" in page
    assert not Trainer.objects.exists()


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
