from random import Random

import pytest

from pokebattle.engine import load_dex
from pokedex.dex.growth import Stats
from pokedex.worlds.classic import raising
from pokedex.worlds.classic.sets import ClassicSet, stats_of

DEX = load_dex("classic")
CHARMANDER = ClassicSet(species="charmander", ivs=Stats(hp=3, atk=18))


def test_a_level_1_charmander_has_11_hp_and_6_attack():
    assert stats_of(DEX, CHARMANDER).values()[:2] == (11, 6)


@pytest.mark.parametrize(
    ("species", "level", "experience"),
    [("charmander", 5, 44), ("bulbasaur", 2, 18), ("onix", 10, 110)],
)
def test_experience_for_a_win(species, level, experience):
    assert raising.win_experience(DEX, ClassicSet(species=species, level=level)) == experience


@pytest.mark.parametrize(("gained", "level"), [(8, 1), (56, 2), (57, 3), (10**9, 100)])
def test_medium_slow_reaches_level_3_at_57(gained, level):
    assert raising.gain_experience(DEX, CHARMANDER, gained).level == level


def test_effort_points_have_no_cap():
    veteran = ClassicSet(species="onix", evs=Stats(hp=600, spe=255))
    grown = raising.gain_effort(veteran, DEX.species["pikachu"].effort)
    assert grown.evs == Stats(hp=600, spe=257)


def test_a_new_pokemon_has_rolled_ivs_and_its_levels_least_experience():
    random = Random(0)
    made = [raising.new_pokemon(DEX.species["squirtle"], random, level=3) for _ in range(100)]
    assert {iv for each in made for iv in each.ivs.values()} == set(range(32))
    assert {(each.experience, each.evs) for each in made} == {(57, Stats())}


@pytest.mark.parametrize(("own", "highest"), [(1, 4), (99, 100)])
def test_a_roaming_foe_is_any_species_up_to_three_levels_above(own, highest):
    random = Random(0)
    met = [raising.roaming_foe(DEX, own, random) for _ in range(1500)]
    assert {foe.species for foe in met} == set(DEX.species)
    assert {foe.level for foe in met} == set(range(1, highest + 1))
