import pytest

from battles.ai.gen3.network import WEIGHTS_FILE, chances_in, shipped_weights
from benchmarks.training.self_play import play
from tests.battles.ai.positions import gen3
from tests.support.players import pokemon

WATER, ROCK = [pokemon("starmie", "surf")], [pokemon("golem", "earthquake")]


def chance(own, foes, *turns):
    return chances_in([gen3(own, foes, *turns)])[0]


def test_it_is_small():
    assert WEIGHTS_FILE.stat().st_size < 2_000_000


def test_it_favours_the_better_matchup_from_either_side():
    assert chance(WATER, ROCK) > 0.8
    assert chance(WATER, ROCK) + chance(ROCK, WATER) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("move", ["swordsdance", "spikes", "thunderwave", "toxic"])
def test_it_values_what_does_no_damage(move):
    team = [pokemon("mew", "return", "splash", move), pokemon("snorlax", "return")] * 2
    assert chance(team, team, (f"move {move}", "move splash")) > 0.51


def test_it_reads_stats_and_not_names():
    silcoon, cascoon, metapod = (
        [pokemon(species, "tackle")] for species in ("silcoon", "cascoon", "metapod")
    )
    # The first two differ in nothing else. Metapod is a little weaker, and faster.
    assert chance(silcoon, cascoon) == pytest.approx(0.5)
    assert chance(silcoon, metapod) != pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize("searches", [False, True])
def test_self_play_repeats_from_its_seed(searches):
    first, second = (play(shipped_weights(), searches, ["1"]).targets for _ in range(2))
    assert first.tolist() == second.tolist()
    assert abs(first[-1] - 0.5) > 0.2
