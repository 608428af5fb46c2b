"""What the recordings leave out: the bag, wild battles, carried-over state and the outcome."""

import pytest

from battles.engine.contract import Knockout, Result
from battles.engine.gen3.wild import ball_percent
from tests.battles.engine.gen3.duels import DEX, PLAIN_HIT, Duel, mon

FLED = Result(None, "fled")


def bag_choices(duel):
    return [choice for choice in duel.choices() if choice.startswith(("item", "ball"))]


def test_a_pokemon_enters_as_its_last_fight_left_it_and_the_first_conscious_one_leads():
    worn = mon("mew", "pound", "surf", hp=7, status="brn", pp={"pound": 0}, pp_ups=0)
    duel = Duel([mon("abra", hp=0), worn], mon("snorlax"))
    assert (duel.pokemon(0).name, duel.hp(0), duel.pokemon(0).status) == ("Mew", 7, "Burned")
    assert duel.choices() == ["move surf"]
    assert duel.option("move surf").detail == "PP 15/15"
    assert duel.option("move pound").blocked == "No PP left"


def test_an_item_is_offered_only_where_it_would_have_an_effect():
    team = [mon("mew", hp=9), mon("abra", hp=0), mon("onix", "bind", status="psn", pp={"bind": 1})]
    slugs = "potion revive antidote burnheal ether elixir xattack pokeball rarecandy salacberry"
    duel = Duel(team, mon("snorlax"), bag=dict.fromkeys(slugs.split(), 1) | {"fullheal": 0})
    assert bag_choices(duel) == [
        "item antidote 3",
        "item elixir 3",
        "item ether 3 bind",
        "item potion 1",
        "item revive 2",
        "item xattack 1",
    ]


def test_an_item_goes_before_any_move_and_is_counted():
    duel = Duel(mon("snorlax", hp=9), mon("mew", "protect"), bag={"potion": 1})
    log = duel.play("item potion 1", "move protect")
    assert log[:2] == ["You used Potion on Snorlax.", "Snorlax regained HP."]
    assert (duel.hp(0), bag_choices(duel)) == (29, [])


def test_what_each_kind_of_item_does():
    team = [mon("mew", "surf", hp=1, status="tox", pp={"surf": 0}), mon("shedinja", hp=0)]
    bag = dict.fromkeys(["fullrestore", "revive", "ether", "xspeed"], 1)
    duel = Duel(team, mon("snorlax"), bag=bag)
    for choice in ("fullrestore 1", "revive 2", "ether 1 surf", "xspeed 1"):
        duel.play(f"item {choice}")
    mew = duel.pokemon(0)
    assert (mew.percent, mew.status, mew.badges[0].text) == (100, "", "Speed +1")
    assert (duel.option("move surf").detail, duel.hp(0, 1)) == ("PP 10/24", 1)
    duel.ruleset.end(duel.state, Result(1, "forfeit"))
    assert duel.outcome.sides[0].items_used == bag


def test_a_revived_pokemon_can_be_switched_to():
    duel = Duel([mon("mew", "surf"), mon("abra", hp=0)], mon("snorlax"), bag={"revive": 1})
    assert duel.choices() == ["move surf", "item revive 2"]
    duel.play("item revive 2")
    assert duel.choices() == ["move surf", "switch 2"]


@pytest.mark.parametrize(
    ("ball", "wild", "shake"),
    [
        ("pokeball", mon("rattata"), 49931),  # a = 85
        ("ultraball", mon("mewtwo", hp=1, status="frz"), 29958),  # a = 10
        ("greatball", mon("snorlax", status="par"), 33824),  # a = 18
        ("pokeball", mon("rattata", hp=1, status="par"), 65536),
        ("masterball", mon("mewtwo"), 65536),
        ("netball", mon("lapras"), 43690),  # a = 45
    ],
)
def test_a_capture_passes_four_shakes_at_the_stated_odds(ball, wild, shake):
    duel = Duel([mon("slowbro"), mon("abra")], wild, wild=True, bag={ball: 2})
    log = duel.play(f"ball {ball}", shake=[True] * 4)
    assert duel.odds["shake"] == shake / 65536
    assert log[-1].startswith("Gotcha!")
    assert duel.result == Result(0, "captured")
    assert duel.outcome.sides[0].knockouts == (Knockout(0, (0,)),)


