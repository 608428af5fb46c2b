"""One trainer's time at the terminal, from sitting down to leaving."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Concatenate, ParamSpec, TypeVar

from django.db import transaction

from battles.console.terminal import Terminal
from battles.console.worlds import SCRIPTS
from battles.live import presence
from pokedex.dex import AnyDex
from pokedex.snapshots import current_dex
from trainers.locking import lock
from trainers.models import Trainer
from trainers.worlds import UPBRINGINGS

P = ParamSpec("P")
T = TypeVar("T")


class Sitting:
    def __init__(self, terminal: Terminal, trainer: Trainer, random: Random | None) -> None:
        self.terminal, self.trainer = terminal, trainer
        self.random = random
        """None unless the game is to be repeatable."""
        self.script = SCRIPTS[trainer.world]
        self.upbringing = UPBRINGINGS[trainer.world]
        self.played_elsewhere = False
        self._revision = trainer.revision

    @property
    def dex(self) -> AnyDex:
        return current_dex(self.trainer.world)

    @property
    def balance(self) -> str:
        return self.upbringing.money(self.trainer.money)

    def seed(self) -> str | None:
        return f"{self.random.getrandbits(128):032x}" if self.random else None

    def call(
        self, service: Callable[Concatenate[Trainer, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Every change goes through here, so that one made anywhere else can be told."""
        with transaction.atomic():
            self.refresh()
            result = service(self.trainer, *args, **kwargs)
            self.adopt_changes()
        return result

    def do(
        self,
        service: Callable[Concatenate[Trainer, P], str | list[str]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Calls a service that says what it did."""
        news = self.call(service, *args, **kwargs)
        for line in [news] if isinstance(news, str) else news:
            self.terminal.narrate(line, "good")

    @transaction.atomic
    def refresh(self) -> None:
        lock(self.trainer)
        self.played_elsewhere |= self.trainer.revision != self._revision
        self._revision = self.trainer.revision

    @transaction.atomic
    def adopt_changes(self) -> None:
        """Counts all that has changed since `refresh` as this sitting's own, as a battle's pay."""
        lock(self.trainer)
        self._revision = self.trainer.revision


@contextmanager
def present(terminal: Terminal, trainer: Trainer, battle_id: str = "") -> Iterator[None]:
    """Keeps the trainer online, or at a battle, however long a prompt waits."""
    key, due = f"console.{secrets.token_hex(8)}", 0.0

    def renew() -> None:
        nonlocal due
        if time.monotonic() >= due and Trainer.objects.filter(pk=trainer.pk).exists():
            presence.arrive(key, trainer, battle_id)
            due = time.monotonic() + presence.RENEW_SECONDS

    renew()
    try:
        with terminal.watching(renew):
            yield
    finally:
        presence.leave(key)
