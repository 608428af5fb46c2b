from itertools import islice

import pytest

from battles.ai.hints import hints_for
from battles.engine.luck import SeededLuck
from battles.engine.rulesets import RULESETS
from pokebattle.engine import load_dex
from tests.battles.ai.positions import GEN3, gen3, random_positions
from tests.support.players import pokemon


def hints_in(state, world="gen3", side=0):
    ruleset = RULESETS[world]
    return hints_for(ruleset, load_dex(world), ruleset.view(state, side, for_search=True))


def moves_in(state):
    return {hint.option.label: hint for hint in hints_in(state).moves}


def test_each_move_has_its_effectiveness_damage_and_chance_to_knock_out():
    own = [pokemon("starmie", "surf", "hydropump", "thunderbolt", "recover")]
    moves = moves_in(gen3(own, [pokemon("golem", "tackle")]))
    assert (moves["Surf"].effectiveness, moves["Surf"].knockout) == ("×4", "certain")
    assert (moves["Hydro Pump"].hit_percent, moves["Hydro Pump"].knockout) == (80, "about 80%")
    assert (moves["Thunderbolt"].effectiveness, moves["Thunderbolt"].damage) == ("No effect", None)
    assert moves["Recover"].damage is None


def test_damage_stops_at_all_of_the_foes_hp():
    moves = moves_in(gen3([pokemon("moltres", "fireblast")], [pokemon("shedinja", "scratch")]))
    assert (moves["Fire Blast"].damage, moves["Fire Blast"].extremes) == ((100, 100), None)


def test_a_foe_that_can_at_best_tie_is_not_called_faster():
    fastest = pokemon("jolteon", "growl", nature="timid", evs={"spe": 252})
    hints = hints_in(gen3([fastest], [pokemon("jolteon", "growl")]))
    assert hints.facts[0].value == "121–200, at most as fast as your 200"


def test_the_foes_speed_spans_every_training():
    hints = hints_in(gen3([pokemon("snorlax", "tackle")], [pokemon("jolteon", "growl")]))
    assert (hints.facts[0].label, hints.facts[0].value) == ("Speed", "121–200, faster than your 50")


def test_what_the_foe_has_shown_is_listed():
    foe = pokemon("snorlax", "growl", "rest", item="leftovers", ability="thickfat")

    def facts(*turns):
        return {
            f.label: f.value for f in hints_in(gen3([pokemon("mew", "pound")], [foe], *turns)).facts
        }

    assert (facts()["Moves"], facts()["Item"]) == ("None seen yet", "None seen yet")
    after = facts(("move pound", "move growl"))
    assert (after["Moves"], after["Item"]) == ("Growl", "Leftovers")
    assert after["Ability"] == "Immunity or Thick Fat"


def test_a_substitute_rules_a_knockout_out():
    own, foe = pokemon("mewtwo", "psychic", "barrier"), pokemon("gastly", "substitute", level=20)
    hint = moves_in(gen3([own], [foe], ("move barrier", "move substitute")))["Psychic"]
    assert hint.damage.low == 100
    assert not hint.knockout


@pytest.mark.parametrize(
    "training",
    [{"ivs": {}, "nature": "lonely"}, {"evs": {"hp": 252, "def": 252}, "nature": "bold"}],
)
@pytest.mark.parametrize(
    "move", ["tackle", "doublekick", "furyswipes", "return", "seismictoss", "magnitude", "lowkick"]
)
def test_real_damage_lies_within_the_range_for_any_foe(move, training):
    start = gen3([pokemon("machop", move)], [pokemon("blastoise", "splash", **training)])
    [hint] = hints_in(start).moves
    low, high = hint.extremes or hint.damage
    hits = 0
    for seed in range(25):
        state = GEN3.clone(start)
        events = GEN3.step(state, [f"move {move}", "move splash"], SeededLuck(seed))
        if not {"miss", "critical"} & {event.kind for event in events}:
            foe, hits = state.actives[1], hits + 1
            assert low <= 100 * (foe.max_hp - foe.hp) / foe.max_hp <= high
    assert hits > 10


@pytest.mark.parametrize("world", RULESETS)
def test_hints_cover_every_move_on_offer_in_every_world(world):
    damaging = 0
    for state in islice(random_positions(world, 5), 80):
        for side in (0, 1):
            hints, view = hints_in(state, world, side), RULESETS[world].view(state, side)
            assert [h.option for h in hints.moves] == [o for o in view.options if o.kind == "move"]
            damaging += sum(hint.damage is not None for hint in hints.moves)
    assert damaging
