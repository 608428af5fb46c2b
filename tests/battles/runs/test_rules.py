from itertools import pairwise
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from battles.engine.contract import Condition, Outcome, Result, SideOutcome
from battles.runs.rules import fights, party, prompts, wording
from battles.runs.rules.foes import foe_at
from battles.runs.rules.state import FLOORS, LEVELS, Gift, Kind, RunState
from common.errors import RefusedError
from pokedex.worlds.gen3.learning.learnsets import learnable_moves
from tests.battles.engine.gen3.duels import DEX, mon


def at(kind, subject="", *, team=None, rank=1, floor=0, **changes):
    """Having just stepped onto a place of this kind."""
    run = prompts.new_run(DEX, "tests", rank)
    team = team or [mon("ivysaur", "tackle", "growl", "vinewhip", "leechseed", level=20)]
    places = tuple(replace(each, kind=kind, subject=subject) for each in run.route[floor])
    route = (*run.route[:floor], places, *run.route[floor + 1 :])
    before = {"path": [0] * floor, "marks": ["won"] * floor}
    run = replace(run, route=route, phase="map", offers=[], party=team, **before, **changes)
    prompts.choose(DEX, run, "go 0")
    return run


def end_battle(run, ending="knockout", winner=0, used=None, **condition):
    team = [Condition(**{"hp": party.health_of(DEX, each)[0], **condition}) for each in run.party]
    sides = SideOutcome(tuple(team), items_used=used or {}), SideOutcome(())
    fights.settle(DEX, run, Outcome(Result(winner, ending), sides))


def keys(run):
    return [each.key for each in prompts.prompt_of(DEX, run).options if not each.blocked]


def test_the_bundled_content_is_as_large_as_promised_and_its_bosses_play_fair():
    assert sum(perk.weight > 0 for perk in DEX.perks.values()) >= 25
    assert len(DEX.events) >= 20
    assert all(sum(boss.act == act for boss in DEX.bosses.values()) >= 3 for act in (1, 2, 3))
    for member in (each for boss in DEX.bosses.values() for each in boss.team):
        assert set(member.moves) <= set(learnable_moves(DEX, member.species)), member


@pytest.mark.parametrize("seed", range(8))
def test_every_path_has_15_to_25_battles_and_no_step_is_forced(seed):
    route = prompts.new_run(DEX, str(seed), 1).route
    fights_by_floor = [[place.kind in fights.POINTS for place in floor] for floor in route]
    assert sum(map(all, fights_by_floor)) >= 15
    assert sum(map(any, fights_by_floor)) <= 25
    for floor, later in pairwise(route):
        assert {lane for place in floor for lane in place.exits} == set(range(len(later)))
        assert all(len(place.exits) >= min(2, len(later)) for place in floor)
    events = [place.subject for floor in route for place in floor if place.kind == "event"]
    assert len(set(events)) == len(events)


@pytest.mark.parametrize("seed", range(25))
def test_any_choices_lead_to_the_end_through_states_that_can_be_stored_and_worded(seed):
    random, run = Random(seed), prompts.new_run(DEX, str(seed), 1 + seed % 5)
    while not run.is_over:
        if run.phase == "battle":
            assert fights.foe_of(DEX, run).team
            end_battle(run, "captured" if run.place.kind == "wild" else "knockout")
        else:
            prompts.choose(DEX, run, random.choice(keys(run)))
        assert all(wording.sentence_of(DEX, each) for each in run.news)
        assert msgspec.json.decode(msgspec.json.encode(run), type=RunState) == run
        assert run.coins >= 0
        assert len(run.party) <= 6
        assert len(set(run.perks)) == len(run.perks)
    assert (run.phase, len(run.marks)) == ("cleared", 3 * FLOORS)


def test_a_place_holds_the_same_whoever_comes_and_however():
    strong = [mon("mew", "psychic"), mon("snorlax", "rest")]
    for kind, subject in [("trainer", "water"), ("ace", "fire"), ("wild", "zubat")]:
        one, other = at(kind, subject, floor=2), at(kind, subject, team=strong, floor=2, coins=9)
        other.path[:2] = [2, 1]
        assert fights.foe_of(DEX, one) == fights.foe_of(DEX, other)
        end_battle(one)
        end_battle(other, hp=1)
        assert len(one.offers) == 3
        assert one.offers == other.offers
    assert prompts.new_run(DEX, "a", 1).route != prompts.new_run(DEX, "b", 1).route


def test_wear_carries_over_but_a_berry_grows_back():
    run = at("wild", "zubat", team=[mon("ivysaur", "tackle", item="lumberry")])
    end_battle(run, hp=7, status="par", pp={"tackle": 3}, used={"ultraball": 2})
    assert run.party == [
        mon("ivysaur", "tackle", item="lumberry", hp=7, status="par", pp={"tackle": 3})
    ]
    assert (run.bag, run.coins, run.score) == ({"ultraball": 2}, 50, 90)


