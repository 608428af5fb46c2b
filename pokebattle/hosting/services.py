"""Asking after PostgreSQL and Redis, where their clients would retry and time out much later."""

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

PATIENCE_SECONDS = 5


def reach_database() -> None:
    if connection.vendor != "postgresql":
        return
    import psycopg

    try:
        psycopg.connect(**connection.get_connection_params()).close()
    except psycopg.Error as error:
        raise _unreachable("The database in DATABASE_URL", error) from None


def watch_database() -> None:
    if connection.vendor == "postgresql":
        connection.start_watchdog()  # type: ignore[attr-defined]


def reach_redis() -> None:
    if not settings.REDIS_URL:
        return
    import redis

    try:
        with redis.Redis.from_url(
            settings.REDIS_URL,
            socket_connect_timeout=PATIENCE_SECONDS,
            socket_timeout=PATIENCE_SECONDS,
        ) as client:
            client.ping()
    except (redis.RedisError, ValueError, TypeError) as error:
        raise _unreachable("The Redis in REDIS_URL", error) from None


def _unreachable(service: str, error: Exception) -> CommandError:
    cause = str(error).strip().partition("\n")[0]
    return CommandError(f"{service} can’t be reached: {cause}")
