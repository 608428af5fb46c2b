"""A player's socket, as the battle page would use it."""

import json
import re
from html import unescape

from django.conf import settings
from websockets.sync.client import connect

from tests.support.players import session_of


class Watcher:
    """Keeps every byte that it is sent."""

    def __init__(self, server, path, trainer=None, *, session=None):
        session = session_of(trainer) if trainer else session
        cookie = {"Cookie": f"{settings.SESSION_COOKIE_NAME}={session}"} if session else {}
        address = server.url.replace("http", "ws") + path
        self._connection = connect(
            address, origin=server.url, additional_headers=cookie, proxy=None, open_timeout=30
        )
        self.socket = self._connection.__enter__()
        self.heard = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._connection.__exit__(None, None, None)

    def answer(self, decision, choice):
        self.socket.send(json.dumps({"decision": decision, "choice": choice}))

    def until(self, pattern):
        """The next message that matches."""
        while True:
            self.heard.append(unescape(self.socket.recv(timeout=30)))
            if re.search(pattern, self.heard[-1]):
                return self.heard[-1]


def watch(server, battle, trainer=None):
    return Watcher(server, f"/ws/battle/{battle.pk}/", trainer)
