"""The channel layer of one process. `battles.runtime.relay` joins those of several."""

import asyncio
import secrets
from collections import defaultdict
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
        self._queues: defaultdict[str, asyncio.Queue[Message]] = defaultdict(asyncio.Queue)
        self._unheeded: defaultdict[str, set[str]] = defaultdict(set)

    async def new_channel(self, prefix: str = "specific.") -> str:
        return f"{prefix}local!{secrets.token_hex(8)}"

    async def receive(self, channel: str) -> Message:
        message = await self._queues[channel].get()
        self._unheeded[channel].discard(message["group"])
        return message

    async def group_add(self, group: str, channel: str) -> None:
        self.groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        self.groups.get(group, set()).discard(channel)
        if not self.groups.get(group):
            self.groups.pop(group, None)

    def notify(self, group: str) -> None:
        """Has each of its sockets read again: once, however many notices it has yet to get to."""
        for channel in self.groups.get(group, ()):
            if group not in self._unheeded[channel]:
                self._unheeded[channel].add(group)
                self._queues[channel].put_nowait({"type": "changed", "group": group})

    async def close(self, channel: str, groups: list[str]) -> None:
        for group in groups:
            await self.group_discard(group, channel)
        self._queues.pop(channel, None)
        self._unheeded.pop(channel, None)
