"""What a player's log says of each foe's training and item, beyond what it has shown outright."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from battles.engine.events import Event
from battles.engine.gen3.stats import MAX_STAGE
from battles.engine.gen3.weather import WEATHER_WORDS
from pokedex.worlds.gen3.vocabulary import STATUS_WORDS

_SCREENS = ("reflect", "light_screen")
# After these, a Pokémon is no longer what its set says, until it leaves.
_ALTERING = {
    *("transformed", "form", "type_changed", "flash_fire", "charged", "ability_copied"),
    *("swapped_abilities", "swapped_items", "stole", "knocked_off", "identified"),
}
_AFTER_LEFTOVERS = {
    *("brn_damage", "psn_damage", "sapped", "nightmare_damage", "curse_damage", "hurt"),
    *("foreseen_landed", "faint"),
}


class Fighter(NamedTuple):
    """A Pokémon on the field, at one moment."""

    side: int
    slot: int = 0
    share: float = 1
    """Of its HP: exact for the viewer's, and rounded up to a percent for the foe's."""
    status: str = ""
    stages: dict[str, int] = {}
    screens: frozenset[str] = frozenset()
    is_altered: bool = False


class Hit(NamedTuple):
    move: str
    user: Fighter
    target: Fighter
    weather: str
    share_left: float


class Order(NamedTuple):
    """Two moves of one turn, with their users as it began."""

    moves: tuple[str, str]
    first: Fighter
    second: Fighter
    weather: str


@dataclass
class Clues:
    hits: list[Hit] = field(default_factory=list)
    """Those that it dealt and those that it took."""
    orders: list[Order] = field(default_factory=list)
    went_unhealed: bool = False
    changed_moves: bool = False
    """Without leaving the field."""


def clues_in(log: Iterable[Event], viewer: int) -> dict[int, Clues]:
    """By the foe's slot."""
    reader = _Reader(1 - viewer)
    for event in log:
        reader.read(event)
    return reader.clues


class _Reader:
    def __init__(self, foe: int) -> None:
        self.clues: dict[int, Clues] = defaultdict(Clues)
        self._foe, self._weather = foe, ""
        self._field = [Fighter(0), Fighter(1)]
        self._passing = [False, False]
        self._last_move = ""
        self._is_critical = False
        self._begin_turn()

    def _begin_turn(self) -> None:
        self._opening, self._opening_weather = list(self._field), self._weather
        self._moved: list[tuple[int, str]] = []
        self._kinds: set[str] = set()

    @property
    def _current(self) -> Clues:
        return self.clues[self._field[self._foe].slot]

    def read(self, event: Event) -> None:
        kind = event.kind
        stem, _, ending = kind.rpartition("_")
        self._kinds.add(kind)
        if kind == "turn":
            is_hurt = event.amount > 1 and self._field[self._foe].share < 1
            self._current.went_unhealed |= is_hurt and self._kinds.isdisjoint(_AFTER_LEFTOVERS)
            self._begin_turn()
        elif stem in WEATHER_WORDS and ending in ("began", "ended"):
            self._weather = stem if ending == "began" else ""
        elif kind == "hazed":
            self._field = [each._replace(stages={}) for each in self._field]
        elif event.side is not None and stem in _SCREENS:
            fighter = self._field[event.side]
            screens = fighter.screens | {stem} if ending == "began" else fighter.screens - {stem}
            self._field[event.side] = fighter._replace(screens=screens)
        # Events stored by 1.0 name no slot, and are passed over.
        elif event.pokemon and event.pokemon.position is not None:
            side = event.pokemon.side
            after = self._after(self._field[side], event)
            self._note(event, after)
            self._field[side] = after

    def _after(self, fighter: Fighter, event: Event) -> Fighter:
        kind, side, stages = event.kind, fighter.side, fighter.stages
        if event.pokemon and event.details:
            passed, self._passing[side] = stages if self._passing[side] else {}, False
            fighter = Fighter(
                side, event.pokemon.slot, 1, event.details.status, passed, fighter.screens
            )
        if event.hp is not None:
            hp, most = event.exact_hp or (event.hp, 100)
            return fighter._replace(share=hp / most)
        if kind in STATUS_WORDS or kind.removesuffix("_ended") == fighter.status:
            return fighter._replace(status=kind if kind in STATUS_WORDS else "")
        if event.stages and event.subject:
            stages = stages | {event.subject.id: stages.get(event.subject.id, 0) + event.stages}
        elif kind == "belly_drum":
            stages = stages | {"atk": MAX_STAGE}
        elif kind == "psyched_up":
            stages = self._field[1 - side].stages
        elif kind == "stages_restored":
            stages = {stat: stage for stat, stage in stages.items() if stage > 0}
        self._passing[side] |= kind == "passing_baton"
        return fighter._replace(stages=stages, is_altered=fighter.is_altered or kind in _ALTERING)

    def _note(self, event: Event, after: Fighter) -> None:
        side, kind = after.side, event.kind
        if kind == "enter" and side == self._foe:
            self._last_move = ""
        elif kind in ("move", "critical"):
            self._is_critical = kind == "critical"
            if kind == "move" and event.subject and not event.source:
                self._note_move(side, event.subject.id)
        elif kind == "damage" and event.source and not self._is_critical:
            user, target = self._field[1 - side], self._field[side]
            if not (user.is_altered or target.is_altered or "chased" in self._kinds):
                hit = Hit(event.source.id, user, target, self._weather, after.share)
                self._current.hits.append(hit)

    def _note_move(self, side: int, move: str) -> None:
        if side == self._foe:
            self._current.changed_moves |= self._last_move not in ("", move)
            self._last_move = move
        self._moved.append((side, move))
        if len(self._moved) == 2 and self._moved[0][0] != side and "enter" not in self._kinds:
            first, second = self._opening[1 - side], self._opening[side]
            if not (first.is_altered or second.is_altered):
                moves = self._moved[0][1], move
                self._current.orders.append(Order(moves, first, second, self._opening_weather))
