"""PostgreSQL, whose connections answer to the process's watchdog."""

import secrets
from collections.abc import Callable
from typing import Any

from django.db.backends.postgresql import base

from common.database.postgresql.watchdog import PATIENCE_SECONDS, Watchdog

_NAME = f"pokebattle {secrets.token_hex(6)}"
_DEFAULTS = {
    "connect_timeout": PATIENCE_SECONDS,
    # For one connection that a router has forgotten, which the watchdog's own would not show.
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "keepalives_count": 3,
}


class DatabaseWrapper(base.DatabaseWrapper):
    watchdog = Watchdog()
    close_pool: Callable[[], None]  # Django has it, and its stubs do not.

    def get_connection_params(self) -> dict[str, Any]:
        return {**_DEFAULTS, **super().get_connection_params(), "application_name": _NAME}

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        self.watchdog.refuse_during_an_outage()
        return self.watchdog.track(super().get_new_connection(conn_params))

    def start_watchdog(self) -> None:
        self.watchdog.start(self.get_connection_params(), self.close_pool)
