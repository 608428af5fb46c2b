"""The pairing rules, at every size, with random results and drop-outs."""

import math
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from battles.tournaments.kinds import KINDS
from battles.tournaments.kinds.kind import History, Result
from battles.tournaments.services.series import series_of

KNOCKOUT, CHAMPIONSHIP, SWISS = KINDS["knockout"], KINDS["championship"], KINDS["swiss"]


def random_result(kind, pair, dropped, random):
    if None in pair:
        return Result(pair, pair[0] or pair[1])
    present = [seed for seed in pair if seed not in dropped]
    if len(present) < 2:
        return Result(pair, next(iter(present), None))
    if not kind.eliminates and random.random() < 0.15:
        return Result(pair, None, drawn=True)
    return Result(pair, random.choice([*pair] * 10 + [None]))


def played_out(kind, size, *, rounds=None, dropping=0.04):
    """Each round's history so far, with the pairs that were made from it."""
    random, history = Random(size), History(size)
    for _ in range(kind.round_count(size, rounds)):
        pairs = kind.pair(history)
        yield history, pairs
        if not pairs:
            return
        dropped = history.dropped | {seed for seed in history.seeds if random.random() < dropping}
        results = [random_result(kind, pair, dropped, random) for pair in pairs]
        history = History(size, [*history.rounds, results], dropped)


def seated(pairs):
    return sorted(seed for pair in pairs for seed in pair if seed)


def can_be_paired(history):
    """By trying every way, as a check on the matching library's answer."""
    left = [seed for seed in history.seeds if seed not in history.dropped]
    met, byes = history.pairings(), history.byes()

    def pairs_off(seeds):
        return not seeds or any(
            pairs_off([seed for seed in seeds[1:] if seed != other])
            for other in seeds[1:]
            if other not in [pairing.opponent for pairing in met[seeds[0]]]
        )

    if len(left) % 2 == 0:
        return bool(left) and pairs_off(left)
    fewest = min(byes[seed] for seed in left)
    return len(left) > 1 and any(
        pairs_off([seed for seed in left if seed != bye]) for bye in left if byes[bye] == fewest
    )


def check_swiss_round(history, pairs):
    left = [seed for seed in history.seeds if seed not in history.dropped]
    assert seated(pairs) == left
    met, byes = history.pairings(), history.byes()
    assert sum(second is None for _, second in pairs) == len(left) % 2
    for first, second in pairs:
        if second:
            assert second not in [pairing.opponent for pairing in met[first]]
        else:
            assert byes[first] == min(byes[seed] for seed in left)


def test_a_knockout_of_every_size_halves_its_field_and_gives_byes_to_the_top_seeds():
    for size in range(2, 257):
        (_, opening), *later = played = list(played_out(KNOCKOUT, size))
        assert len(played) == math.ceil(math.log2(size))
        assert seated(opening) == list(range(1, size + 1))
        byes = sorted(first for first, second in opening if second is None)
        assert byes == list(range(1, 2 ** len(played) - size + 1))
        for history, pairs in later:
            assert seated(pairs) == sorted(filter(None, (r.winner for r in history.rounds[-1])))
        assert len(played[-1][1]) == 1


@pytest.mark.parametrize("size", [2, 5, 13, 64, 256])
def test_favourites_meet_as_late_as_they_can(size):
    history = History(size)
    for _ in range(KNOCKOUT.round_count(size)):
        pairs = KNOCKOUT.pair(history)
        results = [Result(pair, min(filter(None, pair))) for pair in pairs]
        assert sorted(result.winner for result in results) == list(range(1, len(pairs) + 1))
        history = History(size, [*history.rounds, results])
    assert [row.seed for row in KNOCKOUT.standings(history)][:2] == [1, 2]


def test_in_a_championship_of_every_size_everyone_meets_once():
    for size in range(2, 33):
        rounds = [pairs for _, pairs in played_out(CHAMPIONSHIP, size)]
        assert all(seated(pairs) == list(range(1, size + 1)) for pairs in rounds)
        every = [pair for pairs in rounds for pair in pairs]
        assert sorted(tuple(sorted(pair)) for pair in every if all(pair)) == list(
            combinations(range(1, size + 1), 2)
        )
        byes = Counter(first for first, second in every if second is None)
        assert byes == (Counter(range(1, size + 1)) if size % 2 else Counter())


