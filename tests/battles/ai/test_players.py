from itertools import islice

import pytest

from battles.ai.mixed_strategy import Trial, participants, solve
from battles.ai.players import LEVELS
from battles.engine.luck import SeededLuck
from battles.engine.rulesets import RULESETS
from battles.simulation.games import PLAYERS, Game, decisions_of, play_games
from benchmarks.matches import random_setup
from benchmarks.strength.exploiters import EXPLOITERS
from benchmarks.strength.pairings import Pairing, score_of, setup_of, wilson_interval
from pokebattle.engine import load_dex
from pokebattle.hosting.folders import FIXTURES
from tests.battles.ai.positions import GEN3, ORIGINS, choice_of, gen3, logged, random_positions
from tests.support.players import pokemon

THINKERS = ["easy", "normal", "hard"]
HARMLESS = pokemon("blissey", "pound")


@pytest.mark.parametrize("world", RULESETS)
@pytest.mark.parametrize("level", LEVELS[:-1])
def test_every_level_takes_a_choice_that_its_view_offers(world, level):
    ruleset = RULESETS[world]
    for state in islice(random_positions(world, 3), 0, 90, 3):
        before = ruleset.save(state)
        for side in (0, 1):
            if offered := ruleset.view(state, side).choices:
                assert choice_of(level, state, side, world=world, steps=1) in offered
        assert ruleset.save(state) == before


def test_simulate_has_every_level_and_repeats():
    assert tuple(PLAYERS) == LEVELS
    game = RULESETS["classic"], load_dex("classic"), random_setup("classic", "1"), ORIGINS["met"]
    sides = PLAYERS["expert"], PLAYERS["normal"]
    assert play_games(*game, sides, 1, 5) == play_games(*game, sides, 1, 5)


def test_easy_beats_random():
    assert [score_of(Pairing("gen3", "easy", "random"), 1, game) for game in range(6)] == [1] * 6


@pytest.mark.parametrize(
    ("exploiter", "tricks"),
    [
        ("switching", set()),
        ("spikes", {"spikes"}),
        ("wobbuffet", {"counter", "mirrorcoat", "encore"}),
        ("baton-pass", {"substitute", "swordsdance", "batonpass"}),
        ("stalling", {"toxic", "protect", "substitute"}),
    ],
)
def test_each_exploiter_opens_with_its_trick(exploiter, tricks):
    pairing = Pairing("gen3", "easy", exploiter, FIXTURES / "teams" / "rentals.txt")
    dex, luck = load_dex("gen3"), SeededLuck(1)
    game = Game(GEN3, dex, ORIGINS["built"], *GEN3.start(dex, setup_of(pairing, "1", 0), luck))
    list(islice(decisions_of(game, (PLAYERS["easy"], EXPLOITERS[exploiter]), luck, luck), 3))
    used = {event.subject.id for event in game.log if (event.kind, event.side) == ("move", 1)}
    assert used <= tricks
    assert bool(used) == bool(tricks)


def test_the_interval_is_wilsons():
    assert wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


def test_easy_weighs_type_and_accuracy_and_not_listed_power():
    own = [pokemon("starmie", "hyperbeam", "zapcannon", "thunderbolt", "hydropump")]
    assert choice_of("easy", gen3(own, [pokemon("slowbro", "tackle")])) == "move thunderbolt"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_takes_a_sure_knockout_over_a_stronger_gamble(level):
    own = [pokemon("charizard", "fireblast", "flamethrower", "swordsdance")]
    state = gen3(own, [pokemon("machamp", "rockslide", hp=20)])
    assert choice_of(level, state) == "move flamethrower"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_slower_one_finishes_with_priority(level):
    own = [pokemon("hariyama", "crosschop", "quickattack", hp=5)]
    state = gen3(own, [pokemon("alakazam", "psychic", hp=5)])
    assert choice_of(level, state) == "move quickattack"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_leaves_a_hopeless_matchup(level):
    own = [pokemon("gyarados", "surf"), pokemon("pidgeot", "gust"), pokemon("golem", "earthquake")]
    state = gen3(own, [pokemon("raikou", "thunderbolt", level=45)])
    state.actives[1].show(state.actives[1].moves[0])
    picks = [choice_of(level, state, seed=seed) for seed in range(5)]
    assert picks.count("switch 3") >= 4


