"""Games between computer players, in any world."""

from collections.abc import Callable
from typing import Any

from battles.engine.contract import Ruleset, Setup
from battles.engine.luck import Luck, SeededLuck
from pokedex.dex import AnyDex

Player = Callable[[Ruleset[Any], AnyDex, Any, int, list[str], Luck], str]
"""Picks one of a side's legal choices, from the ruleset, Dex, state, side, choices and luck."""


def _at_random(
    ruleset: Ruleset[Any], dex: AnyDex, state: Any, side: int, legal: list[str], luck: Luck
) -> str:
    return legal[int(luck.fraction("choice") * len(legal))]


PLAYERS: dict[str, Player] = {"random": _at_random}


def play_games(
    ruleset: Ruleset[Any], dex: AnyDex, setup: Setup, names: tuple[str, str], games: int, seed: int
) -> dict[str, Any]:
    first, second = PLAYERS[names[0]], PLAYERS[names[1]]
    luck, whim = SeededLuck(f"battle {seed}"), SeededLuck(f"players {seed}")
    wins, turns = [0, 0], 0
    for _ in range(games):
        state, _ = ruleset.start(dex, setup, luck)
        while (result := ruleset.result(state)) is None:
            one, two = ruleset.choices(state, 0), ruleset.choices(state, 1)
            choices = (
                first(ruleset, dex, state, 0, one, whim) if one else None,
                second(ruleset, dex, state, 1, two, whim) if two else None,
            )
            ruleset.step(state, choices, luck)
        turns += ruleset.turn(state)
        if result.winner is not None:
            wins[result.winner] += 1
    return {"wins": wins, "ties": games - sum(wins), "turns": turns}
