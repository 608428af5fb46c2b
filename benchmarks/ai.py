"""How often each computer level beats its opponents: `make bench-ai`."""

import argparse
import re
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean

from battles.ai.win_probability import DOUBLES
from battles.engine.rulesets import RULESETS
from benchmarks.strength.exploiters import EXPLOITERS
from benchmarks.strength.pairings import Pairing, score_of, wilson_interval
from pokebattle.hosting.folders import FIXTURES


def targets(teams: Path, released: Path | None) -> Iterator[tuple[Pairing, float]]:
    for world in sorted(RULESETS.keys() - {"gen3"}):
        for levels in (("easy", "random"), ("normal", "easy"), ("hard", "normal")):
            yield Pairing(world, *levels), 0.5
    yield Pairing("gen3", "easy", "random"), 0.85
    yield Pairing("gen3", "normal", "easy"), 0.6
    for level, with_random, with_built in (("hard", 0.8, 0.75), ("expert", 0.87, 0.82)):
        yield Pairing("gen3", level, "normal"), with_random
        yield Pairing("gen3", level, "normal", teams), with_built
    yield Pairing(DOUBLES, "normal", "random"), 0.95
    yield Pairing(DOUBLES, "hard", "normal"), 0.65
    if released:
        yield Pairing("gen3", "expert", released), 0.68
    for name in EXPLOITERS:
        yield Pairing("gen3", "expert", name, teams), 0.85


def name_of(pairing: Pairing) -> str:
    against = "1.0" if isinstance(pairing.against, Path) else pairing.against
    return f"{pairing.kind}{' OU' * bool(pairing.teams)} {pairing.level} v {against}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for each pairing")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="the pairings whose names match this pattern")
    parser.add_argument("--teams", type=Path, default=FIXTURES / "teams" / "rentals.txt")
    parser.add_argument("--released", type=Path, help="a checkout of 1.0, to play its `hard`")
    options = parser.parse_args()
    if options.games < 2 or options.games % 2:
        parser.error("--games must be a positive even number, so that sides are swapped")
    every = targets(options.teams, options.released)
    if not (wanted := [row for row in every if re.search(options.only, name_of(row[0]))]):
        parser.error("--only matches no pairing")
    missed = False
    with ProcessPoolExecutor() as pool:
        for pairing, target in wanted:
            began = time.monotonic()
            share = fmean(pool.map(partial(score_of, pairing, options.seed), range(options.games)))
            low, high = wilson_interval(share, options.games)
            missed |= share < target
            print(
                f"{name_of(pairing):30}{share:7.1%} ({low:.1%} to {high:.1%})  target {target:.0%}"
                f" {'MISSED' if share < target else 'met'}{time.monotonic() - began:6.0f} s",
                flush=True,
            )
    return missed


if __name__ == "__main__":
    sys.exit(main())
