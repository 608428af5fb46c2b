from random import Random

import pytest
from msgspec.structs import replace

from battles.engine.contract import Knockout, Result, SetupError
from pokebattle.engine import load_dex
from pokedex.worlds.supemon.raising import new_pokemon
from tests.battles.engine.support import Fight

DEX = load_dex("supemon")
BAG = {"potion": 9, "superpotion": 1, "rarecandy": 1}


def supemon(species, **changes):
    return replace(new_pokemon(DEX.species[species], Random(0)), **changes)


def wild(own=None, foe=None, **options):
    """Supasaur opens against Supmander."""
    own, foe = own or [supemon("supasaur")], foe or supemon("supmander")
    return Fight(DEX, own, [foe], wild=True, **options)


def test_the_faster_starts_and_turns_alternate_whatever_happens_to_speed():
    fight = wild([supemon("supider")], supemon("supasaur"))
    assert fight.choices(0) == []
    fight.play(None, "move foliage")
    assert fight.play("move web", accuracy=True)[-2:] == [
        "The wild Supasaur lost 1 Speed.",
        "Turn 2",
    ]
    assert (fight.choices(0), fight.choices(1)) == ([], ["move pound", "move foliage"])


@pytest.mark.parametrize("heads", [True, False])
def test_a_coin_breaks_a_speed_tie(heads):
    fight = wild(foe=supemon("supirtle"), speed_tie=heads)
    assert fight.view().deciding == (heads, not heads)


def test_accuracy_2_against_evasion_2_hits_60_percent_of_the_time():
    fight = wild(foe=supemon("supmander", evasion=2))
    assert fight.option("move pound").detail == "2 damage, 60% chance"
    assert fight.play("move pound", accuracy=False) == ["Supasaur used Pound!", "Supasaur missed!"]
    assert fight.odds["accuracy"] == pytest.approx(0.6)
    assert fight.hp(1) == 10


def test_whole_damage_needs_no_coin():
    fight = wild([supemon("supasaur", attack=3)], supemon("supmander", defence=2))
    assert fight.play("move pound", accuracy=True)[1] == "The wild Supmander lost 3 HP."


@pytest.mark.parametrize(("heads", "hp"), [(True, 9), (False, 10)])
def test_a_coin_rounds_a_fraction_even_to_nothing(heads, hp):
    fight = wild(foe=supemon("supmander", defence=3))
    fight.play("move pound", accuracy=True, round_up=heads)
    assert fight.hp(1) == hp


def test_damage_grows_with_level_unless_the_host_turns_that_off():
    own, foe = [supemon("supasaur", level=10)], supemon("supmander", max_hp=100)
    assert wild(own, foe).option("move pound").detail.startswith("21–22 damage")
    bare = wild(own, foe, rules=["bare_damage"])
    bare.play("move pound", accuracy=True)
    assert bare.hp(1) == 98


def test_a_raised_stat_is_shown_beside_its_base_and_counts():
    fight = wild()
    fight.play("move foliage")
    assert fight.facts(0)["Evasion"] == "4 (base 3)"
    assert [badge.text for badge in fight.pokemon(0).badges] == ["Evasion +1"]
    fight.play(None, "move scratch", accuracy=False)
    assert fight.odds["accuracy"] == pytest.approx(2 / 6 + 0.1)


def test_a_stat_never_falls_below_1():
    fight = wild([supemon("supmouse")])
    log = fight.play("move taunt", accuracy=True)
    assert log[1] == "The wild Supmander has no more Defence to lose."
    assert fight.facts(1)["Defence"] == "1 (base 1)"


def test_a_fainted_supemon_neither_leads_nor_comes_in():
    fight = wild([supemon("supirtle", hp=0), supemon("supasaur", hp=4)])
    assert (fight.pokemon(0).name, fight.hp(0)) == ("Supasaur", 4)
    assert fight.option("switch 1").blocked == "Fainted"
    with pytest.raises(SetupError, match="can fight"):
        wild([supemon("supirtle", hp=0)])


def test_switching_takes_the_turn_and_one_knockout_ends_the_battle():
    fight = wild([supemon("supasaur"), supemon("supmander", hp=3)])
    fight.play("switch 2")
    fight.play(None, "move scratch", accuracy=True)
    assert fight.result == Result(1, "knockout")
    assert [each.hp for each in fight.outcome.sides[0].team] == [9, 0]


