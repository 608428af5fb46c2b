"""1.0's `hard` as a player, in a process that runs a checkout of that release."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path

from battles.engine.luck import Luck
from battles.simulation.games import Game, Player

_ANSWERING = """
import json, sys
from battles.ai.players import PLAYERS
from pokebattle.engine import RULESETS, SeededLuck, load_dex

ruleset, dex = RULESETS["gen3"], load_dex("gen3")
for line in sys.stdin:
    saved, side, seed = json.loads(line)
    view = ruleset.view(ruleset.load(dex, saved), side, for_search=True)
    print(PLAYERS["hard"](ruleset, dex, view, SeededLuck(seed)), flush=True)
"""


@cache
def released_hard(checkout: Path) -> Player:
    process = subprocess.Popen(
        [sys.executable, "-c", _ANSWERING],
        cwd=checkout,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )

    def choose(game: Game, side: int, legal: list[str], luck: Luck) -> str:
        assert process.stdout
        while True:
            question = [game.ruleset.save(game.state), side, str(luck.fraction("choice"))]
            print(json.dumps(question), file=process.stdin, flush=True)
            if (choice := next(process.stdout).strip()) in legal:
                return choice
            game.ruleset.reveal_obstacle(game.state, side, choice)

    return choose
