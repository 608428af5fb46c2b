"""Games between computer players, in any world."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from battles.ai import players
from battles.ai.briefing import Briefing
from battles.engine.contract import Ruleset, Setup
from battles.engine.events import Event, visible_to
from battles.engine.luck import Luck, SeededLuck
from battles.engine.scouting import TeamOrigin
from pokedex.dex import AnyDex


class Game(NamedTuple):
    """A battle under way."""

    ruleset: Ruleset[Any]
    dex: AnyDex
    origin: TeamOrigin
    state: Any
    log: list[Event]


Player = Callable[[Game, int, list[str], Luck], str]
"""Picks one of a side's legal choices."""


def _at_random(game: Game, side: int, legal: list[str], luck: Luck) -> str:
    return legal[int(luck.fraction("choice") * len(legal))]


def _through_its_view(level: str) -> Player:
    def choose(game: Game, side: int, legal: list[str], luck: Luck) -> str:
        ruleset, dex, origin, state, log = game
        briefing = Briefing(origin, visible_to(side, log) if level in players.EFFORTS else ())
        while True:
            view = ruleset.view(state, side, for_search=True)
            choice = players.choose(ruleset, dex, level, view, briefing, luck)
            if choice in legal:
                return choice
            ruleset.reveal_obstacle(state, side, choice)

    return choose


# `random` needs no view, and making one would cost more than the turn itself.
PLAYERS: dict[str, Player] = {
    level: _at_random if level == "random" else _through_its_view(level) for level in players.LEVELS
}
_NEED_NO_LOG = {player for level, player in PLAYERS.items() if level not in players.EFFORTS}


def decisions_of(game: Game, sides: Sequence[Player], luck: Luck, whim: Luck) -> Iterator[None]:
    """Plays the game to its end, pausing before each decision."""
    ruleset, _, _, state, log = game
    first, second = sides
    while True:
        one, two = ruleset.choices(state, 0), ruleset.choices(state, 1)
        if not (one or two):
            return
        yield
        choices = (
            first(game, 0, one, whim) if one else None,
            second(game, 1, two, whim) if two else None,
        )
        log += ruleset.step(state, choices, luck)


def play_games(
    ruleset: Ruleset[Any],
    dex: AnyDex,
    setup: Setup,
    origin: TeamOrigin,
    sides: Sequence[Player],
    games: int,
    seed: int,
) -> dict[str, Any]:
    luck, whim = SeededLuck(f"battle {seed}"), SeededLuck(f"players {seed}")
    wins, turns = [0, 0], 0
    for _ in range(games):
        game = Game(ruleset, dex, origin, *ruleset.start(dex, setup, luck))
        if all(side in _NEED_NO_LOG for side in sides):
            ruleset.mute(game.state)
        for _ in decisions_of(game, sides, luck, whim):
            pass
        turns += ruleset.turn(game.state)
        if (result := ruleset.result(game.state)) and result.winner is not None:
            wins[result.winner] += 1
    return {"wins": wins, "ties": games - sum(wins), "turns": turns}
