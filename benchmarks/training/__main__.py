"""Trains Gen 3's value model, and writes it over the shipped one. Needs the `training` extra."""

import argparse
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import accumulate
from pathlib import Path

import numpy as np

from battles.ai.gen3.network import WEIGHTS_FILE
from benchmarks.training.self_play import Samples, play

GENERATIONS = (*[(False, 1500)] * 6, *[(True, 400)] * 10)
"""For each: whether the players search, and how many games they play."""
WINDOW = 250_000
"""About how many of the latest positions are learned from."""
_GAMES_A_TASK = 20


def main() -> None:
    # Imported here, so that the processes that play do not load JAX.
    from benchmarks.training.fitting import Learner

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args()
    learner, began = Learner(options.seed), time.monotonic()
    window: list[Samples] = []
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        for number, (searches, games) in enumerate(GENERATIONS):
            seeds = [f"{options.seed}/{number}/{game}" for game in range(games)]
            tasks = (seeds[at : at + _GAMES_A_TASK] for at in range(0, games, _GAMES_A_TASK))
            fresh = Samples.joined(list(pool.map(partial(play, learner.weights, searches), tasks)))
            error = learner.error_on(fresh)
            window = [fresh, *window]
            newer = accumulate((len(each.targets) for each in window), initial=0)
            window = [each for each, count in zip(window, newer, strict=False) if count < WINDOW]
            learner.fit(Samples.joined(window), number)
            np.savez_compressed(options.out, **learner.weights)
            print(
                f"generation {number}: {len(fresh.targets)} positions, error {error:.4f} on them,"
                f" {time.monotonic() - began:.0f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
