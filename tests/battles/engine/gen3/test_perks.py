from random import Random

import msgspec
import pytest

from battles.engine.contract import Entrant, Setup, SetupError
from battles.engine.gen3.damage import full_damage
from battles.engine.luck import SeededLuck
from battles.engine.wording import Narrator
from tests.battles.engine.gen3.duels import DEX, RULESET, mon, random_choices, random_set


def begin(perks, own=None, foes=None, foe_perks=()):
    teams = own or [mon("snorlax", "tackle")], foes or [mon("blissey", "pound")]
    entrants = (
        Entrant(msgspec.to_builtins(team), perks=tuple(each))
        for team, each in zip(teams, (perks, foe_perks), strict=True)
    )
    return RULESET.start(DEX, Setup(tuple(entrants)), SeededLuck(1))[0]


def damage(state, side):
    user, target = state.actives[side], state.actives[1 - side]
    return full_damage(state, user, target, user.moves[0], user.moves[0].power)


@pytest.mark.parametrize(
    ("perks", "own", "foe", "side", "factor"),
    [
        (["fineprint"], mon("snorlax", "tackle"), mon("mew"), 0, 1.5),
        (["fineprint"], mon("snorlax", "bodyslam"), mon("mew"), 0, 1),
        (["fineprint"], mon("snorlax"), mon("mew", "pound"), 1, 1),
        (["saltcellar"], mon("snorlax", "bodyslam"), mon("mew"), 0, 1),
        (["saltcellar", "woollysocks"], mon("snorlax", "bodyslam"), mon("mew"), 0, 1.5),
        (["weathervane", "snowglobe"], mon("mew", "icebeam"), mon("mew"), 0, 1.35 * 1.5),
        (["paddedvest"], mon("onix"), mon("mew", "surf"), 1, 0.7),
        (["glasscannon"], mon("onix"), mon("mew", "surf"), 1, 1.2),
        (["lastword"], mon("snorlax", "bodyslam", hp=9), mon("mew"), 0, 1.45),
        (["travellight"], mon("snorlax", "bodyslam", item="leftovers"), mon("mew"), 0, 1),
    ],
)
def test_perks_scale_damage_where_their_conditions_hold(perks, own, foe, side, factor):
    plain, perked = (damage(begin(each, [own], [foe]), side) for each in ((), perks))
    assert perked == pytest.approx(plain * factor, abs=2 * (factor != 1))


def test_the_opening_sets_the_field_and_the_players_weather_wins():
    perks = ["pocketsun", "handmirror", "tinoftacks", "scarymask", "stuntdouble", "hawkseye"]
    state = begin(perks, foe_perks=["lowcloud"])
    (own, foe), (ours, theirs) = state.actives, state.sides
    assert (state.weather, state.weather_turns) == ("sun", 8)
    assert (ours.screens, ours.spikes, theirs.screens, theirs.spikes) == ({"reflect": 4}, 0, {}, 2)
    assert (own.volatile.substitute, own.hp, own.volatile.focused) == (58, own.max_hp, True)
    assert foe.volatile.stages == {"atk": -1, "spa": -1}


def test_each_moment_comes_when_it_should():
    own = [mon("mew", "aerialace", hp=50), mon("onix", hp=10, status="par")]
    perks = ["trophyshelf", "revolvingdoor", "runningshoes", "stiffupperlip"]
    state, luck = begin(perks, own, [mon("pichu", hp=1), mon("mew")]), SeededLuck(1)
    RULESET.step(state, ["move aerialace", "move splash"], luck)
    assert state.actives[0].volatile.stages == {"spe": 1, "atk": 1}
    RULESET.step(state, [None, "switch 2"], luck)
    RULESET.step(state, ["switch 2", "move splash"], luck)
    assert [each.hp for each in state.sides[0].team] == [50 + 175 // 4, 10 + 110 * 12 // 100]


def test_a_battle_without_perks_stores_nothing_of_them_and_an_unknown_one_is_refused():
    assert "perks" not in RULESET.save(begin([]))
    with pytest.raises(SetupError, match="no perk 'wings'"):
        begin(["wings"])


@pytest.mark.parametrize("seed", range(12))
def test_any_perks_can_be_played_saved_guessed_and_told(seed):
    random, narrator = Random(seed), Narrator(RULESET.lines, ("Red", "Blue"), 0)
    teams = ([random_set(DEX, random, list(DEX.moves), 30) for _ in range(3)] for _ in range(2))
    perks = random.sample(list(DEX.perks), 30)
    state = begin(perks[:15], *teams, foe_perks=perks[15:])
    while not state.result and state.turn < 30:
        guess = RULESET.guess(DEX, RULESET.view(state, 1, for_search=True), SeededLuck(seed))
        assert guess.perks == state.perks
        twin, choices = RULESET.load(DEX, RULESET.save(state)), random_choices(state, random)
        events = RULESET.step(state, choices, SeededLuck(seed + state.turn))
        assert RULESET.step(twin, choices, SeededLuck(seed + twin.turn)) == events
        assert all(isinstance(narrator.say(each), str) for each in events)
