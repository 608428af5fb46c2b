"""How often each computer level beats a weaker one: `make bench-ai`.

Every pair of teams is played twice, with the players changing sides. A draw counts as half.
"""

import argparse
import sys
import time
from math import sqrt

from battles.engine.rulesets import RULESETS
from battles.simulation.games import play_games
from benchmarks.matches import random_setup
from pokebattle.engine import load_dex

PAIRINGS = (("easy", "random"), ("normal", "easy"), ("hard", "normal"))
GEN3_TARGETS = {
    ("easy", "random"): 0.85,
    ("normal", "easy"): 0.6,
    ("hard", "normal"): 0.7,
    ("hard", "random"): 0.97,
}
_Z = 1.96


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    centre = share + _Z**2 / (2 * games)
    spread = _Z * sqrt(share * (1 - share) / games + _Z**2 / (4 * games**2))
    scale = 1 + _Z**2 / games
    return (centre - spread) / scale, (centre + spread) / scale


def play_match(world: str, levels: tuple[str, str], games: int, seed: int) -> tuple[int, int]:
    """The first level's wins and losses."""
    wins = losses = 0
    for game in range(games):
        pair, side = divmod(game, 2)
        setup = random_setup(world, f"{seed}/{pair}")
        players = (levels[side], levels[1 - side])
        result = play_games(
            RULESETS[world], load_dex(world), setup, players, 1, seed * 10**6 + pair
        )
        wins += result["wins"][side]
        losses += result["wins"][1 - side]
    return wins, losses


def report(world: str, levels: tuple[str, str], games: int, seed: int) -> bool:
    """Prints one row, and says whether it meets its target."""
    began = time.process_time()
    wins, losses = play_match(world, levels, games, seed)
    draws = games - wins - losses
    share = (wins + draws / 2) / games
    low, high = wilson_interval(share, games)
    target = GEN3_TARGETS[levels] if world == "gen3" else 0.5
    print(
        f"{world:10}{levels[0]:>7} v {levels[1]:7}{wins:5} won{losses:4} lost{draws:3} drawn"
        f"{share:8.1%} ({low:.1%} to {high:.1%})  target {target:.0%}"
        f" {'met' if share >= target else 'MISSED'}{time.process_time() - began:6.0f} s",
        flush=True,
    )
    return share >= target


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each pairing")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--world", choices=RULESETS, action="append", help="default: all")
    parser.add_argument("--level", choices=[pair[0] for pair in PAIRINGS], action="append")
    options = parser.parse_args()
    if options.games < 2 or options.games % 2:
        parser.error("--games must be a positive even number, so that sides are swapped")
    met = [
        report(world, levels, options.games, options.seed)
        for world in options.world or RULESETS
        for levels in (GEN3_TARGETS if world == "gen3" else PAIRINGS)
        if not options.level or levels[0] in options.level
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
