import pytest

from pokebattle.engine import load_dex
from pokedex.worlds import WORLDS

DEX, WORLD = load_dex("gen3"), WORLDS["gen3"]


@pytest.mark.parametrize(
    ("slug", "description"),
    [
        ("tackle", "Does damage, with no other effect."),
        ("twineedle", "Hits 2 times. 20% chance to poison the foe."),
        ("swagger", "Raises the foe’s Attack by 2 stages. Confuses the foe."),
        ("superpower", "Lowers the user’s Attack and Defence by 1 stage."),
        ("spore", "Puts the foe to sleep."),
        ("toxic", "Badly poisons the foe."),
        ("doubleedge", "The user takes 1/3 of the damage done."),
        ("vitalthrow", "Never misses. Usually goes last."),
        ("memento", "Lowers the foe’s Attack and Sp. Atk by 2 stages. The user faints."),
    ],
)
def test_a_move_is_described_from_its_parts(slug, description):
    assert WORLD.describe_move(DEX, DEX.moves[slug]) == description


@pytest.mark.parametrize(
    ("slug", "description"),
    [
        ("greatball", "Catches wild Pokémon, at 1.5× the usual rate."),
        ("netball", "Catches wild Pokémon, at 1× the usual rate, or 3× for a Water or Bug type."),
        (
            "nestball",
            "Catches wild Pokémon, at 1× the usual rate, and 0.1× more for each level below 30.",
        ),
        ("antidote", "Cures poison."),
        ("revive", "Revives a fainted Pokémon with half of its HP."),
        ("maxelixir", "Restores all PP to every move."),
        ("sitrusberry", "Restores 30 HP. A holder eats it at half HP or less."),
        ("salacberry", "At a quarter of its HP or less, the holder eats it to raise its Speed."),
        ("charcoal", "The holder’s Fire attacks are 10% stronger."),
        ("sunstone", "Evolves Gloom and Sunkern."),
        ("upgrade", "Lets Porygon evolve while holding it."),
        ("tm26", "Teaches Earthquake."),
        ("everstone", "The holder does not evolve."),
    ],
)
def test_an_item_is_described_from_its_fields(slug, description):
    assert WORLD.describe_item(DEX, DEX.items[slug]) == description


def test_abilities_that_share_an_effect_share_its_description():
    huge, pure = (WORLD.describe_ability(DEX, DEX.abilities[s]) for s in ("hugepower", "purepower"))
    assert huge == pure == "Its Attack is doubled."