@pytest.mark.parametrize(
    ("own", "foe", "expected"),
    [
        (pokemon("milotic", "watergun", "recover", hp=70), pokemon("onix", "tackle", level=30), ""),
        (pokemon("milotic", "watergun", "recover", hp=70), HARMLESS, "move recover"),
        (
            pokemon("scizor", "metalclaw", "swordsdance"),
            pokemon("onix", "tackle"),
            "move swordsdance",
        ),
        (pokemon("scizor", "metalclaw", "calmmind"), pokemon("onix", "tackle"), ""),
        (pokemon("milotic", "watergun", "toxic"), HARMLESS, "move toxic"),
        (pokemon("milotic", "watergun", "toxic"), pokemon("registeel", "tackle"), ""),
        (pokemon("milotic", "watergun", "toxic"), {**HARMLESS, "status": "par"}, ""),
        (pokemon("parasect", "scratch", "spore"), pokemon("snorlax", "tackle"), "move spore"),
        (pokemon("milotic", "watergun", "sleeptalk", status="slp"), HARMLESS, "move sleeptalk"),
    ],
)
def test_normal_uses_a_status_move_only_where_it_does_good(own, foe, expected):
    assert choice_of("normal", gen3([own], [foe])) == (expected or f"move {own['moves'][0]}")


@pytest.mark.parametrize(("foes", "expected"), [(3, "move spikes"), (2, "move peck")])
def test_normal_lays_spikes_for_a_long_fight(foes, expected):
    state = gen3([pokemon("skarmory", "peck", "spikes")], [pokemon("shuckle", "wrap")] * foes)
    assert choice_of("normal", state) == expected


def test_normal_spins_spikes_away():
    own = [pokemon("claydol", "psychic", "rapidspin"), HARMLESS]
    state = gen3(own, [pokemon("skarmory", "spikes", level=40)], ("move psychic", "move spikes"))
    assert choice_of("normal", state) == "move rapidspin"


@pytest.mark.parametrize("level", THINKERS)
def test_it_neither_flees_nor_throws_a_ball(level):
    state = gen3(
        [pokemon("magikarp", "splash", level=5)],
        [pokemon("mewtwo", "psychic", hp=1)],
        bag={"masterball": 1},
        wild=True,
    )
    assert choice_of(level, state) == "move splash"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_keeps_its_potions_for_when_they_matter(level):
    bag, foe = {"potion": 1, "hyperpotion": 1}, [pokemon("wartortle", "watergun", level=45)]
    scratched, hurt = ([pokemon("snorlax", "tackle", hp=hp)] for hp in (200, 25))
    assert choice_of(level, gen3(scratched, foe, bag=bag)) == "move tackle"
    assert choice_of(level, gen3(hurt, foe, bag=bag)) == "item hyperpotion 1"


def test_hard_sees_a_line_that_no_rule_of_thumb_has():
    own = [pokemon("aipom", "scratch", "endeavor", hp=1), pokemon("jolteon", "quickattack")]
    foe = [pokemon("snorlax", "bodyslam")]
    assert choice_of("hard", gen3(own, foe)) == "move endeavor"


def test_hard_does_not_attack_into_counter():
    own = [pokemon("snorlax", "return", "toxic")]
    foes = [pokemon("wobbuffet", "counter", "mirrorcoat", ability="shadowtag")]
    assert choice_of("hard", gen3(own, foes), source="built") == "move toxic"


def test_hard_roars_at_a_chain_before_it_reaches_its_sweeper():
    pairing = Pairing("gen3", "hard", "baton-pass", FIXTURES / "teams" / "rentals.txt")
    own, foes = (each.team for each in setup_of(pairing, "1", 0).entrants)
    own = [pokemon("suicune", "surf", "icebeam", "roar", level=100), *own[1:]]
    chain = ("switch 2", "move swordsdance"), ("switch 3", "move batonpass"), (None, "switch 2")
    state, log = logged(own, foes, *chain, ("switch 1", "move acidarmor"))
    assert choice_of("hard", state, source="built", log=log, steps=600) == "move roar"


def test_hard_aims_at_what_a_restless_foe_will_bring_in():
    own = [pokemon("swampert", "earthquake", "icebeam", "growl")]
    foes = [pokemon("arcanine", "ember"), pokemon("dragonite", "wrap")]
    turns = [("move growl", f"switch {2 - turn % 2}") for turn in range(8)]
    state, log = logged(own, foes, *turns)
    assert choice_of("hard", state, log=log) == "move icebeam"


def test_a_guessing_game_is_mixed_and_a_dominated_choice_is_not():
    trial = Trial([0.5, 0.5], {"heads": [1, -1], "tails": [-1, 1], "fold": [-2, -2]})
    heads, tails, fold = solve([trial] * 4, ["heads", "tails", "fold"])
    assert heads == tails > fold == 0
    assert participants([trial] * 4, ["heads", "tails", "fold"]) == ["heads", "tails"]
