from dataclasses import replace

import msgspec
import pytest

from pokebattle.engine import load_dex
from pokedex.dex.families import earlier_forms, later_forms
from pokedex.dex.records import Evolution, LearnedMove
from pokedex.worlds import WORLDS

GEN3 = WORLDS["gen3"]


@pytest.fixture(scope="module")
def dex():
    return load_dex("gen3")


def test_the_bundled_species_are_complete(dex):
    species = dex.species.values()
    assert [each.number for each in species if not each.form_of] == list(range(1, 387))
    assert sum(bool(each.form_of) for each in species) == 6
    assert sum(each.starter for each in species) == 9
    assert sum(len(each.evolutions) for each in species) == 184
    assert dex.species["shedinja"].fixed_hp == 1
    assert LearnedMove("superpower", level=30) in dex.species["deoxysattack"].learnset


def test_families(dex):
    assert earlier_forms(dex, "politoed") == ["poliwhirl", "poliwag"]
    assert later_forms(dex, "wurmple") == {"silcoon", "cascoon", "beautifly", "dustox"}


@pytest.mark.parametrize(
    ("slug", "wording"),
    [
        ("bulbasaur", "From level 16"),
        ("onix", "By Link Cable, while holding Metal Coat"),
        ("golbat", "With high friendship"),
    ],
)
def test_an_evolution_is_put_in_words(dex, slug, wording):
    assert GEN3.describe_evolution(dex, dex.species[slug].evolutions[0]) == wording


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"evolutions": (Evolution("bulbasaur", level=50),)}, "form a loop"),
        ({"evolutions": (Evolution("mew"),)}, "needs a level, an item or a condition"),
        ({"evolutions": (Evolution("mew", condition="holding:x"),)}, "no condition of evolution"),
        ({"learnset": (LearnedMove("cut", "machine"),)}, "needs a move at level 1"),
    ],
)
def test_a_species_that_could_not_be_raised_is_a_fault(dex, changes, fault):
    venusaur = msgspec.structs.replace(dex.species["venusaur"], **changes)
    faults = GEN3.faults(replace(dex, species=dex.species | {"venusaur": venusaur}))
    assert any(each.startswith("Venusaur:") and fault in each for each in faults)
