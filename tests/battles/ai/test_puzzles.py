from collections import Counter
from typing import get_args

import pytest

from battles.ai.puzzles.explaining import variations_of
from battles.ai.puzzles.outcomes import Outcomes
from battles.ai.puzzles.puzzle import Difficulty, Layout, PuzzleSide, Theme, read_puzzles, solve
from battles.ai.puzzles.solver import Solver
from battles.engine.luck import SeededLuck
from pokebattle.engine import load_dex
from pokebattle.hosting.folders import FIXTURES
from tests.battles.ai.positions import GEN3, gen3
from tests.support.players import pokemon

PUZZLES = list(read_puzzles(FIXTURES).values())


def test_outcomes_have_their_exact_chances():
    battle = gen3([pokemon("starmie", "hydropump", hp=1)], [pokemon("golem", "earthquake")])
    outcomes = Outcomes(1000).of(battle, ("move hydropump", "move earthquake"))
    assert {each.state.result.winner: each.chance for each in outcomes} == pytest.approx(
        {0: 0.8, 1: 0.2}
    )


def test_outcomes_are_those_that_real_luck_gives():
    battle = gen3([pokemon("arcanine", "fireblast")], [pokemon("snorlax", "growl")])
    pair, luck, seen = ("move fireblast", "move growl"), SeededLuck(1), Counter()
    listed = Counter()
    for outcome in Outcomes(5000).of(battle, pair):
        listed[outcome.state.actives[1].hp] += outcome.chance
    for _ in range(4000):
        GEN3.step(after := battle.clone(), pair, luck)
        seen[after.actives[1].hp] += 1 / 4000
    assert seen.keys() <= listed.keys()
    assert max(abs(chance - seen[hp]) for hp, chance in listed.items()) < 0.02


def test_a_puzzle_has_one_key_and_no_other():
    own = pokemon("hariyama", "crosschop", "quickattack", "machpunch", hp=5)
    foes = PuzzleSide([pokemon("alakazam", "psychic", hp=3)])
    two_keys = Layout((PuzzleSide([own]), foes), 1)
    assert solve(load_dex("gen3"), two_keys, "move quickattack") is None
    one_key = Layout((PuzzleSide([{**own, "moves": own["moves"][:2]}]), foes), 1)
    assert solve(load_dex("gen3"), one_key, "move crosschop") is None
    assert solve(load_dex("gen3"), one_key, "move quickattack").chance == 1


def test_the_foe_defends_as_well_as_it_can():
    foes = [pokemon("golem", "earthquake", "protect")]
    battle = gen3([pokemon("starmie", "surf")], foes)
    chances = [Solver(turns, Outcomes(5000)).choose(battle)[0] for turns in (1, 2)]
    assert chances == pytest.approx([0, 0.5], abs=0.001)


def test_an_answer_is_shown_against_the_foes_strongest_attack():
    own = PuzzleSide([pokemon("machamp", "crosschop", "rockslide")])
    foes = PuzzleSide([pokemon("jolteon", "splash", "thunderbolt", hp=1)])
    [turn] = variations_of(load_dex("gen3"), Layout((own, foes), 1))["move rockslide"].turns
    assert [each.what for each in turn if each.kind == "move"] == ["Thunderbolt", "Rock Slide"]


def test_there_are_enough_of_every_theme_and_difficulty():
    assert len(PUZZLES) >= 200
    assert {each.theme for each in PUZZLES} == set(get_args(Theme))
    assert {each.difficulty for each in PUZZLES} == set(get_args(Difficulty))


@pytest.mark.slow
@pytest.mark.parametrize("part", range(4))
def test_every_bundled_puzzle_is_solved_again_and_explained(part):
    dex = load_dex("gen3")
    for puzzle in PUZZLES[part::4]:
        assert solve(dex, puzzle.layout, puzzle.solution.key) == puzzle.solution, puzzle.id
        lines = variations_of(dex, puzzle.layout).items()
        won = [choice for choice, line in lines if line.result and line.result.winner == 0]
        assert won == [puzzle.solution.key], puzzle.id
