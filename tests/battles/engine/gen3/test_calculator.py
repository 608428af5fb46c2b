from pathlib import Path

import msgspec
import pytest

from battles.ai.hints import hints_for
from battles.engine.contract import Entrant, Setup
from battles.engine.gen3.estimates.calculator.matchup import Combatant, Matchup
from battles.engine.luck import SeededLuck
from battles.engine.rulesets import RULESETS
from benchmarks.damage import Case
from pokebattle.engine import load_dex
from pokedex.worlds.gen3.sets import PokemonSet
from pokedex.worlds.gen3.teams.expected_sets import plain_sets
from tests.battles.ai.positions import ORIGINS
from tests.battles.engine.gen3.duels import edited_dex
from tests.support.players import pokemon

GEN3 = RULESETS["gen3"]
CASES = Path(__file__).with_name("damage_cases.jsonl")
"""From `fixtures/tools/damage_cases.js`."""


def attack(user, target, weather=None, **targets_side):
    first, second = (msgspec.convert(each, PokemonSet) for each in (user, target))
    combatants = Combatant(first), Combatant(second, **targets_side)
    return Matchup(load_dex("gen3"), *combatants, weather).attacks(0)[0]


def test_the_rolls_are_the_simulators():
    cases = [msgspec.json.decode(line, type=Case) for line in CASES.read_text().splitlines()]
    assert [case.id for case in cases if case.our_rolls() != case.simulator] == []
    assert {case.calc == case.simulator for case in cases} == {True, False}


@pytest.mark.parametrize(
    "move", ["furyswipes", "magnitude", "triplekick", "psywave", "present", "naturepower"]
)
def test_the_chances_cover_what_a_battle_deals(move):
    user, target = pokemon("machop", move), pokemon("blastoise", "splash", ability="shellarmor")
    chances = attack(user, target).damage.chances
    dealt = set()
    for seed in range(40):
        luck = SeededLuck(seed)
        state, _ = GEN3.start(load_dex("gen3"), Setup((Entrant([user]), Entrant([target]))), luck)
        GEN3.step(state, [f"move {move}", "move splash"], luck)
        dealt.add(state.actives[1].max_hp - state.actives[1].hp)
    assert len(dealt) > 2
    assert dealt - {0} <= chances.keys()
    assert sum(chances.values()) == pytest.approx(1)


TOSS = pokemon("blissey", "seismictoss", level=100)
MEW = pokemon("mew", "splash", level=100)  # 341 HP


@pytest.mark.parametrize(
    ("changes", "weather", "side", "turns", "after"),
    [
        ({}, None, {}, 4, ()),
        ({"item": "leftovers"}, None, {}, 5, ("Leftovers",)),
        ({"item": "leftovers"}, "sand", {}, 4, ("sand", "Leftovers")),
        ({}, "sand", {}, 3, ("sand",)),
        ({}, None, {"spikes": 1}, 3, ("Spikes",)),
        ({"ability": "levitate"}, None, {"spikes": 3}, 4, ()),
        ({"status": "tox", "hp": 260}, None, {}, 2, ("poison",)),
        ({"item": "sitrusberry", "hp": 190}, None, {}, 3, ("Sitrus Berry",)),
    ],
)
def test_knockouts_count_what_happens_between_attacks(changes, weather, side, turns, after):
    knockouts = attack(TOSS, MEW | changes, weather, **side).knockouts
    assert (knockouts.by_turn, knockouts.after) == ((0,) * (turns - 1) + (1,), after)


def test_an_attacker_about_to_faint_does_not_cost_its_target_the_leftovers():
    target = pokemon("registeel", "splash", level=100, item="leftovers")
    assert attack(TOSS | {"hp": 1}, target, "sand").knockouts.after == ("Leftovers",)


def test_the_chance_of_two_hits_is_that_of_their_rolls():
    result = attack(pokemon("starmie", "surf"), pokemon("mew", "splash", hp=120))
    rolls = result.damage.rolls
    enough = sum(first + second >= 120 for first in rolls for second in rolls)
    assert 0 < enough < 256
    assert result.knockouts.by_turn[:2] == (0, enough / 256)


def test_overheat_weakens_itself_unless_a_white_herb_mends_it():
    moltres = pokemon("moltres", "overheat")
    lax = pokemon("snorlax", "splash", hp=172)
    assert attack(moltres, lax).knockouts.by_turn[1] == 0
    assert attack(moltres | {"item": "whiteherb"}, lax).knockouts.by_turn[1] == 1


def test_pursuit_doubles_in_power_against_a_foe_that_leaves():
    gengar = pokemon("gengar", "splash")
    chase = attack(pokemon("umbreon", "pursuit"), gengar, switching_out=True)
    assert chase.damage.rolls == attack(pokemon("umbreon", "crunch"), gengar).damage.rolls


def test_the_weather_comes_from_an_ability_unless_it_is_given():
    tyranitar = pokemon("tyranitar", "seismictoss", ability="sandstream")
    assert attack(tyranitar, MEW).knockouts.after == ("sand",)
    assert attack(tyranitar, MEW, "").knockouts.after == ()


def test_future_sight_lands_without_a_type_and_so_passes_wonder_guard():
    shedinja = pokemon("shedinja", "splash", ability="wonderguard")
    assert attack(pokemon("mew", "futuresight"), shedinja).knockouts.outright == 1
    assert attack(pokemon("mew", "psychic"), shedinja).damage.high == 0


def test_a_hosts_species_has_sets_to_calculate_with_and_gets_hints():
    mew = msgspec.to_builtins(load_dex("gen3").species["mew"])
    own = {"slug": "mine", "name": "Mine", "number": 900, "abilities": [], "sets": [], "tier": None}
    dex = edited_dex(species=[mew | own | {"events": []}])
    assert [each.draft.moves for each in plain_sets(dex, "mine")] == [("psychic",)] * 2
    setup = Setup((Entrant([MEW]), Entrant([pokemon("mine", "pound")])))
    state, _ = GEN3.start(dex, setup, SeededLuck(1))
    view = GEN3.view(state, 0, for_search=True)
    for origin in ORIGINS.values():
        assert hints_for(GEN3, dex, view, origin).threats
