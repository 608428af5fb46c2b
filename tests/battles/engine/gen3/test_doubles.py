"""What the recordings cannot show, since all the draws of one of their steps share their luck."""

import pytest

from battles.engine.gen3.estimates.calculator.matchup import Combatant, Matchup
from pokebattle.engine import damage_range
from tests.battles.engine.gen3.duels import DEX, Duel, mon

IDLE = "move splash, move splash"


def doubles(*own):
    foes = [mon("chansey", level=60), mon("chansey", level=59)]
    return Duel([*own, mon("blissey")][:2], foes, met={"doubles": True})


def lost(duel, side):
    return [each.hp.maximum - each.hp.value for each in duel.view(side).sides[side].team]


def test_a_spread_move_hits_or_misses_each_foe_by_its_own_draw():
    duel = doubles(mon("jolteon", "icywind"))
    script = {"accuracy": [False, True], "critical": False, "damage": 100, "added_effect": True}
    duel.play("move icywind, move splash", IDLE, **script)
    assert [bool(each) for each in lost(duel, 1)] == [False, True]
    assert [each.stages for each in duel.view().sides[1].team] == [{}, {"spe": -1}]


def test_each_target_has_its_own_roll_critical_hit_and_added_effect():
    duel = doubles(mon("jolteon", "heatwave"))
    script = {"critical": [True, False], "damage": [100, 85], "added_effect": [False, True]}
    duel.play("move heatwave, move splash", IDLE, accuracy=[True, True], **script)
    first, second = (each for each in duel.events if each.kind == "damage")
    taken = [each.exact_hp[1] - each.exact_hp[0] for each in (first, second)]
    assert taken[0] > 2 * taken[1]
    assert [each.status_id for each in duel.view().sides[1].team] == ["", "brn"]


def test_earthquake_draws_for_the_partner_too():
    duel = doubles(mon("jolteon", "earthquake"))
    draws = {"critical": [False] * 3, "damage": [100] * 3}
    duel.play("move earthquake, move splash", IDLE, **draws)
    assert all([lost(duel, 0)[1], *lost(duel, 1)])


@pytest.mark.parametrize(("move", "targets"), [("surf", 2), ("hydropump 2a", 1)])
def test_the_library_and_the_calculator_foretell_what_is_dealt(move, targets):
    user = mon("starmie", "surf", "hydropump")
    duel = doubles(user)
    _, most = damage_range(duel.state, 0, move)
    matchup = Matchup(DEX, Combatant(user), Combatant(mon("chansey", level=60)), doubles=True)
    draws = {
        "accuracy": [True] * (targets == 1),
        "critical": [False] * targets,
        "damage": [100] * targets,
    }
    duel.play(f"move {move}, move splash", IDLE, **draws)
    assert lost(duel, 1)[0] == most == matchup.damage(0, move.split()[0]).high


def test_air_lock_holds_for_the_rest_of_the_spread_move_that_fells_its_holder():
    def second_foes_loss(partners_ability):
        own = [mon("jolteon", "eruption"), mon("blissey", ability=partners_ability)]
        foes = [mon("caterpie", level=2, ability="airlock"), mon("chansey", level=60)]
        duel = Duel(own, foes, met={"doubles": True})
        duel.play("move eruption, move splash", IDLE, critical=[False] * 2, damage=[100] * 2)
        assert duel.view().sides[1].team[0].percent == 0
        return lost(duel, 1)[1]

    assert second_foes_loss("drizzle") == second_foes_loss("naturalcure") > 0


def test_plus_holds_for_the_rest_of_the_spread_move_that_fells_its_holder():
    def second_foes_loss(holders_level):
        own = [mon("jolteon", "eruption", ability="minus"), mon("blissey")]
        foes = [mon("slowbro", level=holders_level, ability="plus"), mon("chansey", level=60)]
        duel = Duel(own, foes, met={"doubles": True})
        duel.play("move eruption, move splash", IDLE, critical=[False] * 2, damage=[100] * 2)
        return duel.view().sides[1].team[0].percent > 0, lost(duel, 1)[1]

    stands, loss = second_foes_loss(100)
    assert stands
    assert second_foes_loss(1) == (False, loss)


def test_future_sight_spares_its_user_in_the_position_that_it_aimed_at():
    own = [mon("jolteon", "futuresight"), mon("blissey"), mon("snorlax", level=30)]
    duel = Duel(own, [mon("chansey", level=60), mon("chansey", level=59)], met={"doubles": True})
    duel.play("move futuresight 1b, move splash", IDLE, damage=100)
    duel.play("switch 3, move splash", IDLE)
    duel.play("move splash, switch 1", IDLE)
    assert lost(duel, 0) == [0, 0, 0]
