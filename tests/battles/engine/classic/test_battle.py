import pytest

from battles.engine.contract import Knockout, Result, SetupError
from pokebattle.engine import load_dex
from pokedex.dex.growth import Stats
from pokedex.worlds.classic.sets import ClassicSet
from tests.battles.engine.support import Fight

DEX = load_dex("classic")
PLAIN = [False, False]


def duel(own, foe, level=1, foe_level=None):
    foes = [ClassicSet(species=foe, level=foe_level or level)]
    return Fight(DEX, [ClassicSet(species=own, level=level)], foes)


def movers(fight):
    return [event.side for event in fight.events if event.kind == "move"]


@pytest.mark.parametrize(("critical", "damage"), [(False, 6), (True, 9)])
def test_ember_with_sp_atk_6_does_6_to_a_bulbasaur_with_sp_def_7(critical, damage):
    foe = ClassicSet(species="bulbasaur", ivs=Stats(spd=31), evs=Stats(spd=160))
    fight = Fight(DEX, [ClassicSet(species="charmander", nickname="Flint")], [foe])
    assert (fight.facts(0)["Sp. Atk"], fight.facts(1)["Sp. Def"]) == ("6", "7")
    log = fight.play("move ember", "move tackle", critical=[critical, False])
    assert log[: 3 + critical] == [
        "Flint used Ember!",
        *["A critical hit!"] * critical,
        "It’s super effective!",
        f"The foe’s Bulbasaur lost {damage} HP.",
    ]
    assert fight.odds["critical"] == 1 / 16


@pytest.mark.parametrize(
    ("own", "move", "foe", "reply", "damage"),
    [
        ("squirtle", "bubble", "onix", "tackle", 84),  # 55 Sp. Atk on 50 Sp. Def: 21 × 4
        ("squirtle", "tackle", "onix", "tackle", 3),  # 53 Attack on 165 Defence: 7 × 0.5
        ("spearow", "pursuit", "rattata", "tackle", 17),  # special: 36 on 40
        ("charmander", "ember", "squirtle", "tackle", 9),  # 65 on 69: 18 × 0.5, with no bonus
    ],
)
def test_damage_at_level_50(own, move, foe, reply, damage):
    fight = duel(own, foe, 50)
    full = fight.hp(1)
    fight.play(f"move {move}", f"move {reply}", critical=PLAIN)
    assert full - fight.hp(1) == damage


def test_an_immune_target_takes_nothing_and_a_miss_is_reported():
    fight = duel("pikachu", "onix", 10)
    assert fight.option("move thundershock").effectiveness == 0
    assert fight.play("move thundershock", "move rockthrow", accuracy=False) == [
        "Pikachu used Thunder Shock!",
        "It doesn’t affect the foe’s Onix…",
        "The foe’s Onix used Rock Throw!",
        "The foe’s Onix missed!",
        "Turn 2",
    ]
    assert fight.odds["accuracy"] == 0.9


def test_priority_comes_before_speed():
    fight = duel("rattata", "pikachu", 30)
    fight.play("move tackle", "move quickattack", critical=PLAIN)
    assert movers(fight) == [1, 0]
    fight.play("move quickattack", "move thundershock", critical=PLAIN)
    assert movers(fight) == [0, 1]
    fight.play("move quickattack", "move quickattack", critical=PLAIN)
    assert movers(fight) == [1, 0]


@pytest.mark.parametrize(("heads", "order"), [(True, [0, 1]), (False, [1, 0])])
def test_a_coin_breaks_a_tie(heads, order):
    fight = duel("rattata", "rattata")
    fight.play("move tackle", "move tackle", speed_tie=heads, critical=PLAIN)
    assert movers(fight) == order


def test_a_pokemon_that_has_fainted_does_not_move():
    fight = duel("squirtle", "onix", 30, foe_level=10)
    assert fight.play("move bubble", "move tackle", critical=False)[-1] == "The foe’s Onix fainted!"
    assert fight.result == Result(0, "knockout")
    assert fight.outcome.sides[0].knockouts == (Knockout(0, (0,)),)


def test_the_foe_shows_its_hp_but_only_the_moves_that_it_has_used():
    fight = duel("squirtle", "rattata")
    fight.play("move tackle", "move quickattack", critical=PLAIN)
    foe = fight.view().sides[1].team[0]
    assert (foe.hp.maximum, foe.moves, foe.facts) == (11, ("Quick Attack",), ())


def test_there_are_no_reserves_and_no_wild_battles():
    onix = ClassicSet(species="onix")
    with pytest.raises(SetupError, match="1 Pokémon, not 2"):
        Fight(DEX, [onix, onix], [onix])
    with pytest.raises(SetupError, match="no wild"):
        Fight(DEX, [onix], [onix], wild=True)
