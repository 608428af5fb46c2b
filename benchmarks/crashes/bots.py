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
    def __init__(self, name: str, server: Server, ledger: Ledger) -> None:
        self._name, self._server, self._ledger, self._random = name, server, ledger, Random(name)

    async def live(self) -> None:
        address = f"ws://127.0.0.1:{self._server.port}/showdown/websocket"
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(address, proxy=None, close_timeout=1) as socket:
                    await socket.send(f"|/trn {self._name},0,")
                    await self._play(socket)
            await asyncio.sleep(PAUSE)

    async def _play(self, socket: ClientConnection) -> None:
        sent: dict[str, tuple[str, int, int, str] | None] = {}
        """By open room, the last move that has yet to be acknowledged."""
        while True:
            try:
                first, *lines = str(await asyncio.wait_for(socket.recv(), IDLE_SECONDS)).split("\n")
            except TimeoutError:
                seeks = not (sent or self._ledger.closing)
                await socket.send("|/search gen3randombattle" if seeks else "|/cancelsearch")
                continue
            room, asked = first[1:], [each[9:] for each in lines if each.startswith("|request|")]
            is_over = any(each == "|tie" or each.startswith("|win|") for each in lines)
            request = json.loads(asked[-1]) if asked else {}
            # Only the next request, or the end, tells a bot that its choice was taken.
            if (asked or is_over) and (choice := sent.pop(room, None)) and "update" not in request:
                self._ledger.choices.append(choice)
                self._ledger.bots_choices += 1
            if asked:
                sent[room] = await self._answer(socket, room, request)

    async def _answer(
        self, socket: ClientConnection, room: str, request: dict[str, Any]
    ) -> tuple[str, int, int, str] | None:
        if "wait" in request:
            return None
        moves = request["active"][0]["moves"] if "active" in request else []
        free = [f"move {each['id']}" for each in moves if each.get("pp") and not each["disabled"]]
        choice = self._random.choice(free or ["default"])
        await asyncio.sleep(self._random.uniform(0, PAUSE))
        await socket.send(f"{room}|/choose {choice}|{request['rqid']}")
        side = int(request["side"]["id"][1]) - 1
        return (room.rpartition("-")[2], request["rqid"], side, choice) if free else None
