"""Real poke-env players, and a bare client, pointed at a server of the tests' own."""

import asyncio
import json
import logging
from contextlib import contextmanager

from poke_env import AccountConfiguration, RandomPlayer, ServerConfiguration
from websockets.sync.client import connect


def addresses_of(server):
    host = f"127.0.0.1:{server.port}"
    return ServerConfiguration(f"ws://{host}/showdown/websocket", f"http://{host}/action.php")


class Complaints(logging.Handler):
    """poke-env logs a refused choice at level 25, and a hidden trap is no fault."""

    def __init__(self):
        super().__init__(25)
        self.lines = []

    def emit(self, record):
        if "[Unavailable choice]" not in (line := self.format(record)):
            self.lines.append(line)


@contextmanager
def poke_env_players(server):
    """Gives a function that makes one. Anything that any of them complains of fails the test."""
    complaints, made = Complaints(), []

    def make(name, token=None, *, kind=RandomPlayer, battle_format="gen3randombattle", **options):
        player = kind(
            account_configuration=AccountConfiguration(name, token),
            server_configuration=addresses_of(server),
            battle_format=battle_format,
            strict_battle_tracking=True,
            log_level=25,
            **options,
        )
        player.logger.addHandler(complaints)
        made.append(player)
        return player

    try:
        yield make
    finally:
        for player in made:
            player.logger.removeHandler(complaints)
            asyncio.run_coroutine_threadsafe(
                player.ps_client.websocket.close(), player.ps_client.loop
            ).result(10)
        assert complaints.lines == []


def in_background(player, coroutine):
    """On poke-env's own loop. Gives a future."""
    return asyncio.run_coroutine_threadsafe(coroutine, player.ps_client.loop)


class BareBot:
    def __init__(self, server, name=None, **options):
        self.socket = connect(addresses_of(server).websocket_url, proxy=None, **options)
        self.challstr = self.hear("|challstr|").removeprefix("|challstr|")
        self.room, self.request = "", None
        if name:
            self.say(f"/trn {name},0,")
            self.hear(f"|updateuser| {name}|1")

    def say(self, text, room=""):
        self.socket.send(f"{room}|{text}")

    def hear(self, text):
        """The next message that holds the text."""
        while True:
            message = self.socket.recv(30)
            for line in message.split("\n"):
                if line == "|init|battle":
                    self.room = message.split("\n")[0][1:]
                elif line.startswith("|request|"):
                    self.request = json.loads(line.removeprefix("|request|"))
            if text in message:
                return message

    def ask(self, text, answer):
        self.say(text, self.room)
        return self.hear(answer)
