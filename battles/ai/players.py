"""The computer players, by level."""

from collections.abc import Callable
from typing import Any

from battles.engine.contract import Ruleset
from battles.engine.luck import Luck
from battles.engine.views import View
from pokedex.dex import AnyDex

Player = Callable[[Ruleset[Any], AnyDex, View, Luck], str]


def choose_as_wild(ruleset: Ruleset[Any], dex: AnyDex, view: View, luck: Luck) -> str:
    moves = [
        option.choice for option in view.options if option.kind == "move" and not option.blocked
    ]
    return luck.pick("choice", moves or view.choices)


def choose_at_random(ruleset: Ruleset[Any], dex: AnyDex, view: View, luck: Luck) -> str:
    return luck.pick("choice", view.choices)


PLAYERS: dict[str, Player] = {"wild": choose_as_wild, "random": choose_at_random}

LEVELS = ("random",)
"""The levels that a person can pick, weakest first."""
