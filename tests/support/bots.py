"""Real poke-env players, and a bare client, pointed at a server of the tests' own."""

import asyncio
import json
from contextlib import contextmanager

from poke_env import RandomPlayer
from websockets.sync.client import connect

from benchmarks.bots import Complaints, addresses_at, strict_player


@contextmanager
def poke_env_players(server):
    """Gives a function that makes one. Anything that any of them complains of fails the test."""
    complaints, made = Complaints(), []

    def make(name, token=None, *, kind=RandomPlayer, **options):
        player = strict_player(kind, name, token, server.port, complaints, **options)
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
        assert not complaints.lines, complaints.lines[0]


def in_background(player, coroutine):
    """On poke-env's own loop. Gives a future."""
    return asyncio.run_coroutine_threadsafe(coroutine, player.ps_client.loop)


class BareBot:
    def __init__(self, server, name=None, **options):
        self.socket = connect(addresses_at(server.port).websocket_url, proxy=None, **options)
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
