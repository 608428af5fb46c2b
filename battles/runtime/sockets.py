"""The bases of every socket: it joins groups, and pushes what has changed."""

import asyncio
import secrets
from contextlib import suppress
from typing import Any, ClassVar, cast

import msgspec
from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.template.loader import render_to_string

from battles.runtime import notices, presence
from battles.runtime.context import Runtime
from battles.runtime.layers import LocalLayer
from battles.runtime.threads import in_thread
from trainers.models import Account, Trainer

SESSION_ENDED = 4001
FAREWELL_SECONDS = 1
MAX_MESSAGE_LENGTH = 4096
MAX_MESSAGE_BRACKETS = 32


def decode_message(text: str) -> Any:
    """None for anything but a short, shallow piece of JSON."""
    if len(text) > MAX_MESSAGE_LENGTH or text.count("[") + text.count("{") > MAX_MESSAGE_BRACKETS:
        return None
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError:
        return None


class GroupSocket(AsyncWebsocketConsumer):
    """Hears its groups' notices in `changed`, and leaves them and its presence as it closes."""

    _presence = ""

    def be_present(self, trainer: Trainer, battle_id: str = "") -> None:
        self._presence = self._presence or secrets.token_hex(16)
        self.runtime.presences[self._presence] = presence.Place(trainer.pk, battle_id)
        # Every socket would wait behind this one. The scheduler writes it after the outage.
        if not self.runtime.health.fault:
            presence.arrive(self._presence, trainer, battle_id)
            presence.leave(presence.page_key(trainer))

    @property
    def runtime(self) -> Runtime:
        runtime: Runtime = self.scope["runtime"]  # type: ignore[typeddict-item]
        return runtime

    async def __call__(self, *args: Any) -> None:
        # Unlike `disconnect`, this also runs when a handler has raised.
        try:
            await super().__call__(*args)
        except Disconnected:
            pass  # The page went while a push was being made.
        finally:
            await self._leave()

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first hop to the database thread, which every call below does anyway.
        await getattr(self, get_handler_name(message))(message)

    async def _leave(self) -> None:
        await cast(LocalLayer, self.channel_layer).close(self.channel_name, self.groups)
        if self._presence:
            del self.runtime.presences[self._presence]
            if not self.runtime.health.fault:
                await in_thread(presence.leave, self._presence)


class LiveSocket(GroupSocket):
    """A page's. Subclasses fill in the plain methods, which run on the database thread."""

    settle_seconds: ClassVar[float] = 0
    """How long to gather notices before reading again, for pages that change in bursts."""

    account: Account | None = None
    _refresh: asyncio.Task[None] | None = None

    def admit(self) -> list[str] | None:
        """The groups to join, or None to refuse the socket."""
        raise NotImplementedError

    def fragments(self) -> str:
        """Whatever has changed since the last call; everything, on the first."""
        raise NotImplementedError

    def hear(self, message: Any) -> str:
        """Answers a decoded message from the page. One that was not JSON comes as None."""
        return ""

    def fragments_from_memory(self, version: int | None) -> str | None:
        """The answer to a notice if it needs no database, for this runs on the event loop."""
        return None

    @property
    def csrf_token(self) -> str:
        return self.scope["cookies"].get(settings.CSRF_COOKIE_NAME) or "NOTPROVIDED"

    def render(self, template: str, context: dict[str, Any]) -> str:
        return render_to_string(template, {**context, "csrf_token": self.csrf_token})

    @property
    def route(self) -> dict[str, Any]:
        return self.scope["url_route"]["kwargs"]

    async def connect(self) -> None:
        user: object = self.scope["user"]
        self.account = user if isinstance(user, Account) else None
        groups = await in_thread(self.admit)
        if groups is None:
            await self.close()
            return
        self.groups = [*groups, notices.account_group(self.account.pk)] if self.account else groups
        for group in self.groups:
            await self.channel_layer.group_add(group, self.channel_name)
        await self.accept()
        await self._push()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        message = decode_message(text_data or "")
        if answer := await in_thread(self.hear, message):
            await self.send(answer)

    async def changed(self, notice: dict[str, Any]) -> None:
        if self.account and notice["group"] == notices.account_group(self.account.pk):
            if not await in_thread(self._session_holds):
                self.account = None
                # Closing reloads the page, which must first get the answer to its own form.
                await asyncio.sleep(FAREWELL_SECONDS)
                await self.close(SESSION_ENDED)
        elif self.settle_seconds:
            self._refresh = self._refresh or asyncio.create_task(self._push_when_settled())
        elif (fragments := self.fragments_from_memory(notice["version"])) is None:
            await self._push()
        elif fragments:
            await self.send(fragments)

    async def _leave(self) -> None:
        if self._refresh:
            self._refresh.cancel()
        await super()._leave()

    async def _push(self) -> None:
        if fragments := await in_thread(self.fragments):
            await self.send(fragments)

    async def _push_when_settled(self) -> None:
        await asyncio.sleep(self.settle_seconds)
        self._refresh = None
        with suppress(Disconnected):
            await self._push()

    def _session_holds(self) -> bool:
        assert self.account is not None
        account = Account.objects.filter(pk=self.account.pk, is_active=True).first()
        session = SessionStore(self.scope["session"].session_key)
        return (
            account is not None and session.get(HASH_SESSION_KEY) == account.get_session_auth_hash()
        )
