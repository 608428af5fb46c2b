from random import Random

import pytest
from msgspec.structs import replace

from pokebattle.engine import load_dex
from pokedex.worlds.elemental import raising

DEX = load_dex("elemental")
PUFFINCH, GALEWING = DEX.species["puffinch"], DEX.species["galewing"]


def puffinch(level):
    return raising.new_pokemon(PUFFINCH, Random(0), level=level)


def test_level_and_stats_are_rolled_within_the_species_ranges():
    random = Random(0)
    made = [raising.new_pokemon(GALEWING, random) for _ in range(500)]
    for stat in ("level", "life", "energy", "regeneration", "resistance"):
        low, high = getattr(GALEWING, f"min_{stat}"), getattr(GALEWING, f"max_{stat}")
        assert {getattr(each, stat) for each in made} == set(range(low, high + 1))
    assert all(each.experience == 100 * each.level for each in made)


@pytest.mark.parametrize(
    ("levels", "met"),
    [([2, 2, 2], True), ([1, 2, 2], False), ([9, 9, 9], True), ([9, 9, 10], False)],
)
def test_a_wild_species_of_levels_4_to_7_is_met_within_2_of_the_average(levels, met):
    assert (GALEWING in raising.species_near(DEX, levels)) == met


def test_beyond_every_range_the_nearest_species_are_met():
    random = Random(0)
    foes = {raising.wild_foe(DEX, [puffinch(90)] * 3, random).species for _ in range(50)}
    assert foes == {"skysovran", "maelstrand", "calderursa", "montortoise"}


@pytest.mark.parametrize(("own", "wild", "gain"), [(5, 5, 3), (5, 7, 4), (13, 5, 0), (50, 1, 0)])
def test_wild_experience(own, wild, gain):
    assert raising.wild_experience(own, wild) == gain


@pytest.mark.parametrize(
    ("own", "beaten", "gain"), [(5, [4, 6, 7], 10), (5, [9], 14), (5, [], 0), (40, [3], 0)]
)
def test_pvp_experience(own, beaten, gain):
    assert raising.pvp_experience(own, beaten) == gain


def test_a_level_raises_life_energy_and_resistance_by_1_to_5():
    before, random = puffinch(1), Random(0)
    assert raising.gain_experience(DEX, before, 99, random) == replace(before, experience=199)
    grown = [raising.gain_experience(DEX, before, 100, random) for _ in range(100)]
    for stat in ("life", "energy", "resistance"):
        assert {getattr(each, stat) - getattr(before, stat) for each in grown} == {1, 2, 3, 4, 5}
    assert {(each.level, each.regeneration) for each in grown} == {(2, before.regeneration)}


def test_it_evolves_at_the_next_forms_lowest_level_and_no_stat_falls():
    assert raising.gain_experience(DEX, puffinch(2), 100, Random(0)).species == "puffinch"
    evolved = raising.gain_experience(DEX, replace(puffinch(3), energy=900), 100, Random(0))
    assert (evolved.species, evolved.life) == ("galewing", GALEWING.min_life)
    assert evolved.resistance == GALEWING.min_resistance
    assert evolved.regeneration >= GALEWING.min_regeneration
    assert evolved.energy > 900


def test_it_evolves_only_on_gaining_a_level():
    assert raising.gain_experience(DEX, puffinch(6), 99, Random(0)).species == "puffinch"


def test_growth_passes_through_every_form_and_stops_at_100():
    grown = raising.gain_experience(DEX, puffinch(1), 10**6, Random(0))
    assert (grown.species, grown.level, grown.experience) == ("skysovran", 100, 10_000)
