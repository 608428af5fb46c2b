"""The bases of every socket: it joins groups, and pushes what has changed."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar, cast

import msgspec
from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.conf import settings
from django.template.loader import render_to_string

from battles.live.battle import LiveBattle
from battles.runtime import notices, presence
from battles.runtime.context import Runtime
from battles.runtime.feeds import Follower
from battles.runtime.layers import LocalLayer
from battles.runtime.logouts import logged_in
from battles.runtime.threads import in_thread
from trainers.models import Account, Trainer

SESSION_ENDED = 4001
FAREWELL_SECONDS = 1
MAX_MESSAGE_LENGTH = 4096
MAX_MESSAGE_BRACKETS = 32

logger = logging.getLogger(__name__)


def decode_message(text: str) -> Any:
    """None for anything but a short, shallow piece of JSON."""
    if len(text) > MAX_MESSAGE_LENGTH or text.count("[") + text.count("{") > MAX_MESSAGE_BRACKETS:
        return None
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError:
        return None


class GroupSocket(AsyncWebsocketConsumer):
    """Hears its groups' notices in `changed`, and leaves all that it has joined as it closes."""

    _presence = ""

    def be_present(self, trainer: Trainer, battle_id: str = "") -> None:
        self._presence = self._presence or secrets.token_hex(16)
        self.runtime.presences[self._presence] = presence.Place(trainer.pk, battle_id)
        # Every socket would wait behind this one. The scheduler writes it after the outage.
        if not self.runtime.health.fault:
            presence.connect(self._presence, trainer, battle_id)

    @property
    def runtime(self) -> Runtime:
        runtime: Runtime = self.scope["runtime"]  # type: ignore[typeddict-item]
        return runtime

    async def join(self, groups: list[str]) -> None:
        self.groups = groups
        for group in groups:
            await self.channel_layer.group_add(group, self.channel_name)

    def follow(self, battle: LiveBattle, *, playing: bool) -> Follower:
        follower = Follower(self.runtime.feeds, battle, playing=playing)
        self._followers.add(follower)
        return follower

    def unfollow(self, follower: Follower) -> None:
        self._followers.remove(follower)
        follower.close()

    def beside(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Runs until the socket closes. If it fails, so does the socket."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._on_done)
        return task

    def _on_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Disconnected):
            logger.error("A socket failed.", exc_info=error)
            self.beside(self.close())

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """As Channels' own, which would make a task for every message."""
        self.scope, self.base_send = scope, send
        layer = self.channel_layer = cast(LocalLayer, get_channel_layer())
        self.channel_name, self._handling = await layer.new_channel(), asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._followers: set[Follower] = set()
        self.beside(self._keep_handling(partial(layer.receive, self.channel_name)))
        try:
            # `Disconnected`: the page went while a push was being made.
            with suppress(StopConsumer, Disconnected):
                await self._keep_handling(receive)
        finally:
            await self._leave()

    async def _keep_handling(self, receive: Callable[[], Awaitable[dict[str, Any]]]) -> None:
        while message := await receive():
            async with self._handling:
                await self.dispatch(message)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first hop to the database thread, which every call below does anyway.
        await getattr(self, get_handler_name(message))(message)

    async def _leave(self) -> None:
        for task in self._tasks:
            task.cancel()
        for follower in self._followers:
            follower.close()
        await cast(LocalLayer, self.channel_layer).close(self.channel_name, self.groups)
        if self._presence:
            del self.runtime.presences[self._presence]
            if not self.runtime.health.fault:
                await in_thread(presence.leave, self._presence)


class PageSocket(GroupSocket):
    """It closes when its account's session ends."""

    account: Account | None = None
    _account_group = ""

    def admit(self) -> list[str] | None:
        """The groups to join, or None to refuse the socket. It runs on the database thread."""
        raise NotImplementedError

    async def refresh(self) -> None:
        """When it has opened, and on a notice to any of those groups."""
        raise NotImplementedError

    @property
    def csrf_token(self) -> str:
        return self.scope["cookies"].get(settings.CSRF_COOKIE_NAME) or "NOTPROVIDED"

    def render(self, template: str, context: dict[str, Any]) -> str:
        return render_to_string(template, {**context, "csrf_token": self.csrf_token})

    @property
    def route(self) -> dict[str, Any]:
        return self.scope["url_route"]["kwargs"]

    async def connect(self) -> None:
        self.account = self.scope["account"]  # type: ignore[typeddict-item]
        groups = await in_thread(self.admit)
        if groups is None:
            await self.close()
            return
        if self.account:
            self._account_group = notices.account_group(self.account.pk)
            groups = [*groups, self._account_group]
        await self.join(groups)
        await self.accept()
        await self.refresh()

    async def changed(self, notice: dict[str, Any]) -> None:
        if notice["group"] != self._account_group:
            await self.refresh()
        elif self.account and self.account != await in_thread(logged_in, self.scope["cookies"]):
            self.account = None
            # Closing reloads the page, which must first get the answer to its own form.
            await asyncio.sleep(FAREWELL_SECONDS)
            await self.close(SESSION_ENDED)


class LiveSocket(PageSocket):
    """Renders its part of the page again on every notice."""

    settle_seconds: ClassVar[float] = 0
    """How long to gather notices before reading again, for pages that change in bursts."""

    _has_pushed = _is_settling = False

    def fragments(self) -> str:
        """It runs on the database thread."""
        raise NotImplementedError

    async def refresh(self) -> None:
        if not (self._has_pushed and self.settle_seconds):
            await self._push()
        elif not self._is_settling:
            self._is_settling = True
            self.beside(self._push_when_settled())

    async def _push(self) -> None:
        self._has_pushed = True
        if fragments := await in_thread(self.fragments):
            await self.send(fragments)

    async def _push_when_settled(self) -> None:
        await asyncio.sleep(self.settle_seconds)
        self._is_settling = False
        await self._push()
