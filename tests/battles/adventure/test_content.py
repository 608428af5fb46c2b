"""The bundled Gen 3 adventure."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from battles.adventure.region.region_map import story_of
from pokebattle.engine import load_dex
from pokedex.dex.families import earlier_forms
from pokedex.dex.growth import Stats
from pokedex.worlds.gen3.generation import encounters
from pokedex.worlds.gen3.generation.untrained import newborn
from pokedex.worlds.gen3.growth import evolving
from pokedex.worlds.gen3.growth.evolution_conditions import HOLDING


@pytest.fixture(scope="module")
def dex():
    return load_dex("gen3")


def reachable_from(dex, slug):
    """What raising can really make of a species, with what the shop sells."""
    found, raised = set(), replace(newborn(dex, slug, 100, Random(1)), nature="hardy")
    spreads = Stats(), Stats(hp=1), Stats(atk=31), Stats(def_=31)
    for step in evolving.paths_of(dex, raised):
        held = step.condition.removeprefix(HOLDING) if HOLDING in step.condition else None
        on_sale = all(item in dex.stock for item in (step.item, held) if item)
        tries = (
            (replace(raised, ivs=ivs, item=held, happiness=255), hour)
            for ivs, hour in product(spreads, (0, 12))
        )
        if on_sale and any(evolving.qualifies(dex, each, step, hour=h) for each, h in tries):
            found |= {step.into, *reachable_from(dex, step.into)}
            found |= {shell.species for shell in evolving.left_behind(dex, raised)}
    return found


def test_all_386_species_can_be_obtained_whatever_the_starter(dex):
    badges = sum(bool(each.badge) for each in story_of(dex))
    assert all(each.badges_needed <= badges for each in (*dex.areas.values(), *dex.stock.values()))
    wild = {each.species for area in dex.areas.values() for each in area.encounters}
    obtained = wild.union(*(reachable_from(dex, slug) for slug in wild))
    assert {dex.species[slug].number for slug in obtained} == set(range(1, 387))


def test_eight_gyms_then_the_league_each_harder_than_the_last(dex):
    story = story_of(dex)
    assert [each.rank for each in story] == ["leader"] * 8 + ["elite"] * 4 + ["champion"]
    levels = [max(member.level for member in each.team) for each in story]
    assert (story[0].name, levels) == ("Brock", sorted(set(levels)))


def test_opponents_know_only_moves_that_their_pokemon_can_learn(dex):
    for member in (member for each in story_of(dex) for member in each.team):
        family = (member.species, *earlier_forms(dex, member.species))
        assert set(member.moves) <= {e.move for slug in family for e in dex.species[slug].learnset}


def test_encounters_follow_their_weights(dex):
    area, random = dex.areas["viridianforest"], Random(1)
    met = [encounters.wild_pokemon(dex, area, random).species for _ in range(3000)]
    total = sum(each.weight for each in area.encounters)
    for each in area.encounters:
        assert met.count(each.species) / len(met) == pytest.approx(each.weight / total, abs=0.025)


@pytest.mark.parametrize("badges", range(9))
def test_roaming_teams_are_fair(dex, badges):
    levels = [5 + 7 * badges, 3, 3][: 1 + badges]
    for seed in range(40):
        team = encounters.roaming_team(dex, levels, badges, Random(seed))
        assert 1 <= len(team) <= len(levels)
        assert all(each.level < levels[0] for each in team)
        assert not {each.species for each in team} & {"mewtwo", "mew", "articuno", "regice"}
