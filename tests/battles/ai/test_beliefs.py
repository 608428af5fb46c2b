"""What the searching levels make of what a foe has shown."""

from collections import Counter
from itertools import islice

import pytest

from battles.ai.briefing import Briefing
from battles.ai.gen3.beliefs import Beliefs
from battles.engine.luck import SeededLuck
from pokebattle.engine import load_dex
from tests.battles.ai.positions import GEN3, ORIGINS, choice_of, logged, random_positions
from tests.support.players import pokemon


def shares(trait, own, foe, *turns):
    """How likely each value of a trait of the foe's set seems."""
    state, log = logged([own], [foe], *turns)
    view = GEN3.view(state, 0, for_search=True)
    beliefs = Beliefs(load_dex("gen3"), view, Briefing(ORIGINS["built"], log), SeededLuck(1))
    weights = Counter()
    for each in beliefs.candidates(0):
        weights[trait(each.pokemon)] += each.weight
    return Counter({value: weight / weights.total() for value, weight in weights.items()})


def trained(species, *moves, **fields):
    return pokemon(species, *moves, level=100, **fields)


def test_a_heavy_blow_betrays_a_choice_band():
    own, turn = trained("skarmory", "spikes"), ("move spikes", "move rockslide")
    foe = trained("metagross", "rockslide", nature="adamant", evs={"atk": 252})
    plain, banded = (
        shares(lambda each: each.item, own, each, turn)["choiceband"]
        for each in (foe, {**foe, "item": "choiceband"})
    )
    assert plain < 0.1 < 0.8 < banded


def test_moving_first_betrays_training_in_speed():
    own, turn = trained("heracross", "leer"), ("move leer", "move rockslide")
    slow, fast = (
        shares(lambda each: each.evs.spe > 100, own, trained("tyranitar", "rockslide", **how), turn)
        for how in ({}, {"evs": {"spe": 252}})
    )
    assert slow[True] < 0.2 < 0.8 < fast[True]


def test_a_turn_that_ends_unhealed_rules_leftovers_out():
    own, foe = trained("blissey", "seismictoss"), trained("suicune", "calmmind")
    before, after = (
        shares(lambda each: each.item, own, foe, *turns)["leftovers"]
        for turns in ([], [("move seismictoss", "move calmmind")])
    )
    assert after < 0.3 < 0.7 < before


def test_a_quiet_entry_rules_intimidate_out():
    foe = trained("arcanine", "ember", ability="flashfire")
    assert shares(lambda each: each.ability, trained("mew", "pound"), foe)["flashfire"] > 0.5


@pytest.mark.parametrize(("heir", "is_link"), [("mrmime", True), ("marowak", False)])
def test_whoever_was_passed_to_is_expected_to_pass_on_if_it_can(heir, is_link):
    foes = [trained("ninjask", "agility", "batonpass"), trained(heir, "toxic")]
    turns = ("move growl", "move agility"), ("move growl", "move batonpass"), (None, "switch 2")
    state, log = logged([trained("blissey", "growl")], foes, *turns)
    view = GEN3.view(state, 0, for_search=True)
    beliefs = Beliefs(load_dex("gen3"), view, Briefing(ORIGINS["built"], log), SeededLuck(1))
    passers = sum(beliefs.guess().actives[1].knows("batonpass") for _ in range(40))
    assert passers > 20 if is_link else passers == 0


@pytest.mark.parametrize("source", ORIGINS)
def test_sets_that_nobody_expects_do_not_break_it(source):
    odd = [pokemon("magikarp", "spore", "transform", level=7), pokemon("smeargle", "sketch")]
    state, log = logged([pokemon("shuckle", "wrap", "rest")], odd, ("move rest", "move transform"))
    assert choice_of("hard", state, source=source, log=log) in GEN3.choices(state, 0)
    for state in islice(random_positions("gen3", 5), 0, 60, 10):
        if offered := GEN3.view(state, 0).choices:
            assert choice_of("hard", state, source=source, steps=1) in offered
