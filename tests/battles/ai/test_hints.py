from itertools import islice
from random import Random

import pytest
from django.conf import settings

from battles.ai.hints import hints_for
from battles.engine.luck import SeededLuck
from battles.engine.rulesets import RULESETS
from pokebattle.engine import load_dex
from pokedex.worlds.gen3.generation.random_teams import random_team, read_random_sets
from pokedex.worlds.gen3.teams.expected_sets import generated_sets
from tests.battles.ai.positions import GEN3, ORIGINS, gen3, random_positions
from tests.support.players import pokemon


def hints_in(state, world="gen3", side=0, origin=ORIGINS["met"]):
    ruleset = RULESETS[world]
    return hints_for(ruleset, load_dex(world), ruleset.view(state, side, for_search=True), origin)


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
    damaging = threatening = 0
    for state in islice(random_positions(world, 5), 40):
        for side, origin in enumerate((ORIGINS["built"], ORIGINS["deck"])):
            hints, view = hints_in(state, world, side, origin), RULESETS[world].view(state, side)
            assert [h.option for h in hints.moves] == [o for o in view.options if o.kind == "move"]
            damaging += sum(hint.damage is not None for hint in hints.moves)
            threatening += len(hints.threats)
    assert damaging
    assert threatening


TEAM = [
    pokemon("skarmory", "spikes", "drillpeck", level=100),
    pokemon("blissey", "seismictoss", level=100),
    pokemon("gyarados", "surf", level=100, ability="intimidate"),
]


def against(foe, *turns, origin="built"):
    foe = {**foe, "level": 100}
    return hints_in(gen3(TEAM, [foe], *turns), origin=ORIGINS[origin])


def likely(hints):
    return {fact.label: fact.value for fact in hints.likely}


def threats(hints):
    return {threat.name: threat for threat in hints.threats}


def test_a_move_that_is_shown_narrows_the_sets():
    foe = pokemon("tyranitar", "pursuit", ability="sandstream")
    before, after = against(foe), against(foe, ("move spikes", "move pursuit"))
    assert "Dragon Dance" in likely(before)["Set"]
    assert 0 < threats(before)["Earthquake"].percent < 100
    assert likely(after)["Set"] == "Pursuit"
    assert (threats(after)["Pursuit"].percent, threats(after)["Fire Blast"].percent) == (None, 100)
    assert "Earthquake" not in threats(after)
    assert threats(after)["Fire Blast"].hits[0].knockout_percent


def test_a_foe_that_stays_hurt_holds_no_leftovers():
    turn = ("move drillpeck", "move earthquake")
    foe = pokemon("tyranitar", "earthquake")
    assert likely(against(foe, turn))["Item"] == "Choice Band"
    assert "Choice Band" not in likely(against(foe | {"item": "leftovers"}, turn))["Set"]


def test_a_format_leaves_out_the_sets_that_it_bans():
    state = gen3(TEAM, [pokemon("tyranitar", "crunch")])
    origin = ORIGINS["built"]._replace(bans=("choiceband",))
    assert likely(hints_in(state, origin=origin))["Item"] == "Leftovers"


def test_an_unusual_set_gets_the_nearest_and_its_hidden_power_no_figure():
    hints = against(pokemon("wobbuffet", "hiddenpower"), ("move spikes", "move hiddenpower"))
    assert hints.is_unusual
    assert (hints.other_moves[0].name, hints.other_moves[0].percent) == ("Hidden Power", None)


def test_the_bench_is_judged_as_it_would_come_in():
    foe = pokemon("cloyster", "spikes", "rockslide")
    turns = ("move spikes", "move spikes"), ("move spikes", "move rockslide")
    hints = against(foe, *turns, origin="met")
    assert [member.percent for member in hints.team[1:]] == [88, 100]
    assert hints.team[1].best[0] == "Seismic Toss"

    meek = [*TEAM[:2], TEAM[2] | {"ability": "torrent"}]
    unchecked = hints_in(gen3(meek, [foe | {"level": 100}], *turns))
    cowed, full = (threats(each)["Rock Slide"].hits[2].damage for each in (hints, unchecked))
    assert cowed.high < full.low


def test_what_a_usual_set_really_does_lies_within_its_hint():
    band = {"item": "choiceband", "nature": "adamant", "evs": {"atk": 252, "spe": 252}}
    start = gen3(TEAM, [pokemon("tyranitar", "rockslide", level=100, **band)])
    low, high = threats(hints_in(start, origin=ORIGINS["built"]))["Rock Slide"].hits[1].damage
    shares = []
    for seed in range(20):
        state = GEN3.clone(start)
        events = GEN3.step(state, ["switch 2", "move rockslide"], SeededLuck(seed))
        if not {"miss", "critical"} & {event.kind for event in events}:
            shares.append(100 - 100 * state.actives[0].hp / state.actives[0].max_hp)
    assert low <= min(shares) <= max(shares) <= high < max(shares) + 3


def test_random_expects_every_set_that_the_generator_deals():
    dex, fixtures = load_dex("gen3"), settings.FIXTURES_DIR

    def build(each):
        return each.moves, each.item, each.ability, each.ivs, each.evs

    for seed in range(3):
        for dealt in random_team(dex, read_random_sets(fixtures), Random(seed)):
            expected = generated_sets(dex, dealt.species, dealt.level, fixtures, ())
            assert build(dealt) in [build(each.pokemon) for each in expected]
            assert sum(each.weight for each in expected) == pytest.approx(1)


def test_a_raised_foe_is_taken_to_be_as_trained_as_the_viewers_team():
    trained = pokemon("mew", "pound", level=100, evs={"atk": 252, "spe": 252})
    state = gen3([trained], [pokemon("mew", "pound", level=100)])
    speeds = [hints_in(state, origin=ORIGINS[source]).speed for source in ("met", "deck")]
    assert speeds == [(220, 220), (241, 241)]


def test_a_species_with_no_named_set_is_expected_to_be_fast_or_bulky():
    state = gen3(TEAM, [pokemon("tyranitar", "crunch", level=100)])
    hints = hints_in(state, origin=ORIGINS["built"]._replace(bans=("leftovers", "choiceband")))
    assert (list(threats(hints)), hints.speed) == (["Crunch", "Rock Slide"], (158, 221))
