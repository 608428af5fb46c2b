"""Bots that climb the ladder through every crash, over Showdown's protocol."""

import asyncio
import json
from contextlib import suppress
from random import Random
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from benchmarks.crashes.actors import PAUSE, Ledger
from benchmarks.servers import Server

IDLE_SECONDS = 1


class Botting:
    def __init__(self, name: str, played: str, server: Server, ledger: Ledger) -> None:
        self._played = played
        self._name, self._server, self._ledger, self._random = name, server, ledger, Random(name)

    async def live(self) -> None:
        address = f"ws://127.0.0.1:{self._server.port}/showdown/websocket"
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(address, proxy=None, close_timeout=1) as socket:
                    await socket.send(f"|/trn {self._name},0,")
                    await self._play(socket)
            await asyncio.sleep(PAUSE)
            await self._ledger.launched.wait()

    async def _play(self, socket: ClientConnection) -> None:
        sent: dict[str, tuple[str, int, int, str] | None] = {}
        """By open room, the last move that has yet to be acknowledged."""
        while True:
            try:
                first, *lines = str(await asyncio.wait_for(socket.recv(), IDLE_SECONDS)).split("\n")
            except TimeoutError:
                seeks = not (sent or self._ledger.closing)
                await socket.send(f"|/search {self._played}" if seeks else "|/cancelsearch")
                continue
            room, asked = first[1:], [each[9:] for each in lines if each.startswith("|request|")]
            is_over = any(each == "|tie" or each.startswith("|win|") for each in lines)
            request = json.loads(asked[-1]) if asked else {}
            # Only the next request, or the end, tells a bot that its choice was taken.
            if (asked or is_over) and (choice := sent.pop(room, None)) and "update" not in request:
                self._ledger.choices.append(choice)
                self._ledger.bots_choices += 1
            if asked:
                answer = await self._answer(socket, room, request)
                # On rejoining, a choice from before the crash may be played in place of this one.
                sent[room] = None if "|init|battle" in lines else answer

    async def _answer(
        self, socket: ClientConnection, room: str, request: dict[str, Any]
    ) -> tuple[str, int, int, str] | None:
        if "wait" in request:
            return None
        first, *second = map(_plain_moves, request.get("active", [{"moves": []}]))
        free = [f"{one}, {two}" for one in first for two in second[0]] if second else first
        # Most attacks of a double battle are aimed, and only the server says where they went.
        free = [] if second and self._random.random() < 0.7 else free
        choice = self._random.choice(free or ["default"])
        await asyncio.sleep(self._random.uniform(0, PAUSE))
        await socket.send(f"{room}|/choose {choice}|{request['rqid']}")
        side = int(request["side"]["id"][1]) - 1
        return (room.rpartition("-")[2], request["rqid"], side, choice) if free else None


def _plain_moves(active: dict[str, Any]) -> list[str]:
    """Those that are stored just as they are sent."""
    usable = (each for each in active["moves"] if each.get("pp") and not each["disabled"])
    return [f"move {each['id']}" for each in usable if each.get("target") not in ("normal", "any")]
