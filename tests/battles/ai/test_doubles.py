import pytest

from battles.ai.hints import hints_for
from battles.ai.players import LEVELS
from battles.ai.win_probability import DOUBLES
from battles.engine.views import parts_of
from benchmarks.matches import random_setup
from pokebattle.engine import load_dex
from tests.battles.ai.positions import GEN3, choice_of, gen3, random_positions
from tests.support.players import pokemon

BYSTANDER = pokemon("chansey", "splash")


def normal(own, foes):
    return parts_of(choice_of("normal", gen3(own, foes, doubles=True)))


@pytest.mark.parametrize(
    ("partner", "expected"), [("jolteon", "move strength 2"), ("zapdos", "move earthquake")]
)
def test_earthquake_waits_for_a_partner_that_it_spares(partner, expected):
    own = [pokemon("donphan", "earthquake", "strength"), pokemon(partner, "growl")]
    assert normal(own, [pokemon("swampert", "growl")] * 2)[0].startswith(expected)


def test_the_partner_protects_itself_from_an_earthquake_that_fells_both_foes():
    own = [pokemon("groudon", "earthquake"), pokemon("jolteon", "protect", "tackle")]
    foes = [pokemon("magcargo", "growl")] * 2
    assert normal(own, foes) == ["move earthquake", "move protect"]


def test_two_blows_go_to_the_foe_that_they_fell_together():
    own = [pokemon("tauros", "strength")] * 2
    first, second = normal(own, [pokemon("starmie", "growl"), pokemon("starmie", "growl")])
    assert first == second


def test_one_about_to_be_felled_protects_itself_but_not_twice():
    own = [pokemon("golem", "protect", "tackle"), pokemon("snorlax", "tackle")]
    foes = [pokemon("starmie", "hydropump"), BYSTANDER]
    seen = ("move protect, move tackle 2b", "move hydropump 1b, move splash")
    again = ("move tackle 2b, move tackle 2b", seen[1])
    assert choice_of("normal", gen3(own, foes, seen, doubles=True)).startswith("move tackle")
    assert choice_of("normal", gen3(own, foes, again, doubles=True)).startswith("move protect")


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_every_level_has_an_offered_choice_in_every_position(level):
    setup = random_setup(DOUBLES, level)
    for number, state in enumerate(random_positions("gen3", 1, setup)):
        if GEN3.choices(state, side := number % 2) and (number < 12 or state.phase != "choosing"):
            choice = choice_of(level, state, side, steps=1, source="random")
            assert choice in GEN3.view(state, side).choices


def test_hints_are_for_any_pair():
    own = [pokemon("machamp", "crosschop"), pokemon("starmie", "surf", "thunderbolt")]
    foes = [pokemon("golem", "tackle"), pokemon("gyarados", "tackle")]
    view = GEN3.view(gen3(own, foes, doubles=True), 0, for_search=True)
    hints = hints_for(GEN3, load_dex("gen3"), view, pair=3)
    assert (hints.pairs[3], hints.foe.name) == ("Starmie v Gyarados", "Gyarados")
    surf, thunderbolt = hints.moves
    assert (surf.effectiveness, thunderbolt.effectiveness) == ("×0.5", "×4")
    assert thunderbolt.damage.low > 6 * surf.damage.high