def test_only_the_last_fighter_is_credited_and_stat_changes_end():
    fight = wild([supemon("supasaur"), supemon("supmander")], supemon("supmander", hp=3))
    fight.play("switch 2")
    fight.play(None, "move grawl")
    fight.play("move scratch", accuracy=True)
    assert fight.outcome.sides[0].knockouts == (Knockout(0, (1,)),)
    assert fight.outcome.sides[1].team[0].pokemon["attack"] == 1


def test_an_item_keeps_the_turn_but_only_one_is_allowed_in_it():
    fight = wild([supemon("supasaur", hp=1), supemon("supirtle", hp=9)], bag=BAG)
    assert fight.play("item potion 2") == [
        "You used Potion on Supirtle.",
        "Supirtle regained 2 HP.",
    ]
    assert (fight.hp(0, 0), fight.hp(0, 1)) == (1, 11)
    assert "move pound" in fight.choices()
    assert fight.option("item potion 1").blocked == "Only one item a turn"


def test_the_fifth_item_is_refused():
    fight = wild([supemon("supasaur", hp=1, max_hp=99)], bag=BAG)
    for item in ("superpotion", "potion", "potion", "potion"):
        fight.play(f"item {item} 1")
        fight.play("move foliage")
        fight.play(None, "move grawl")
    assert fight.hp(0) == 26
    items = {each.choice: each.blocked for each in fight.view().options if each.kind == "item"}
    assert items == dict.fromkeys(["item potion 1", "item rarecandy 1"], "Only 4 items a battle")
    fight.play("run", run=True)
    assert fight.outcome.sides[0].items_used == {"superpotion": 1, "potion": 3}


def test_a_rare_candy_in_battle_is_kept_afterwards():
    fight = wild([supemon("supasaur", hp=4)], bag=BAG)
    assert fight.play("item rarecandy 1", round_up=[True] * 6)[1] == "Supasaur grew to level 2!"
    fight.play("run", run=True)
    kept = fight.outcome.sides[0].team[0].pokemon
    assert (kept["level"], kept["max_hp"], kept["hp"], kept["speed"]) == (2, 12, 7, 3)


def test_running_depends_on_speed_and_a_failure_takes_the_turn():
    fight = wild()
    assert fight.option("run").detail == "67% chance"
    assert fight.play("run", run=False) == ["You couldn’t get away!"]
    assert fight.odds["run"] == pytest.approx(2 / 3)
    fight.play(None, "move grawl")
    fight.play("run", run=True)
    assert fight.result == Result(None, "fled")


def test_capture_at_3_of_10_hp_is_20_percent_and_wins():
    fight = wild(foe=supemon("supmander", hp=3))
    assert fight.option("capture").detail == "20% chance"
    fight.play("capture", capture=False)
    assert fight.odds["capture"] == pytest.approx(0.2)
    fight.play(None, "move grawl")
    fight.play("capture", capture=True)
    assert fight.result == Result(0, "captured")
    assert fight.outcome.sides[1].team[0].hp == 3


def test_capture_is_blocked_at_exactly_half_hp():
    assert "capture" not in wild(foe=supemon("supmander", hp=5)).choices()
    assert "capture" in wild(foe=supemon("supmander", hp=4)).choices()


def test_pvp_has_no_items_running_or_capture():
    fight = Fight(DEX, [supemon("supasaur", hp=1)], [supemon("supmander", hp=1)], bag=BAG)
    assert [option.choice for option in fight.view().options] == ["move pound", "move foliage"]


def test_a_level_100_battle_keeps_its_exact_numbers():
    giant = new_pokemon(DEX.species["supasaur"], Random(1), level=100)
    fight = wild([giant], replace(giant, speed=1, defence=giant.attack))
    fight.play("move pound", accuracy=True, round_up=False)
    assert fight.hp(1) == giant.max_hp - 2 * 13**99 // 10**99


@pytest.mark.parametrize("mistake", [{"bag": {"elixir": 1}}, {"rules": ["elixir"]}])
def test_an_unknown_item_or_rule_is_refused(mistake):
    with pytest.raises(SetupError, match="elixir"):
        wild(**mistake)
