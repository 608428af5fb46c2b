"""One trainer's time at the terminal, from logging in to leaving."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Concatenate, ParamSpec, TypeVar

from django.db import transaction

from battles.console.ui.terminal import Terminal
from battles.console.worlds import CONSOLE_MENUS
from battles.models import Battle
from battles.runtime import presence
from battles.runtime.context import Runtime
from common.errors import RefusedError
from pokedex.dex import AnyDex
from pokedex.snapshots import current_dex
from trainers.locking import lock
from trainers.models import Trainer
from trainers.saves import roll_back, write_save
from trainers.worlds import OWNERSHIP_RULES

P = ParamSpec("P")
T = TypeVar("T")


class ConsoleSession:
    def __init__(
        self,
        terminal: Terminal,
        trainer: Trainer,
        random: Random | None,
        server: Runtime | None = None,
    ) -> None:
        self.terminal, self.trainer = terminal, trainer
        self.runtime = server or Runtime()
        self.is_remote = server is not None
        """A remote player has no say over files, or over any trainer but their own."""
        self.random = random
        """None unless the game is to be repeatable."""
        self.world_menus = CONSOLE_MENUS[trainer.world]
        self.ownership = OWNERSHIP_RULES[trainer.world]
        self._first_save = write_save(trainer)
        self._first_revision, self._own_changes = trainer.revision, 0

    @property
    def dex(self) -> AnyDex:
        return current_dex(self.trainer.world)

    @property
    def balance(self) -> str:
        return self.ownership.money(self.trainer.money)

    def seed(self) -> str | None:
        return f"{self.random.getrandbits(128):032x}" if self.random else None

    def call(
        self, service: Callable[Concatenate[Trainer, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Every change goes through here, so that one made anywhere else can be told."""
        with transaction.atomic():
            lock(self.trainer)
            before = self.trainer.revision
            result = service(self.trainer, *args, **kwargs)
            self.refresh()
        self._own_changes += self.trainer.revision - before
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

    def refresh(self) -> None:
        """Takes no lock, so that a screen can be read while another program writes."""
        try:
            self.trainer.refresh_from_db()
        except Trainer.DoesNotExist:
            raise RefusedError(f"{self.trainer.name} no longer exists.") from None

    @contextmanager
    def in_battle(self, battle: Battle) -> Iterator[None]:
        """The one change that a battle's end makes is the session's, whichever process made it."""
        self.refresh()
        before = self.trainer.revision
        yield
        self.refresh()
        if any(seat.trainer_id == self.trainer.pk for seat in battle.seats):
            self._own_changes += min(1, self.trainer.revision - before)

    @property
    def made_progress(self) -> bool:
        return self._own_changes > 0

    def undo(self) -> None:
        """Refused if there has been any change besides the session's own."""
        expected = self._first_revision + self._own_changes
        roll_back(self.trainer, self._first_save, revision=expected)


@contextmanager
def present(terminal: Terminal, trainer: Trainer, battle_id: str = "") -> Iterator[None]:
    """Keeps the trainer online, or at a battle, however long a prompt waits."""
    key, due = f"console.{secrets.token_hex(8)}", 0.0

    def renew() -> None:
        nonlocal due
        if time.monotonic() >= due:
            presence.arrive(key, trainer, battle_id)
            due = time.monotonic() + presence.RENEW_SECONDS

    renew()
    try:
        with terminal.watching(renew):
            yield
    finally:
        presence.leave(key)
