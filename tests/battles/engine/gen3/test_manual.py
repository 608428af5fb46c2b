"""The examples in docs/engine.md work as written."""

import json
import re
from pathlib import Path

from tests.battles.engine.gen3.duels import PLAIN_HIT, Duel, edited_dex, mon

MANUAL = (Path(__file__).parents[4] / "docs" / "engine.md").read_text(encoding="utf-8")


def example(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


def test_the_contracts_example_plays_a_battle(capsys):
    exec(example("python"), {})
    log = capsys.readouterr().out.splitlines()
    assert (log[0], log[-1]) == ("Go, Swampert!", "The foe’s Tyranitar fainted!")


def test_the_example_move_burns():
    duel = Duel(
        mon("mew", "scald"), mon("snorlax"), dex=edited_dex(moves=json.loads(example("json")))
    )
    assert "The foe’s Snorlax was burned!" in duel.play(
        "move scald", added_effect=True, **PLAIN_HIT
    )
    assert duel.odds["added_effect"] == 0.3
