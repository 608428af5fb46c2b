import pytest

from pokebattle.engine import load_dex
from pokedex.worlds import WORLDS
from tests.pokedex.dex.edits import faults_after

WORLD, DEX = WORLDS["supemon"], load_dex("supemon")


def test_the_shop():
    items = (DEX.items[slug] for slug in DEX.stock)
    assert [(item.name, item.price, WORLD.describe_item(DEX, item)) for item in items] == [
        ("Potion", 100, "Restores 5 HP."),
        ("Super Potion", 300, "Restores 10 HP."),
        ("Rare Candy", 700, "Raises a Supémon by 1 level."),
    ]


def test_a_move_is_described_from_its_data():
    assert WORLD.describe_move(DEX, DEX.moves["grawl"]).startswith("Raises the user’s Attack by 1")
    assert WORLD.describe_move(DEX, DEX.moves["dust"]).startswith("Lowers the foe’s Accuracy by 1")


@pytest.mark.parametrize(
    ("section", "slug", "changes", "fault"),
    [
        ("moves", "pound", {"damage": 0}, "Pound: a move either deals damage or changes a stat"),
        ("moves", "grawl", {"change": 0}, "Grawl: a stat and its change go together"),
        ("moves", "pound", {"target": "self"}, "Pound: damage can only be dealt to the foe"),
        ("items", "potion", {"heal": 0}, "Potion: an item must restore HP or give levels"),
        ("species", "supowl", {"learnset": []}, "Supowl: it needs a move at level 1"),
        (
            "species",
            "supowl",
            {"evolutions": [{"into": "supfinch"}]},
            "Supowl: nothing evolves in this world",
        ),
    ],
)
def test_what_would_break_a_battle_is_refused(section, slug, changes, fault):
    assert faults_after("supemon", section, slug, changes) == [fault]
