"""Every socket's route, on a real server, as a stranger, as another player and as the owner."""

from contextlib import suppress

from websockets.exceptions import InvalidStatus

from pokebattle import routing
from tests.pokebattle.stage import Stage, routes
from tests.support.servers import wait_until
from tests.support.sockets import Watcher

ADMITTED = {
    "ws/battle/<slug:battle_id>/": {"owner"},
    "ws/inbox/": {"owner", "other"},
    "ws/lobby/": {"owner", "other"},
    "ws/tournament/<slug:code>/<slug:view>/<int:number>/": {"owner"},
    "": set(),
}
"""The stage's battle is private, and its event's view is the host's desk."""


def test_who_may_open_each_socket_and_that_only_the_owner_can_play(server):
    stage = Stage(fighting=True)
    admitted = {route: set() for route in routes(routing._routes)}
    for name, trainer in {"stranger": None, "other": stage.other, "owner": stage.owner}.items():
        before = stage.belongings()
        for route in admitted:
            with suppress(InvalidStatus), Watcher(server, stage.address(route), trainer) as socket:
                admitted[route].add(name)
                socket.answer(1, "forfeit")
                if route.startswith("ws/battle/"):
                    wait_until(lambda: stage.belongings()["Battle"][0]["finished"])
        assert (stage.belongings() != before) == (name == "owner")
    assert admitted == ADMITTED