@pytest.mark.parametrize(
    ("ending", "winner", "phase"),
    [
        ("knockout", 1, "lost"),
        ("knockout", None, "lost"),
        ("forfeit", 1, "lost"),
        ("fled", None, "map"),
    ],
)
def test_only_a_win_pays(ending, winner, phase):
    run = at("wild", "zubat")
    end_battle(run, ending, winner)
    assert (run.phase, run.score, run.coins, run.offers) == (phase, 0, 40, [])


def test_a_boss_raises_evolves_and_heals_the_party():
    run = at("boss", "volta", floor=7, team=[mon("charmeleon", "ember", "growl", level=23)])
    end_battle(run, hp=1, status="brn")
    (member,) = run.party
    assert (member.species, member.level, member.status) == ("charizard", 39, None)
    assert member.moves[0] == "flamethrower"
    assert len(set(party.health_of(DEX, member))) == 1
    assert [gift.kind for gift in run.offers] == ["perk"] * 3
    assert run.level == LEVELS[1]


def test_a_catch_into_a_full_party_asks_who_leaves_and_keeps_what_it_held():
    run = at("wild", "zubat", team=[mon("onix", item="leftovers")] * 6)
    end_battle(run, "captured")
    run.offers[0] = Gift("item", "leftovers")
    prompts.choose(DEX, run, "to 2")
    assert prompts.prompt_of(DEX, run).title == "Who holds Leftovers?"
    prompts.choose(DEX, run, "to 2")
    assert (run.party[2].species, run.party[2].level, run.party[2].item) == (
        "zubat",
        20,
        "leftovers",
    )
    assert (run.phase, len(run.offers)) == ("reward", 3)


def test_a_ware_is_paid_for_only_once_it_has_an_owner():
    run = at("shop", coins=100)
    number, ware = next((n, each) for n, each in enumerate(run.offers) if each.kind == "move")
    with pytest.raises(RefusedError, match="costs 140 coins"):
        prompts.choose(DEX, run, "take 0")
    prompts.choose(DEX, run, f"take {number}")
    prompts.choose(DEX, run, "decline")
    assert (run.coins, ware in run.offers) == (100, True)
    prompts.choose(DEX, run, f"take {number}")
    prompts.choose(DEX, run, "to 0 growl")
    assert (run.coins, ware in run.offers, run.party[0].moves[1]) == (50, False, ware.slug)


def test_perks_between_battles():
    perks = ["packedlunch", "smellingbottle", "loyaltycard", "talentscout"]
    run = at("wild", "zubat", perks=perks, team=[mon("onix", hp=1), mon("mew", hp=0)])
    end_battle(run, "captured", status="psn")
    assert [(each.hp, each.status) for each in run.party[:2]] == [(17, None), (53, None)]
    assert (run.coins, run.party[2].level, run.party[2].species) == (55, 25, "golbat")
    assert at("shop", perks=perks).offers[0].price == 105


def test_an_events_toll_is_paid_and_fells_nobody():
    run = at("event", "thegrinningidol", team=[mon("onix", hp=2), mon("mew"), mon("mew", hp=0)])
    assert "Costs 25% of everyone’s HP" in prompts.prompt_of(DEX, run).options[0].detail
    prompts.choose(DEX, run, "answer 0")
    assert ([each.hp for each in run.party], run.perks) == ([1, 131, 0], ["cursedidol"])


def test_each_rank_is_harder_than_the_last():
    def hardships(rank):
        run = at("trainer", "water", floor=9, rank=rank)
        foe, camp = fights.foe_of(DEX, run), at("camp", rank=rank).offers[0]
        boss = foe_at(DEX, run, FLOORS - 1, 0)
        return [each.moves for each in foe.team], camp, foe.team[0].level, boss.computer

    ranks = list(map(hardships, range(1, 6)))
    assert all(ranks[n][n] != ranks[n + 1][n] for n in range(4))
    assert (ranks[0][3], ranks[4][1]) == ("hard", Gift("camp", amount=60))


def test_a_run_copes_with_a_host_who_has_emptied_what_it_can_do_without():
    bare = type(DEX)(**vars(DEX) | {"perks": {}, "events": {}, "opponents": {}})
    run = prompts.new_run(bare, "bare", 1)
    assert {place.kind for floor in run.route for place in floor} == {*get_args(Kind)} - {"event"}
    with pytest.raises(RefusedError, match="lacks a boss for act 1"):
        prompts.new_run(type(DEX)(**vars(DEX) | {"bosses": {}}), "bare", 1)
