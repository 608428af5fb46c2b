"""Carries notices between server processes, over one Redis channel.

Sockets join groups only in their own process, so they connect and play while Redis is away.
Redis keeps nothing for an absent listener, so after each gap every socket here reads again.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable
from typing import Any

import msgspec
from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

CHANNEL = "pokebattle.notices"
RETRY_SECONDS = 0.5
PATIENCE_SECONDS = 2

logger = logging.getLogger(__name__)


class Relay:
    def __init__(self, url: str) -> None:
        # The client must not reconnect by itself, or a gap would go unnoticed.
        self._redis = Redis.from_url(
            url,
            retry=Retry(NoBackoff(), 0),
            socket_timeout=PATIENCE_SECONDS,
            socket_connect_timeout=PATIENCE_SECONDS,
        )
        self._name = secrets.token_hex(8)
        self._unsent: dict[str, int | None] = {}
        self._has_unsent = asyncio.Event()

    def pass_on(self, group: str, version: int | None) -> None:
        # Two notices for a group become one. No version stands for any change at all.
        earlier = self._unsent.get(group, version)
        self._unsent[group] = None if earlier is None or version is None else max(earlier, version)
        self._has_unsent.set()

    async def keep_sending(self) -> None:
        while await self._has_unsent.wait():
            self._has_unsent.clear()
            batch, self._unsent = self._unsent, {}
            try:
                await self._redis.publish(CHANNEL, msgspec.json.encode((self._name, batch)))
            except (RedisError, OSError):
                for group, version in batch.items():
                    self.pass_on(group, version)
                await asyncio.sleep(RETRY_SECONDS)

    async def keep_listening(
        self, deliver: Callable[[str, int | None], None], catch_up: Callable[[], None]
    ) -> None:
        connected = True
        while True:
            try:
                async with self._redis.pubsub() as subscription:
                    await subscription.subscribe(CHANNEL)
                    while True:
                        message = await _next_message(subscription)
                        if message["type"] == "subscribe":
                            connected = True
                            catch_up()
                        elif message["type"] == "message":
                            sender, batch = msgspec.json.decode(message["data"])
                            for group, version in () if sender == self._name else batch.items():
                                deliver(group, version)
            except (RedisError, OSError) as error:
                if connected:
                    logger.warning(
                        "Redis is away; other processes’ changes will show late: %s", error
                    )
                connected = False
                await asyncio.sleep(RETRY_SECONDS)


async def _next_message(subscription: PubSub) -> Any:
    """Only a ping that goes unanswered tells a dead connection from a quiet one."""
    if message := await subscription.get_message(timeout=PATIENCE_SECONDS):
        return message
    await subscription.ping()
    if message := await subscription.get_message(timeout=PATIENCE_SECONDS):
        return message
    raise TimeoutError("it does not answer a ping")
