"""Steps a second of our environment, beside poke-env's: `python -m benchmarks.environment PORT`.

A Showdown server must be listening on that port of the loopback address, with no log-in needed.
In both, two agents pick evenly among their legal actions in random battles.
"""

import argparse
import time
from random import Random
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from poke_env.environment import SinglesEnv

from benchmarks.bots import addresses_at
from benchmarks.verdict import conclude
from pokebattle.env import BattleEnv

ROUNDS = 3


class Peer(SinglesEnv):
    """It observes and rewards next to nothing, so as to be as fast as it can be."""

    def __init__(self, port: int) -> None:
        super().__init__(
            battle_format="gen3randombattle", server_configuration=addresses_at(port), strict=False
        )
        self.observation_spaces = dict.fromkeys(self.possible_agents, Box(0, 1, (1,)))

    def embed_battle(self, battle: Any) -> Any:
        return np.zeros(1, np.float32)

    def calc_reward(self, battle: Any) -> float:
        return 0


def steps_a_second(env: Any, seconds: float) -> float:
    """In whole battles, with their resets."""
    random, steps, began = Random(1), 0, time.monotonic()
    while time.monotonic() < began + seconds:
        seen, _ = env.reset()
        while env.agents:
            legal = {agent: np.flatnonzero(seen[agent]["action_mask"]) for agent in env.agents}
            seen, *_ = env.step({agent: random.choice(each) for agent, each in legal.items()})
            steps += 1
    return steps / (time.monotonic() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("port", type=int)
    parser.add_argument("--seconds", type=float, default=10)
    options = parser.parse_args()
    envs = BattleEnv(), Peer(options.port)
    # The first round only warms both up.
    rounds = [[steps_a_second(env, options.seconds) for env in envs] for _ in range(1 + ROUNDS)][1:]
    ours, theirs = np.median(rounds, axis=0).tolist()
    ratio = float(np.median([one / other for one, other in rounds]))
    figures = {"ours": round(ours), "poke_env": round(theirs), "ratio": round(ratio, 1)}
    conclude(figures, at_least={"ratio": 20})


if __name__ == "__main__":
    main()
