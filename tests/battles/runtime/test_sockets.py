import asyncio

from autobahn.exception import Disconnected

from battles.runtime.sockets import LiveSocket


class Greeter(LiveSocket):
    def admit(self):
        return []

    def fragments(self):
        return "Hello"


def test_a_page_that_leaves_in_mid_push_is_no_error():
    incoming, sent = [{"type": "websocket.connect"}], []

    async def receive():
        return incoming.pop() if incoming else await asyncio.Future()

    async def send_as_daphne_does_to_a_closed_socket(message):
        sent.append(message["type"])
        if message["type"] == "websocket.send":
            raise Disconnected

    scope = {"type": "websocket", "account": None}
    asyncio.run(Greeter()(scope, receive, send_as_daphne_does_to_a_closed_socket))
    assert sent == ["websocket.accept", "websocket.send"]
