"""One version of a battle, apart from its row. It never changes, so threads can share it."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import Any, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from battles.engine.contract import Ruleset
from battles.engine.events import Event
from battles.engine.rulesets import RULESETS
from battles.engine.views import View
from battles.live.position import Position
from battles.models import Battle, Decision, Seat
from battles.models.battle import unpacked
from battles.models.clock import Clock
from battles.models.settings import BattleSettings
from common.database.prepared import Prepared
from pokedex.dex import AnyDex
from pokedex.snapshots import dex_at

_CHANGING = (
    *("version", "turn", "decision", "deciding", "choices", "clock", "faulted"),
    *("winner", "ending", "finished", "state"),
)
_FIXED = ("id", "world", "mode", "settings", "snapshot_id", "engine_version", "seed")
_newer = Prepared(
    lambda pk, known: Battle.objects.filter(pk=pk, version__gt=known).values_list(*_CHANGING),
    str,
    int,
)
_events = Prepared(
    lambda pk, first: Decision.objects.filter(battle=pk, number__gte=first).values_list("events"),
    str,
    int,
)


class LiveSeat(Struct, frozen=True):
    name: str
    label: str
    """The name, with a computer player marked as one."""
    face: str
    computer: str
    trainer_id: int | None
    has_bag: bool
    bot: bool
    constants: msgspec.Raw | None

    @classmethod
    def of(cls, seat: Seat) -> Self:
        shown = seat.name, str(seat), seat.face, seat.computer, seat.trainer_id
        return cls(*shown, bool(seat.entrant.bag), seat.bot, seat.constants)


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
    """By decision, for the last few that this process played or read."""

    @classmethod
    def of(cls, row: Battle) -> Self:
        seats = tuple(map(LiveSeat.of, row.seats))
        fixed = {name: getattr(row, name) for name in _FIXED}
        changing = _parsed(row, seats, {name: getattr(row, name) for name in _CHANGING})
        return cls(**fixed, **changing, seats=seats)

    def latest(self) -> "LiveBattle":
        """As its row now stands, with the events that have led there."""
        for row in _newer(self.id, self.version):
            columns = dict(zip(_CHANGING, row, strict=True))
            battle = replace(self, **_parsed(self, self.seats, columns))
            return battle.with_events_since(self.decision)
        return self

    def with_events_since(self, decision: int) -> "LiveBattle":
        return replace(self, recent_events=dict(enumerate(self.events_since(decision), decision)))

    def packed_state(self) -> Any:
        """For its row. A battle that began in 1.0 has no constants, so keeps them there."""
        pack = self.ruleset.pack if self.seats[0].constants else self.ruleset.save
        return pack(self.position.state)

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
        return [events for (events,) in _events(self.id, decision)[: self.decision - decision]]

    def has_events_since(self, decision: int) -> bool:
        """Whether `events_since` needs no query."""
        return all(number in self.recent_events for number in range(decision, self.decision))


def _parsed(
    battle: Battle | LiveBattle, seats: Sequence[LiveSeat], columns: dict[str, Any]
) -> dict[str, Any]:
    constants = [seat.constants for seat in seats]
    load = partial(unpacked, battle.world, battle.snapshot_id, columns.pop("state"), constants)
    sides = {name: tuple(columns[name]) for name in ("deciding", "choices")}
    return {**columns, **sides, "position": Position(battle.ruleset, load)}
