"""Games between computer players, in any world."""

from collections.abc import Callable
from typing import Any

from battles.ai import players
from battles.engine.contract import Ruleset, Setup
from battles.engine.luck import Luck, SeededLuck
from pokedex.dex import AnyDex

Player = Callable[[Ruleset[Any], AnyDex, Any, int, list[str], Luck], str]
"""Picks one of a side's legal choices, from the ruleset, Dex, state, side, choices and luck."""


def _at_random(
    ruleset: Ruleset[Any], dex: AnyDex, state: Any, side: int, legal: list[str], luck: Luck
) -> str:
    return legal[int(luck.fraction("choice") * len(legal))]


def _through_its_view(player: players.Player) -> Player:
    def choose(
        ruleset: Ruleset[Any], dex: AnyDex, state: Any, side: int, legal: list[str], luck: Luck
    ) -> str:
        while True:
            choice = player(ruleset, dex, ruleset.view(state, side, for_search=True), luck)
            if choice in legal:
                return choice
            ruleset.reveal_obstacle(state, side, choice)

    return choose


# `random` needs no view, and making one would cost more than the turn itself.
PLAYERS: dict[str, Player] = {
    level: _at_random if level == "random" else _through_its_view(players.PLAYERS[level])
    for level in players.LEVELS
}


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
