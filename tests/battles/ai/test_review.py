from itertools import pairwise

import pytest

from battles.ai.review.grades import Mark, accuracy_of
from battles.ai.review.judging import Advice, Judgement, judge
from battles.ai.review.lines import line_of
from battles.ai.review.transcript import DivergedError, Played, Transcript
from battles.ai.review.turns import Turn, turning_points, turns_of
from battles.ai.win_probability import Features, chance_from, quick_chances, winning_chance
from battles.engine.contract import Entrant, Setup
from battles.engine.luck import SeededLuck
from battles.engine.rulesets import RULESETS
from benchmarks.fit_chances import fit
from pokebattle.engine import load_dex
from tests.battles.ai.positions import GEN3, gen3, random_positions
from tests.support.players import pokemon


def transcript(own, foes, *turns, seed=0):
    setup = Setup((Entrant(own), Entrant(foes)))
    state, events = GEN3.start(load_dex("gen3"), setup, SeededLuck("opening"))
    decisions = [Played("opening", [None, None], events)]
    for number, choices in enumerate(turns):
        luck = f"{seed}/{number}"
        decisions.append(Played(luck, choices, GEN3.step(state, choices, SeededLuck(luck))))
    return Transcript(setup, decisions, advised=(0, 1))


def first_turn(game, side=0):
    return turns_of(judge(GEN3, load_dex("gen3"), game, range(1, 2)), side)[0]


def test_a_threat_takes_a_whole_bar_at_most():
    state = gen3([pokemon("magmar", "fireblast", "splash")], [pokemon("shedinja", "splash")])
    own, _ = line_of(GEN3, load_dex("gen3"), state, 0, ("move splash",) * 2, 0.5).threats
    assert (own.move, own.low, own.high) == ("Fire Blast", 100, 100)


def test_a_thrown_away_knockout_is_a_decision_with_a_better_choice():
    own, foes = [pokemon("starmie", "surf", "splash", hp=30)], [pokemon("golem", "earthquake")]
    game = transcript(own, foes, ("move splash", "move earthquake"))
    turn = first_turn(game)
    assert (turn.cause, turn.after) == ("decision", 0)
    assert (turn.advice.chosen, turn.advice.better) == ("Splash", "Surf")
    assert first_turn(game, side=1).advice is None
    worse, better = turn.advice.lines
    assert worse.chance < 0.5 < better.chance
    assert [event.side for event in better.events if event.kind == "faint"] == [1]


def test_the_chance_sees_a_blow_that_the_model_alone_does_not():
    own, foes = [pokemon("aipom", "endeavor", "quickattack", hp=1)], [pokemon("snorlax", "splash")]
    state, _ = GEN3.start(load_dex("gen3"), Setup((Entrant(own), Entrant(foes))), SeededLuck(1))
    before = GEN3.save(state)
    assert quick_chances(GEN3, [state])[0] < 0.7 < winning_chance(GEN3, state)
    assert winning_chance(GEN3, state) == winning_chance(GEN3, state)
    assert GEN3.save(state) == before


def test_a_lost_games_last_blow_is_not_graded():
    own = [pokemon("magikarp", "splash", "tackle", hp=1)]
    game = transcript(own, [pokemon("zapdos", "thunderbolt")], ("move splash", "move thunderbolt"))
    [judgement] = judge(GEN3, load_dex("gen3"), game, range(1, 2))
    assert (judgement.after, judgement.marks, judgement.advice) == (0, (), ())


def test_grades_and_accuracy_follow_what_was_given_away():
    marks = [Mark(0, "a", {"a": loss, "b": 0.3}, "A") for loss in (0, 0.1, 0.2)]
    assert [mark.grade for mark in marks] == ["best", "mistake", "blunder"]
    assert accuracy_of(marks) == round((100 + 50 + 25) / 3)
    assert accuracy_of([*marks, Mark(0, "a", {"a": 0, "b": 0.01}, "A")]) == accuracy_of(marks)


def test_a_mistake_made_turn_after_turn_is_one_turning_point():
    advice = [Advice(0, "Taunt", "Surf", gain) for gain in (0.1, 0.3, 0.2)]
    turns = [Turn(number, 0.5, 0.5, 0, each) for number, each in enumerate(advice, 1)]
    assert [turn.number for turn in turning_points(turns)] == [2]


def test_a_miss_is_luck():
    own, foes = [pokemon("starmie", "hydropump", hp=30)], [pokemon("golem", "earthquake")]
    games = (
        transcript(own, foes, ("move hydropump", "move earthquake"), seed=n) for n in range(99)
    )
    missed = next(game for game in games if "miss" in [e.kind for e in game.decisions[1].events])
    for side, after in ((0, 0), (1, 1)):
        turn = first_turn(missed, side)
        assert (turn.cause, turn.after, turn.advice) == ("luck", after, None)


def test_a_choice_is_judged_only_on_what_the_player_knew():
    own = [pokemon("jolteon", "thunderbolt", "bite", hp=10)]
    foes = [pokemon("gyarados", "tackle"), pokemon("golem", "earthquake")]
    turn = first_turn(transcript(own, foes, ("move thunderbolt", "switch 2")))
    assert turn.advice is None


def test_a_battle_that_no_longer_plays_the_same_is_noticed():
    game = transcript([pokemon("mew", "pound")], [pokemon("mew", "pound")], ["move pound"] * 2)
    for changed in ({"events": []}, {"choices": ["move surf", "move pound"]}):
        with pytest.raises(DivergedError):
            first_turn(
                game._replace(decisions=[game.decisions[0], game.decisions[1]._replace(**changed)])
            )


def test_turning_points_are_the_few_largest_swings_and_missed_chances():
    chances = [0.5, 0.52, 0.8, 0.79, 0.4, 0.41, 0.41, 0.3, 1]
    judgements = [
        Judgement(turn, before, after, after, (Advice(0, "a", "b", 0.2),) if turn == 6 else ())
        for turn, (before, after) in enumerate(pairwise(chances), 1)
    ]
    assert [turn.number for turn in turning_points(turns_of(judgements, 0))] == [2, 4, 6, 8]
    assert [turn.number for turn in turning_points(turns_of(judgements, 1))] == [2, 4, 7, 8]


def test_a_lead_raises_the_chance():
    team = [pokemon("tauros", "return"), pokemon("starmie", "surf")]
    hurt = [team[0], {**team[1], "hp": 10}]
    assert (
        winning_chance(GEN3, gen3(hurt, team)) < 0.4 < 0.6 < winning_chance(GEN3, gen3(team, hurt))
    )


@pytest.mark.parametrize("world", RULESETS)
def test_a_running_battle_is_never_called_decided(world):
    chances = [winning_chance(RULESETS[world], state) for state in random_positions(world, 2)]
    assert 0 < min(chances) < max(chances) < 1


def test_the_fit_recovers_known_weights():
    grid = [Features(lead / 10, duel / 10) for lead in range(-20, 21) for duel in range(-20, 21)]
    samples = [(features, chance_from(features, (2, 0.5))) for features in grid]
    assert fit(samples) == pytest.approx((2, 0.5), abs=0.05)


@pytest.mark.parametrize(("before", "turned"), [(0.15, False), (0.4, True)])
def test_the_last_blow_turns_only_a_battle_that_was_still_open(before, turned):
    for side in (0, 1):
        assert bool(turning_points(turns_of([Judgement(9, before, 0, 0)], side))) == turned
