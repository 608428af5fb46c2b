import dataclasses

import pytest
from msgspec.structs import replace

from battles.engine.contract import Knockout, Result, SetupError
from pokebattle.engine import load_dex
from pokedex.dex.records import LearnedMove
from pokedex.worlds.elemental.records import Skill
from pokedex.worlds.elemental.sets import ElementalSet
from tests.battles.engine.support import Fight

LOWEST, HIGHEST = 0.0, 0.999999
SPECIES = {"air": "puffinch", "water": "driplet", "fire": "cindercub", "earth": "pebblit"}


def pokemon(element="air", **changes):
    """At level 2 with resistance 10, a neutral skill does its power + 2 on the highest roll."""
    stats = {"level": 2, "life": 100, "energy": 50, "regeneration": 0, "resistance": 10}
    return ElementalSet(species=SPECIES[element], **stats | changes)


def fight_with(own=None, foe=None, *, wild=False, reserve=None, **skill):
    """Everyone knows `move trial`, the skill described, and `move jab`, which does 10."""
    bundled = load_dex("elemental")
    moves = {
        "trial": Skill(slug="trial", name="Trial", **{"type": "air"} | skill),
        "jab": Skill(slug="jab", name="Jab", type="air", power=8),
    }
    learnset = tuple(map(LearnedMove, moves))
    species = {slug: replace(each, learnset=learnset) for slug, each in bundled.species.items()}
    dex = dataclasses.replace(bundled, moves=moves, species=species)
    reserves = [reserve or pokemon()] * 2
    foes = [foe or pokemon(), *([] if wild else reserves)]
    return Fight(dex, [own or pokemon(), *reserves], foes, wild=wild)


@pytest.mark.parametrize(
    ("skill", "gist"),
    [
        ({"power": 75}, "Power 75"),
        ({"ailment": "burn", "turns": 2}, "Burn"),
        ({"kind": "defence", "min_life": 5, "max_life": 9}, "Heals"),
        ({"kind": "defence", "energy_per_turn": 4, "turns": 2}, "Restores"),
        ({"kind": "defence", "resistance_bonus": 4, "turns": 2}, "Guards"),
    ],
)
def test_a_skills_button_says_what_it_is_for(skill, gist):
    assert fight_with(cost=7, **skill).option("move trial").detail == f"{gist}, 7 energy"


def pass_round(fight):
    return fight.play("pass") + fight.play(None, "pass")


def lives(fight, side):
    return [fight.hp(side, slot) for slot in range(3)]


def energy(fight, side, slot=None):
    return fight.pokemon(side, slot).gauges[0].value


@pytest.mark.parametrize(
    ("element", "power", "level", "target", "resistance", "roll", "damage"),
    [
        ("fire", 60, 7, "air", 178, LOWEST, 5),
        ("fire", 60, 7, "air", 178, HIGHEST, 6),
        ("air", 40, 14, "fire", 54, LOWEST, 19),
        ("air", 40, 14, "fire", 54, HIGHEST, 22),
        ("air", 18, 2, "water", 10, HIGHEST, 30),
    ],
)
def test_damage(element, power, level, target, resistance, roll, damage):
    foe = pokemon(target, resistance=resistance)
    fight = fight_with(pokemon(level=level), foe, type=element, power=power)
    fight.play("move trial", damage=roll)
    assert fight.hp(1) == 100 - damage


def test_the_challenger_acts_first_and_energy_returns_after_each_round():
    fight = fight_with(pokemon(regeneration=7), pokemon(regeneration=40), power=8, cost=30)
    assert fight.choices(1) == []
    fight.play("move trial", damage=HIGHEST)
    assert (energy(fight, 0), fight.choices(0)) == (20, [])
    assert fight.play(None, "move trial", damage=HIGHEST)[-1] == "Turn 2"
    assert (energy(fight, 0), energy(fight, 1)) == (27, 50)
    assert fight.option("move trial").blocked == "Needs 30 energy"


def test_only_the_active_pokemon_regains_energy():
    fight = fight_with(pokemon(regeneration=5), power=8, cost=30)
    fight.play("move trial", damage=HIGHEST)
    fight.play(None, "pass")
    fight.play("switch 2")
    fight.play(None, "pass")
    assert energy(fight, 0, slot=0) == 25


