"""The odds under real luck. Each share must fall within four standard errors of its figure."""

from collections import Counter
from math import sqrt

import pytest

from battles.engine.luck import SeededLuck
from tests.battles.engine.gen3.duels import RULESET, Duel, mon

TRIALS = 3000


def trials(own, foe, **opening):
    """Fresh copies of one battle, each as a function that plays a turn of first moves."""
    start, luck = Duel(own, foe, **opening).state, SeededLuck(1)
    choices = [f"move {pokemon.moves[0]}" for pokemon in (own, foe)]
    for _ in range(TRIALS):
        state = RULESET.clone(start)
        yield lambda state=state: RULESET.step(state, choices, luck)


def assert_shares(outcomes, expected):
    counts = Counter(outcomes)
    assert set(counts) == set(expected)
    for outcome, share in expected.items():
        margin = 4 * sqrt(share * (1 - share) / TRIALS)
        assert counts[outcome] / TRIALS == pytest.approx(share, abs=margin), outcome


def has(kind, events):
    return any(event.kind == kind for event in events)


@pytest.mark.parametrize(
    ("user", "kind", "share"),
    [
        (mon("mew", "pound"), "critical", 1 / 16),
        (mon("mew", "slash"), "critical", 1 / 8),
        (mon("mew", "slash", item="scopelens"), "critical", 1 / 4),
        (mon("mew", "hypnosis"), "miss", 0.4),
        (mon("mew", "bodyslam"), "par", 0.3),
        (mon("mew", "bodyslam", ability="serenegrace"), "par", 0.6),
        (mon("mew", "pound", status="par"), "fully_paralysed", 0.25),
        (mon("mew", "pound", status="frz"), "frz_ended", 0.2),
    ],
)
def test_a_chance(user, kind, share):
    outcomes = (has(kind, turn()) for turn in trials(user, mon("snorlax")))
    assert_shares(outcomes, {True: share, False: 1 - share})


def test_a_speed_tie_is_a_coin():
    assert_shares(
        (turn()[0].side for turn in trials(mon("mew"), mon("mew"), speed_tie=True)),
        {0: 0.5, 1: 0.5},
    )


def test_quick_claw_goes_first_one_turn_in_five():
    turns = trials(mon("shuckle", item="quickclaw"), mon("mew"))
    assert_shares((turn()[0].side for turn in turns), {0: 0.2, 1: 0.8})


def test_sleep_costs_one_to_four_turns():
    def turns_lost(turn):
        return next(lost for lost in range(9) if has("slp_ended", turn()))

    outcomes = map(turns_lost, trials(mon("mew", "spore"), mon("snorlax")))
    assert_shares(outcomes, dict.fromkeys((1, 2, 3, 4), 0.25))


def test_two_to_five_hits():
    turns = trials(mon("mew", "bulletseed"), mon("snorlax"))
    hits = (sum(event.kind == "damage" for event in turn()) for turn in turns)
    assert_shares(hits, {2: 3 / 8, 3: 3 / 8, 4: 1 / 8, 5: 1 / 8})
