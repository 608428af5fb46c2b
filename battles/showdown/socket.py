"""The socket at `/showdown/websocket`. It has no session, and reads no cookie."""

import asyncio
from typing import Any

from battles.runtime import notices
from battles.runtime.feeds import Follower
from battles.runtime.sockets import SESSION_ENDED, GroupSocket
from battles.runtime.threads import in_thread
from battles.session.faults import BattleFaultError
from battles.showdown import choosing
from battles.showdown.client import Client, Command, commands_in
from battles.showdown.protocol.names import as_field
from battles.showdown.rooms import Room
from common.errors import RefusedError


class ShowdownSocket(GroupSocket):
    async def connect(self) -> None:
        self._client = Client(dict(self.scope))
        self._following: dict[Room, tuple[Follower, asyncio.Task[None]]] = {}
        await self.accept()
        await self._say(*self._client.greeting())

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            for command in commands_in(text_data or ""):
                await self._obey(command)
        except (RefusedError, BattleFaultError) as refusal:
            await self._say(f"|popup|{as_field(str(refusal))}")

    async def changed(self, notice: dict[str, Any]) -> None:
        trainer = self._client.trainer
        if trainer and notice["group"] == notices.trainer_group(trainer.pk):
            await self._answer(await in_thread(self._client.inbox))
        elif not await in_thread(self._client.is_welcome):
            await self.close(SESSION_ENDED)

    async def _obey(self, command: Command) -> None:
        room = self._client.room_called(command.room)
        if room and command.verb in choosing.VERBS:
            feed = self._following[room][0].feed
            await self._say(
                await choosing.act(self.runtime, feed, room, command.verb, command.text)
            )
        else:
            await self._answer(await in_thread(self._client.obey, command))

    async def _answer(self, messages: list[str]) -> None:
        """Then follows whatever the client has joined meanwhile."""
        await self._say(*messages)
        rooms, trainer = set(self._client.rooms.values()), self._client.trainer
        for room in self._following.keys() - rooms:
            follower, telling = self._following.pop(room)
            telling.cancel()
            self.unfollow(follower)
        for room in rooms - self._following.keys():
            follower = self.follow(room.battle, playing=room.side is not None)
            self._following[room] = follower, self.beside(self._keep_telling(room, follower))
        if trainer and not self.groups:
            await self.join(
                [notices.trainer_group(trainer.pk), notices.account_group(trainer.account_id or 0)]
            )
            await in_thread(self.be_present, trainer)
            # Whatever happened before the joining was announced to nobody.
            for group in self.groups:
                await self.changed({"group": group})

    async def _keep_telling(self, room: Room, follower: Follower) -> None:
        while not room.battle.finished:
            battle = await follower.next()
            if not battle.has_events_since(room.told):
                battle = await in_thread(battle.with_events_since, room.told)
            await self._say(room.update(battle))

    async def _say(self, *messages: str) -> None:
        for message in filter(None, messages):
            await self.send(message)