def test_a_miss_is_paid_for_even_with_the_last_energy():
    fight = fight_with(power=8, accuracy=70, cost=50)
    fight.play("move trial", accuracy=False)
    assert (fight.odds["accuracy"], energy(fight, 0), fight.hp(1)) == (0.7, 0, 100)


def test_a_defence_restores_up_to_the_maximum():
    ranges = {"min_life": 5, "max_life": 30, "min_energy": 1, "max_energy": 9}
    fight = fight_with(kind="defence", cost=20, **ranges)
    fight.play("move jab", damage=HIGHEST)
    fight.play(None, "move trial", life=30, energy=4)
    assert (fight.hp(1), energy(fight, 1)) == (100, 34)


def test_a_replacement_does_not_take_the_turn():
    fight = fight_with(foe=pokemon(life=10), power=8)
    fight.play("move jab", damage=HIGHEST)
    assert (fight.choices(0), fight.choices(1)) == ([], ["switch 2", "switch 3"])
    fight.play(None, "switch 3")
    assert (fight.choices(0), fight.view().turn) == ([], 1)
    assert fight.choices(1) == ["move trial", "move jab", "switch 2", "pass"]


@pytest.mark.parametrize("ailment", ["burn", "poison"])
def test_an_ailment_hurts_after_each_of_its_victims_turns(ailment):
    fight = fight_with(ailment=ailment, ailment_damage=7, turns=2)
    fight.play("move trial")
    assert (fight.hp(1), fight.pokemon(1).status) == (100, f"{ailment.title()} −7, 2 turns")
    fight.play(None, "pass")
    assert fight.hp(1) == 93
    fight.play("pass")
    fight.play(None, "switch 2")
    pass_round(fight)
    assert (lives(fight, 1), fight.pokemon(1, 0).status) == ([86, 100, 100], "")


@pytest.mark.parametrize("takes", [True, False])
def test_an_ailment_may_have_its_own_chance(takes):
    fight = fight_with(power=8, ailment="freeze", ailment_chance=30, turns=1)
    fight.play("move trial", damage=HIGHEST, ailment=takes)
    assert (fight.odds["ailment"], bool(fight.pokemon(1).status)) == (0.3, takes)


def test_an_ailment_is_shown_once():
    fight = fight_with(ailment="freeze", turns=2)
    fight.play("move trial")
    assert (fight.pokemon(1).status, fight.pokemon(1).badges) == ("Frozen, 2 turns", ())


def test_a_frozen_pokemon_loses_exactly_its_turns():
    fight = fight_with(ailment="freeze", turns=2)
    fight.play("move trial")
    for _ in range(2):
        assert fight.choices(1) == ["switch 2", "switch 3", "pass"]
        assert fight.play(None, "pass")[0] == "The foe’s Puffinch is frozen and loses its turn."
        fight.play("pass")
    assert "move jab" in fight.choices(1)


def test_life_and_energy_return_for_some_turns():
    benefit = {"life_per_turn": 3, "energy_per_turn": 4, "turns": 2}
    fight = fight_with(kind="defence", cost=20, **benefit)
    fight.play("move trial")
    fight.play(None, "move jab", damage=HIGHEST)
    for _ in range(3):
        pass_round(fight)
    assert (fight.hp(0), energy(fight, 0)) == (96, 38)


def test_raised_resistance_meets_as_many_attacks_as_it_has_turns():
    fight = fight_with(kind="defence", resistance_bonus=10, turns=2)
    fight.play("move trial")
    assert fight.facts(0)["Resistance"] == "20 (base 10)"
    for life in (94, 88, 78):
        fight.play(None, "move jab", damage=HIGHEST)
        assert fight.hp(0) == life
        fight.play("pass")


def test_a_deck_attack_reveals_and_can_knock_out_the_reserves():
    fight = fight_with(reserve=pokemon("water", life=15), power=8, reach="deck")
    assert fight.view().sides[1].team[1] is None
    log = fight.play("move trial", damage=[HIGHEST] * 3)
    assert lives(fight, 1) == [90, 0, 0]
    assert log[-1] == "The foe’s Driplet fainted in the deck!"
    assert fight.view().sides[1].team[1].name == "Driplet"


