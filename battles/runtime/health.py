"""Whether this process can play, judged by the write that its heartbeat makes every second."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from common.database.outages import outage_of

PATIENCE_SECONDS = 3


class Health:
    def __init__(self) -> None:
        self._failure = ""
        self._waiting_since: float | None = None

    @property
    def fault(self) -> str:
        """Empty while all is well. Asking never waits for the database."""
        since = self._waiting_since
        late = since is not None and time.monotonic() - since > PATIENCE_SECONDS
        return self._failure or ("The server’s database is locked or too slow." if late else "")

    @contextmanager
    def judging(self) -> Iterator[None]:
        self._waiting_since = time.monotonic()
        try:
            yield
        except Exception as error:
            self._failure = outage_of(error) or "The server can’t write to its database."
            raise
        else:
            self._failure = ""
        finally:
            self._waiting_since = None
