from random import Random

import pytest
from msgspec.structs import replace

from pokebattle.engine import load_dex
from pokedex.worlds.supemon import raising
from pokedex.worlds.supemon.sets import STATS

DEX = load_dex("supemon")
POTION, CANDY = DEX.items["potion"], DEX.items["rarecandy"]
SUPMANDER = raising.new_pokemon(DEX.species["supmander"], Random(0))


def stats(pokemon):
    return [getattr(pokemon, stat) for stat in STATS]


def test_the_starters():
    starters = {
        species.name: stats(raising.new_pokemon(species, Random(0)))
        for species in DEX.species.values()
        if species.starter
    }
    assert starters == {
        "Supmander": [10, 1, 1, 1, 2, 1],
        "Supasaur": [9, 1, 1, 3, 2, 2],
        "Supirtle": [11, 1, 2, 2, 1, 2],
    }


@pytest.mark.parametrize(
    ("gained", "level", "remainder"),
    [(499, 1, 499), (500, 2, 0), (1999, 2, 1499), (2000, 3, 0), (4600, 4, 100), (10**9, 100, 0)],
)
def test_the_remainder_of_experience_carries(gained, level, remainder):
    grown = raising.gain_experience(SUPMANDER, gained, Random(0))
    assert (grown.level, grown.experience) == (level, remainder)


def test_a_level_adds_30_percent_rounded_by_a_coin():
    assert stats(raising.gain_levels(SUPMANDER, 1, lambda: True)) == [13, 2, 2, 2, 3, 2]
    assert stats(raising.gain_levels(SUPMANDER, 1, lambda: False)) == [13, 1, 1, 1, 2, 1]


@pytest.mark.parametrize(("before", "after"), [(None, 13), (4, 7), (0, 0)])
def test_a_level_keeps_the_hp_lost(before, after):
    assert raising.gain_levels(replace(SUPMANDER, hp=before), 1, lambda: True).current_hp == after


def test_the_highest_stats_that_an_admin_can_reach_fit_64_bits():
    assert raising.gain_levels(SUPMANDER, 99, lambda: False).max_hp > 2**32
    giant = raising.gain_levels(replace(SUPMANDER, max_hp=10**6), 500, lambda: True)
    assert giant.level == 100
    assert giant.max_hp < 2**63


def test_a_wild_foe_is_any_species_grown_to_the_selected_level():
    random = Random(0)
    foes = [raising.wild_foe(DEX, replace(SUPMANDER, level=6), random) for _ in range(100)]
    assert {foe.species for foe in foes} == set(DEX.species)
    assert all(foe.level == 6 and foe.max_hp > 20 for foe in foes)


def test_a_win_pays_100_to_500_and_experience_by_the_foes_level():
    random, foe = Random(0), replace(SUPMANDER, level=7)
    money, experience = zip(*(raising.win_reward(foe, random) for _ in range(5000)), strict=True)
    assert set(money) == set(range(100, 501))
    assert set(experience) == set(range(700, 3501, 7))


@pytest.mark.parametrize(
    ("changes", "item", "obstacle"),
    [
        ({"hp": 9}, POTION, ""),
        ({}, POTION, "Already at full HP"),
        ({"hp": 0}, POTION, "Fainted"),
        ({"level": 99}, CANDY, ""),
        ({"level": 100}, CANDY, "Already at the highest level"),
    ],
)
def test_an_item_is_never_wasted(changes, item, obstacle):
    assert raising.item_obstacle(replace(SUPMANDER, **changes), item) == obstacle
