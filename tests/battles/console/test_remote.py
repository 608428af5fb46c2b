"""Each end of a remote console against a partner that the test plays."""

import json
from threading import Thread

import pytest
from websockets.sync.client import connect
from websockets.sync.server import serve

from battles.console.remote.greetings import PATH
from tests.battles.console.screen import CTRL_C, ENTER, Screen

pytestmark = pytest.mark.process


@pytest.mark.parametrize(("version", "older"), [(0, "your PokéBattle"), (99, "the server")])
def test_another_version_is_told_which_end_to_upgrade(server, version, older):
    with connect(server.url.replace("http", "ws") + PATH, proxy=None) as socket:
        socket.send(json.dumps({"type": "Hello", "version": version, "new": 1}))
        assert json.loads(socket.recv(30))["refusal"].endswith(f"upgrade {older}.")


def test_a_servers_text_never_reaches_the_terminal_as_an_escape_sequence():
    title = "\x1b]0;owned\x07\x9b5m"

    def hostile(socket):
        socket.recv()
        choices = [{"answer": "1", "label": title, "row": [[title]]}]
        for message in (
            {"type": "Welcome"},
            {"type": "Pin", "rows": [[[title, "ansinothing"]]]},
            {"type": "Question", "number": 1, "text": f"{title}Well?", "choices": choices},
        ):
            socket.send(json.dumps(message))
        list(socket)

    with serve(hostile, "127.0.0.1", 0) as mock:
        Thread(target=mock.serve_forever, daemon=True).start()
        address = f"127.0.0.1:{mock.socket.getsockname()[1]}"
        with Screen("--server", address, "--trainer", "Red") as game:
            game.answer("Password", f"x{ENTER}")
            game.answer("Well", CTRL_C)
            assert game.exit_status() == 0
    assert game.screen.title == ""
    assert b"]0;owned" in game.written
    assert not any(each in game.written for each in (b"\x1b]", b"\x07", "\x9b".encode()))
