"""Real poke-env players against our server: `make bench-bots`.

They check each request against the log, and whatever they complain of is an error.
"""

import argparse
import asyncio
import logging
from typing import Any

from poke_env import AccountConfiguration, RandomPlayer, ServerConfiguration
from poke_env.player import Player, SimpleHeuristicsPlayer

from benchmarks.servers import Server
from benchmarks.verdict import conclude

DOUBLES = "gen3randomdoublesbattle"


class Complaints(logging.Handler):
    """poke-env logs a refused choice at level 25, and a hidden trap is no fault."""

    def __init__(self) -> None:
        super().__init__(25)
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if "[Unavailable choice]" not in (line := self.format(record)):
            self.lines.append(line)


def addresses_at(port: int) -> ServerConfiguration:
    host = f"127.0.0.1:{port}"
    return ServerConfiguration(f"ws://{host}/showdown/websocket", f"http://{host}/action.php")


def strict_player(
    kind: type[Player], name: str, token: str | None, port: int, heard: Complaints, **options: Any
) -> Player:
    player = kind(
        account_configuration=AccountConfiguration(name, token),
        server_configuration=addresses_at(port),
        log_level=heard.level,
        **{"battle_format": "gen3randombattle", "strict_battle_tracking": True, **options},
    )
    player.logger.addHandler(heard)
    return player


async def play(port: int, battles: int, doubles: int, against_expert: int) -> dict[str, float]:
    heard = Complaints()
    one, two = (
        strict_player(RandomPlayer, name, None, port, heard, max_concurrent_battles=20)
        for name in ("One", "Two")
    )
    await asyncio.wait_for(one.battle_against(two, n_battles=battles), 60 + 3 * battles)
    three, four = (
        strict_player(
            kind, name, None, port, heard, max_concurrent_battles=20, battle_format=DOUBLES
        )
        for kind, name in ((RandomPlayer, "Three"), (SimpleHeuristicsPlayer, "Four"))
    )
    await asyncio.wait_for(three.battle_against(four, n_battles=doubles), 60 + 3 * doubles)
    simple = strict_player(SimpleHeuristicsPlayer, "Simple", None, port, heard)
    challenges = simple.send_challenges("Computer Expert", against_expert)
    await asyncio.wait_for(challenges, 60 + 120 * against_expert)
    for player in (one, two, three, four, simple):
        # The server is about to be killed.
        player.logger.disabled = True
    return {
        "battles": one.n_finished_battles,
        "doubles": three.n_finished_battles,
        "expert_battles": simple.n_finished_battles,
        "expert_wins": round(simple.n_lost_battles / (against_expert or 1), 3),
        "errors": len(heard.lines),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=1000, help="between two random players")
    parser.add_argument("--doubles", type=int, default=100)
    parser.add_argument("--expert", type=int, default=200, help="against the simple heuristics")
    options = parser.parse_args()
    with Server("bots", "--open-bots") as server:
        figures = asyncio.run(play(server.port, options.battles, options.doubles, options.expert))
        figures["errors"] += server.logged_errors
    conclude(figures, at_most={"errors": 0}, at_least={"expert_wins": 0.94 * bool(options.expert)})


if __name__ == "__main__":
    main()
