"""The socket at `/showdown/websocket`. It has no session, and reads no cookie."""

from typing import Any

from battles.runtime import notices
from battles.runtime.sockets import SESSION_ENDED, GroupSocket
from battles.runtime.threads import in_thread
from battles.showdown.client import Client


class ShowdownSocket(GroupSocket):
    async def connect(self) -> None:
        self._client = Client(self.runtime, dict(self.scope))
        await self.accept()
        await self._answer(self._client.greeting())

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self._answer(await in_thread(self._client.hear, text_data or ""))

    async def changed(self, notice: dict[str, Any]) -> None:
        client, group = self._client, notice["group"]
        if client.trainer and group == notices.account_group(client.trainer.account_id or 0):
            if not await in_thread(client.is_welcome):
                await self.close(SESSION_ENDED)
            return
        messages = client.from_memory(group, notice["version"])
        await self._answer(await in_thread(client.news, group) if messages is None else messages)

    async def _answer(self, messages: list[str]) -> None:
        client, joined = self._client, set(self.groups)
        wanted = client.groups
        self.groups = list(wanted)
        for group in joined - wanted:
            await self.channel_layer.group_discard(group, self.channel_name)
        for group in wanted - joined:
            await self.channel_layer.group_add(group, self.channel_name)
        if client.trainer and not self._presence:
            await in_thread(self.be_present, client.trainer)
        for message in filter(None, messages):
            await self.send(message)
        # Whatever happened between the reading and the joining was announced to nobody.
        for group in wanted - joined:
            await self.changed({"group": group, "version": None})
