from itertools import combinations
from math import dist
from random import Random
from typing import get_args

import pytest

from battles.adventure import fights
from battles.adventure.exploration.outings import explore, visited_areas
from battles.adventure.region.island import SHORE, island_for
from battles.adventure.region.region_map import RegionMap
from battles.session import play
from pokebattle.hosting.folders import STATIC
from pokedex.dex import art
from pokedex.models import Area, Opponent
from pokedex.snapshots import current_dex
from tests.support.adventures import award_badges, trainer_with
from tests.support.players import answer, client_of, make_trainer
from trainers.progress import record_sightings

pytestmark = pytest.mark.django_db


def picture_of(trainer):
    return client_of(trainer).get("/adventure/").context["picture"]


@pytest.mark.parametrize("count", [2, 3, 9, 56, 150])
def test_any_number_of_stops_lie_apart_and_on_the_picture(count):
    island = island_for(count)
    assert (len(island.stops), len(island.roads)) == (count, count - 1)
    assert min(dist(*pair) for pair in combinations(island.stops, 2)) > 60
    for x, y in island.stops:
        assert SHORE < x < island.width - SHORE
        assert SHORE < y < island.height - SHORE


def test_every_terrain_has_an_area_and_a_landmark():
    terrains = set(get_args(art.Terrain))
    assert {area.terrain for area in current_dex("gen3").areas.values()} == terrains
    pieces = (STATIC / "art" / "map.svg").read_text()
    assert all(f'id="{each}"' in pieces for each in (*terrains, "gym", "elite", "champion"))


def test_the_map_fills_in_as_the_trainer_goes():
    trainer, _ = trainer_with("mew", 5)
    picture = picture_of(trainer)
    assert [stop.state for stop in picture.stops[:6]] == ["new"] * 5 + ["closed"]
    assert (picture.here, picture.next.name, picture.stops[-1].name) == (None, "Route 102", "Blue")

    answer(explore(trainer, area="route3"), 0, play.FORFEIT)
    natives = [each.species for each in current_dex("gen3").areas["route1"].encounters]
    record_sightings(trainer, natives, caught=True)
    award_badges(trainer, 1)
    picture = picture_of(trainer)
    states = [stop.state for stop in picture.stops[:6]]
    assert states == ["completed", "new", "new", "visited", "beaten", "new"]
    assert picture.here.name == "Route 3"


def test_after_a_boss_the_map_opens_on_the_next_stop_and_otherwise_on_the_last_one():
    trainer, _ = trainer_with("mew", 50, "psychic")
    answer(explore(trainer, area="route1"), 0, play.FORFEIT)
    award_badges(trainer, 1)
    client = client_of(trainer)
    assert client.get("/adventure/").context["picked"].name == "Route 1"
    assert client.get("/adventure/?show=next").context["picked"].name == "Misty"


def test_the_road_follows_a_hosts_edits():
    trainer = make_trainer()
    answer(explore(trainer, area="route1"), 0, play.FORFEIT)
    Area.objects.filter(slug="route1").delete()
    Area.objects.filter(slug="route3").update(order=1)
    Opponent.objects.filter(world="gen3", slug="misty").update(order=1)
    picture = picture_of(trainer)
    names = [stop.name for stop in picture.stops[:4]]
    assert (names, picture.here) == (["Route 3", "Route 102", "Viridian Forest", "Misty"], None)


def test_a_trainer_from_before_exploration_has_visited_what_they_have_been_through():
    trainer, _ = trainer_with("mew", 15)
    award_badges(trainer, 1)
    record_sightings(trainer, ["zubat"])
    been = ["route1", "route102", "viridianforest", "route3", "mtmoon"]
    assert visited_areas(RegionMap(trainer)) == been
    explore(trainer, area="route1")
    assert visited_areas(RegionMap(trainer)) == [*been[1:], "route1"]


@pytest.mark.parametrize(
    ("path", "species"),
    [
        ("/adventure/?place=viridianforest", "Weedle"),
        ("/adventure/?leader=brock", "Onix"),
        ("/deck/caught/", "Onix"),
    ],
)
def test_a_species_has_no_name_until_it_is_met(path, species):
    trainer = make_trainer()
    client = client_of(trainer)
    assert f"</span>{species}<" not in client.get(path).text
    record_sightings(trainer, [species.lower()])
    assert f"</span>{species}<" in client.get(path).text


def test_a_closed_or_unknown_place_cannot_be_explored_from_its_address():
    client = client_of(make_trainer())
    card = client.get("/adventure/?place=mtmoon", headers={"HX-Target": "spot"}).text
    assert ("Opens with 1 badge" in card, "<button" in card) == (True, False)
    assert client.get("/adventure/?place=nowhere").context["picked"].name == "Route 1"


@pytest.mark.parametrize("world", ["elemental", "supemon"])
def test_a_world_without_areas_has_varied_backdrops(world):
    trainer, random, backdrops = make_trainer(world=world), Random(1), set()
    for _ in range(6):
        battle = fights.fight_wild(trainer, random=random)
        backdrops.add(battle.settings.scenery)
        answer(battle, 0, play.FORFEIT)
    assert len(backdrops) > 1
    assert backdrops <= set(get_args(art.Terrain))