def test_a_side_loses_when_all_three_are_out():
    fight = fight_with(power=500, reach="deck")
    fight.play("move trial", damage=[LOWEST] * 3)
    assert fight.result == Result(0, "knockout")
    assert fight.outcome.sides[0].knockouts == (Knockout(0, (0,)), Knockout(1, ()), Knockout(2, ()))


def test_a_deck_defence_reaches_ones_own_deck():
    fight = fight_with(kind="defence", resistance_bonus=5, turns=3, reach="deck")
    fight.play("move trial")
    badges = [[len(fight.pokemon(side, slot).badges) for slot in range(3)] for side in (0, 1)]
    assert badges == [[1, 1, 1], [0, 0, 0]]


def test_a_waiting_attack_lands_once_on_the_next_to_switch_in():
    fight = fight_with(power=18, reach="next")
    fight.play("move trial")
    assert [badge.text for badge in fight.view().sides[1].badges] == ["Next in: Trial"]
    fight.play(None, "pass")
    assert fight.play("move trial")[-1] == "But nothing happened."
    fight.play(None, "switch 2", damage=HIGHEST)
    fight.play("pass")
    fight.play(None, "switch 3")
    assert (lives(fight, 1), fight.view().sides[1].badges) == ([100, 80, 100], ())


def test_a_waiting_defence_helps_ones_own_next_pokemon():
    fight = fight_with(kind="defence", resistance_bonus=5, turns=3, reach="next")
    fight.play("move trial")
    fight.play(None, "switch 2")
    fight.play("switch 2")
    assert (fight.facts(0)["Resistance"], fight.facts(1)["Resistance"]) == (
        "15 (base 10)",
        "10 (base 10)",
    )


def test_a_replacement_knocked_out_on_entry_is_replaced_in_turn():
    fight = fight_with(foe=pokemon(life=10), power=500, reach="next")
    fight.play("move trial")
    fight.play(None, "pass")
    fight.play("move jab", damage=HIGHEST)
    fight.play(None, "switch 2", damage=LOWEST)
    assert (fight.choices(0), fight.choices(1)) == ([], ["switch 3"])


def test_both_sides_can_owe_a_replacement_at_once():
    frail = pokemon(life=10)
    fight = fight_with(frail, frail, ailment="burn", ailment_damage=10, turns=1)
    fight.play("move trial")
    fight.play(None, "move jab", damage=HIGHEST)
    fight.play("switch 2", "switch 3")
    assert (fight.view().turn, fight.view().deciding) == (2, (True, False))


def test_a_cooldown_blocks_exactly_its_turns():
    fight = fight_with(power=8, cooldown=2)
    fight.play("move trial", damage=LOWEST)
    fight.play(None, "pass")
    for reason in ("Ready in 2 turns", "Ready in 1 turn", ""):
        assert fight.option("move trial").blocked == reason
        pass_round(fight)


def worn_down_to(life):
    fight = fight_with(wild=True, power=98 - life)
    fight.play("move trial", damage=HIGHEST)
    assert fight.choices(1) == ["move trial", "move jab", "pass"]
    fight.play(None, "pass")
    return fight


def test_capture_is_blocked_at_exactly_20_percent():
    assert worn_down_to(20).option("capture").blocked == "Needs foe under 20%"
    assert "capture" in worn_down_to(19).choices()


def test_capture_at_10_percent_life_is_40_percent():
    fight = worn_down_to(10)
    assert fight.option("capture").detail == "40% chance"
    fight.play("capture", capture=False)
    assert fight.odds["capture"] == pytest.approx(0.4)
    fight.play(None, "pass")
    fight.play("capture", capture=True)
    assert fight.result == Result(0, "captured")


def test_running_always_works_but_only_in_the_wild():
    assert "run" not in fight_with(power=8).choices()
    fight = fight_with(wild=True, power=8)
    fight.play("run")
    assert fight.result == Result(None, "fled")


def test_a_deck_is_exactly_three():
    with pytest.raises(SetupError, match="3 Pokémon, not 2"):
        Fight(load_dex("elemental"), [pokemon()] * 2, [pokemon()], wild=True)