@pytest.mark.parametrize(
    ("ball", "wild", "met", "percent"),
    [
        ("netball", mon("lapras"), {}, 300),
        ("netball", mon("shuckle"), {}, 300),
        ("netball", mon("onix"), {"terrain": "water"}, 100),
        ("nestball", mon("onix", level=1), {}, 390),
        ("nestball", mon("onix", level=29), {}, 110),
        ("nestball", mon("onix", level=31), {}, 100),
        ("repeatball", mon("onix"), {"caught_before": True}, 300),
        ("repeatball", mon("onix"), {}, 100),
        ("diveball", mon("onix"), {"terrain": "water"}, 350),
        ("diveball", mon("lapras"), {"terrain": "cave"}, 100),
    ],
)
def test_a_special_ball_has_its_bonus_in_a_stored_battle(ball, wild, met, percent):
    duel = Duel(mon("mew"), wild, wild=True, met=met)
    stored = duel.ruleset.load(DEX, duel.ruleset.save(duel.state))
    assert ball_percent(stored, DEX.items[ball]) == percent


def test_a_timer_ball_gains_a_tenth_a_turn_up_to_four_times():
    duel, percents = Duel(mon("mew"), mon("snorlax"), wild=True), []
    for _ in range(32):
        percents.append(ball_percent(duel.state, DEX.items["timerball"]))
        duel.play("move splash")
    assert percents == [*range(100, 401, 10), 400]


def test_dire_hit_raises_the_odds_of_a_critical_hit_until_the_pokemon_leaves():
    duel = Duel([mon("mew", "swift"), mon("abra")], mon("snorlax"), bag={"direhit": 2})
    assert bag_choices(duel) == ["item direhit 1"]
    duel.play("item direhit 1")
    duel.play("move swift", **PLAIN_HIT)
    assert (duel.odds["critical"], bag_choices(duel)) == (1 / 4, [])
    duel.play("switch 2")
    assert bag_choices(duel) == ["item direhit 2"]


def test_guard_spec_shields_the_whole_team_for_five_turns():
    duel = Duel([mon("mew"), mon("abra")], mon("snorlax", "growl"), bag={"guardspec": 2})
    assert "Mew is shielded by the mist!" in duel.play("item guardspec 1", "move growl")
    for choice in ("switch 2", *["move splash"] * 3):
        assert bag_choices(duel) == []
        assert "Abra is shielded by the mist!" in duel.play(choice, "move growl")
    duel.play("move splash", "move growl")
    assert duel.pokemon(0).badges[0].text.startswith("Attack")


def test_a_ball_shows_its_chance_and_a_failed_throw_costs_the_turn():
    duel = Duel(mon("mew"), mon("rattata"), wild=True, bag={"pokeball": 2})
    assert duel.option("ball pokeball").detail == "34% chance · ×2"
    log = duel.play("ball pokeball", shake=[True, False])
    assert log[:3] == [
        "You threw a Poké Ball!",
        "The wild Rattata broke free!",
        "The wild Rattata used Splash!",
    ]


def test_a_captured_ditto_keeps_its_own_moves():
    duel = Duel(mon("mew"), mon("ditto", "transform"), wild=True, bag={"masterball": 1})
    duel.play("move splash", "move transform", speed_tie=True)
    duel.play("ball masterball", shake=[True] * 4)
    assert duel.outcome.sides[1].team[0].pp == {"transform": 15}


