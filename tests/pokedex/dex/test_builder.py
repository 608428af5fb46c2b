import pytest

from pokedex.dex import DexError, build_dex, slug_of
from pokedex.worlds import WORLDS
from tests.pokedex.dex.edits import faults_after


def test_every_malformed_record_is_reported_at_once():
    pound = {"slug": "pound", "name": "Pound", "damage": 2}
    document = {"spells": [], "moves": [pound, pound, {**pound, "slug": "poke", "damage": -1}]}
    with pytest.raises(DexError) as refusal:
        build_dex(WORLDS["supemon"], document)
    section, twice, negative = refusal.value.faults
    assert (section, twice) == ("spells: no such section", "moves pound: listed twice")
    assert negative.startswith("moves poke: ")


def test_a_reference_to_something_missing_is_named():
    assert faults_after("classic", "species", "onix", {"types": ["wood"]}) == [
        "Onix: “wood” is not among the types"
    ]


@pytest.mark.parametrize(
    ("name", "slug"), [("Mr. Mime", "mrmime"), ("Nidoran♀", "nidoranf"), ("Poké Ball", "pokeball")]
)
def test_slugs(name, slug):
    assert slug_of(name) == slug
