import pytest

from pokebattle.engine import load_dex
from pokedex.worlds import WORLDS
from tests.pokedex.dex.edits import faults_after

DEX = load_dex("classic")


def test_the_chart_is_todays():
    assert len(DEX.types) == 18
    assert DEX.effectiveness("dragon", ["fairy"]) == 0
    assert DEX.effectiveness("dark", ["steel"]) == 1
    assert DEX.effectiveness("grass", ["rock", "ground"]) == 4


def test_the_special_types():
    special = {slug for slug, each in DEX.types.items() if each.special}
    assert special == {"fire", "water", "electric", "grass", "ice", "psychic", "dragon", "dark"}


@pytest.mark.parametrize(
    ("slug", "description"),
    [
        ("vinewhip", "A special attack of power 45."),
        ("rockthrow", "A physical attack of power 50. Hits 90% of the time."),
        ("quickattack", "A physical attack of power 40. Goes before ordinary moves."),
    ],
)
def test_a_move_is_described_from_its_data(slug, description):
    assert WORLDS["classic"].describe_move(DEX, DEX.moves[slug]) == description


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"team": []}, "Brock: a team is exactly one Pokémon"),
        ({"team": [], "rank": "roaming"}, "No opponent has the rank “leader”"),
    ],
)
def test_the_game_needs_its_leader(changes, fault):
    assert faults_after("classic", "opponents", "brock", changes) == [fault]
