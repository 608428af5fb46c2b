"""One version of a battle, apart from its row. It never changes, so threads can share it."""

from collections.abc import Mapping
from datetime import datetime
from functools import cached_property
from typing import Any, Self

from msgspec import Struct

from battles.engine.contract import Ruleset
from battles.engine.events import Event
from battles.engine.rulesets import RULESETS
from battles.engine.views import View
from battles.models import Battle, Decision, Seat
from battles.models.clock import Clock
from battles.models.settings import BattleSettings
from pokedex.dex import AnyDex
from pokedex.snapshots import dex_at

COLUMNS = (
    "turn",
    "decision",
    "deciding",
    "choices",
    "clock",
    "faulted",
    "winner",
    "ending",
    "finished",
)
"""Those that play changes, besides the state and the version."""
_FIXED = ("id", "world", "mode", "settings", "snapshot_id", "engine_version", "seed")


class LiveSeat(Struct, frozen=True):
    name: str
    label: str
    """The name, with a computer player marked as one."""
    face: str
    computer: str
    trainer_id: int | None
    has_bag: bool
    bot: bool

    @classmethod
    def of(cls, seat: Seat) -> Self:
        has_bag = bool(seat.entrant.bag)
        return cls(
            seat.name, str(seat), seat.face, seat.computer, seat.trainer_id, has_bag, seat.bot
        )


class Position:
    """The engine's state, loaded once and only read, with the views made of it so far."""

    def __init__(self, world: str, snapshot_id: str, saved: dict[str, Any]) -> None:
        self._ruleset, self._snapshot_id = RULESETS[world], snapshot_id
        self.saved = saved
        self._views: dict[int | None, View] = {}

    @cached_property
    def state(self) -> Any:
        return self._ruleset.load(dex_at(self._snapshot_id), self.saved)

    def view(self, viewer: int | None) -> View:
        if viewer not in self._views:
            self._views[viewer] = self._ruleset.view(self.state, viewer)
        return self._views[viewer]

    def followed_by(self, state: Any) -> "Position":
        """Takes the state over: nobody may change it afterwards."""
        position = Position(self._ruleset.key, self._snapshot_id, self._ruleset.save(state))
        position.state = state
        return position


class LiveBattle(Struct, frozen=True, kw_only=True):
    """`battles.models.Battle` says what each column means."""

    id: str
    world: str
    mode: str
    settings: BattleSettings
    snapshot_id: str
    engine_version: int
    seed: str
    seats: tuple[LiveSeat, ...]

    version: int
    turn: int
    decision: int
    deciding: tuple[bool, ...]
    choices: tuple[str | None, ...]
    clock: Clock | None
    faulted: bool
    winner: int | None
    ending: str
    finished: datetime | None
    position: Position
    recent_events: Mapping[int, list[Event]] = {}
    """By decision, for the last few that this process played."""

    @classmethod
    def of(cls, row: Battle) -> Self:
        columns = {name: getattr(row, name) for name in (*_FIXED, *COLUMNS, "version")}
        columns |= {"deciding": tuple(row.deciding), "choices": tuple(row.choices)}
        position = Position(row.world, row.snapshot_id, row.state)
        return cls(**columns, seats=tuple(map(LiveSeat.of, row.seats)), position=position)

    @property
    def ruleset(self) -> Ruleset[Any]:
        return RULESETS[self.world]

    @property
    def dex(self) -> AnyDex:
        return dex_at(self.snapshot_id)

    @property
    def awaited(self) -> list[int]:
        """The sides that have yet to answer the open decision."""
        return [side for side in (0, 1) if self.deciding[side] and self.choices[side] is None]

    @property
    def people_awaited(self) -> list[int]:
        """Whose clocks run. A computer never loses on time."""
        return [side for side in self.awaited if not self.seats[side].computer]

    def view_for_search(self, side: int) -> View:
        return self.ruleset.view(self.position.state, side, for_search=True)

    def last_public_view(self) -> View:
        """As it was stored, so it needs no engine."""
        return Decision.objects.get(battle=self.id, number=self.decision - 1).view

    def events_since(self, decision: int) -> list[list[Event]]:
        if self.has_events_since(decision):
            return [self.recent_events[number] for number in range(decision, self.decision)]
        rows = Decision.objects.filter(battle=self.id, number__range=(decision, self.decision - 1))
        return list(rows.values_list("events", flat=True))

    def has_events_since(self, decision: int) -> bool:
        """Whether `events_since` needs no query."""
        return decision >= self.decision or decision in self.recent_events
