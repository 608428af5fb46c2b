import time

from channels.layers import InMemoryChannelLayer

SWEEP_SECONDS = 10


class LocalLayer(InMemoryChannelLayer):
    """The in-memory layer, without its scan of every channel on each send and receive."""

    _swept_at = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() - self._swept_at > SWEEP_SECONDS:
            self._swept_at = time.monotonic()
            super()._clean_expired()  # type: ignore[misc]