@pytest.mark.parametrize("size", [*range(2, 49), 63, 64, 65, 127, 256])
def test_swiss_has_no_rematch_and_shares_out_the_byes(size):
    played = list(played_out(SWISS, size))
    for history, pairs in played:
        if pairs:
            check_swiss_round(history, pairs)
        else:
            assert not can_be_paired(history)
    assert len(played) == math.ceil(math.log2(size)) or not played[-1][1]


def test_swiss_opens_at_every_size_with_the_top_half_against_the_bottom(monkeypatch):
    monkeypatch.setattr("battles.tournaments.kinds.swiss.FIRST_REACH", 1)
    for size in range(2, 257):
        half = size // 2
        expected = [(seed, seed + half) for seed in range(1, half + 1)] + [(size, None)] * (
            size % 2
        )
        assert SWISS.pair(History(size)) == expected


@pytest.mark.parametrize("size", range(2, 13))
def test_a_long_swiss_stops_only_when_no_fair_pairing_is_left(size, monkeypatch):
    monkeypatch.setattr("battles.tournaments.kinds.swiss.FIRST_REACH", 1)
    for history, pairs in played_out(SWISS, size, rounds=30):
        assert bool(pairs) == can_be_paired(history)
        if pairs:
            check_swiss_round(history, pairs)


def test_swiss_pairs_equal_scores_and_gives_the_bye_to_the_lowest():
    history = History(33)
    for _ in range(3):
        points, pairs = SWISS.points(history), SWISS.pair(history)
        assert points[pairs[-1][0]] == min(points.values())
        assert sum(points[one] != points[other] for one, other in pairs[:-1]) <= len(history.rounds)
        history = History(33, [*history.rounds, [Result(pair, pair[0]) for pair in pairs]])


def test_ties_are_broken_by_the_stated_sums():
    rounds = [
        [Result((1, 4), 1), Result((2, 3), 3)],
        [Result((1, 3), None, drawn=True), Result((2, 4), 2)],
        [Result((1, 2), 2), Result((3, 4), 4)],
    ]
    # 2 has two points, 1 and 3 have one and a half and drew, and 3 beat the better player.
    assert CHAMPIONSHIP.standings(History(4, rounds)) == [
        (2, 2, [[], [1, 1.5]]),
        (3, 1.5, [[0.5], [2, 0.75]]),
        (1, 1.5, [[0.5], [1, 0.75]]),
        (4, 1, [[], [1.5]]),
    ]
    assert SWISS.standings(History(4, rounds[:2]))[:2] == [
        (3, 1.5, [[1, 1.5], [1, 0.75]]),
        (1, 1.5, [[0, 1.5], [0, 0.75]]),
    ]


def test_a_bye_scores_in_swiss_but_not_in_a_championship():
    history = History(3, [[Result((1, 2), 1), Result((3, None), 3)]])
    assert (SWISS.points(history)[3], CHAMPIONSHIP.points(history)[3]) == (1, 0)


@pytest.mark.parametrize(
    ("winners", "best_of", "higher_seed", "wins", "over"),
    [
        ([0], 1, None, [1, 0], True),
        ([None], 1, None, [0, 0], True),
        ([None, None], 1, 1, [0, 0], False),
        ([None, None, None], 1, 1, [0, 1], True),
        ([None, None, 0], 1, 1, [1, 0], True),
        ([0, 1], 3, 0, [1, 1], False),
        ([1, 1], 3, 0, [0, 2], True),
        ([1, None, None, None], 3, 0, [1, 1], False),
        ([None, None, 1, None, None], 3, 0, [0, 1], False),
        ([0, None], 3, None, [1, 0], False),
        ([0, None, None], 3, None, [1, 0], True),
        ([0, 0, None, None], 5, None, [2, 0], True),
    ],
)
def test_when_a_series_is_over(winners, best_of, higher_seed, wins, over):
    assert series_of(winners, best_of, higher_seed)[:2] == (wins, over)