def test_the_faster_always_escapes_and_the_slower_gains_with_each_try():
    fast = Duel(mon("mew"), mon("snorlax"), wild=True)
    assert (fast.play("run"), fast.result) == (["You got away safely."], FLED)
    slow = Duel(mon("snorlax"), mon("mew"), wild=True)
    assert slow.play("run", escape=False)[0] == "You couldn’t get away!"
    assert slow.odds["escape"] == (128 * 50 // 120) / 256
    slow.play("run", escape=True)
    assert (slow.odds["escape"], slow.result) == ((128 * 50 // 120 + 30) / 256, FLED)


def test_only_a_wild_battle_can_be_fled_and_only_run_away_beats_a_trap():
    assert "run" not in Duel(mon("mew"), mon("snorlax")).choices()
    trapper = mon("dugtrio", ability="arenatrap")
    assert "run" not in Duel(mon("snorlax"), trapper, wild=True).choices()
    free = Duel(mon("snorlax", ability="runaway"), trapper, wild=True)
    free.play("run")
    assert free.result == FLED


@pytest.mark.parametrize("move", ["roar", "whirlwind", "teleport"])
def test_some_moves_end_a_wild_battle_but_no_other(move):
    for wild, result in ((True, FLED), (False, None)):
        duel = Duel(mon("snorlax"), mon("abra", move), wild=wild)
        duel.play("move splash", f"move {move}")
        assert duel.result == result


def test_roar_may_fail_against_a_higher_level():
    duel = Duel(mon("mew", "roar", level=10), mon("snorlax", level=40), wild=True)
    assert "But it failed!" in duel.play("move roar", scare=10)
    duel.play("move roar", scare=11)
    assert duel.result == FLED


def test_a_knockout_names_who_faced_it_and_pay_day_finds_money():
    team = [mon("mew"), mon("abra"), mon("meowth", "payday", level=20)]
    duel = Duel(team, [mon("snorlax", hp=1), mon("onix", hp=1)])
    duel.play("switch 3")
    duel.play("move payday", **PLAIN_HIT)
    duel.play(None, "switch 2")
    duel.play("move payday", "move splash", **PLAIN_HIT)
    own = duel.outcome.sides[0]
    assert (own.knockouts, own.money_found) == ((Knockout(0, (0, 2)), Knockout(1, (2,))), 200)


def ended(duel):
    duel.ruleset.end(duel.state, FLED)
    return [side.team[0] for side in duel.outcome.sides]


@pytest.mark.parametrize("move", ["thief", "knockoff", "trick"])
def test_a_lost_item_comes_back(move):
    duel = Duel(mon("snorlax", item="leftovers"), mon("mew", move))
    duel.play("move splash", f"move {move}", **({} if move == "trick" else PLAIN_HIT))
    assert duel.facts(0)["Item"] == "None"
    assert [each.item for each in ended(duel)] == ["leftovers", None]


def test_an_eaten_berry_stays_eaten():
    duel = Duel(mon("snorlax", item="oranberry", hp=5), mon("mew"))
    duel.play("move splash")
    assert ended(duel)[0].item is None


def test_mimic_is_undone_and_sketch_is_kept():
    for move, learned, pp in (
        ("mimic", {}, {"mimic": 15}),
        ("sketch", {"sketch": "growl"}, {"growl": 40}),
    ):
        duel = Duel(mon("snorlax", move), mon("mew", "growl"))
        duel.play(f"move {move}", "move growl")
        assert duel.choices() == ["move growl"]
        own, _ = ended(duel)
        assert (own.learned, own.pp) == (learned, pp)


def test_mail_cannot_be_tricked_away():
    duel = Duel(mon("snorlax", item="mail"), mon("mew", "trick", item="choiceband"))
    assert duel.play("move splash", "move trick")[1] == "But it failed!"
    assert duel.facts(0)["Item"] == "Mail"


def test_balls_are_offered_from_the_cheapest_to_the_master_ball():
    balls = ["pokeball", "greatball", "ultraball", "masterball"]
    duel = Duel(mon("slowbro"), mon("rattata"), wild=True, bag=dict.fromkeys(sorted(balls), 1))
    assert [one for one in duel.choices() if "ball" in one] == [f"ball {ball}" for ball in balls]
