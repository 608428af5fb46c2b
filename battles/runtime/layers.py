"""The channel layer of one process. `battles.runtime.relay` joins those of several."""

import asyncio
import secrets
from collections import defaultdict
from contextlib import suppress
from typing import Any

from channels.layers import BaseChannelLayer

Message = dict[str, Any]


class LocalLayer(BaseChannelLayer):
    """Channels' own in-memory layer scans every channel for expiry on each send and receive.

    Here nothing expires: a channel lasts until its socket closes it.
    """

    extensions = ["groups"]

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.groups: dict[str, set[str]] = {}
        self._queues: defaultdict[str, asyncio.Queue[Message]] = defaultdict(
            lambda: asyncio.Queue(self.capacity)
        )

    async def new_channel(self, prefix: str = "specific.") -> str:
        return f"{prefix}local!{secrets.token_hex(8)}"

    async def send(self, channel: str, message: Message) -> None:
        # A socket that is a whole queue behind will read everything again anyway.
        with suppress(asyncio.QueueFull):
            self._queues[channel].put_nowait(message)

    async def receive(self, channel: str) -> Message:
        return await self._queues[channel].get()

    async def group_add(self, group: str, channel: str) -> None:
        self.groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        self.groups.get(group, set()).discard(channel)
        if not self.groups.get(group):
            self.groups.pop(group, None)

    async def group_send(self, group: str, message: Message) -> None:
        for channel in self.groups.get(group, ()):
            await self.send(channel, message)

    async def close(self, channel: str, groups: list[str]) -> None:
        for group in groups:
            await self.group_discard(group, channel)
        self._queues.pop(channel, None)
