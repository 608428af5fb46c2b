"""The state of a small battle.

A field of a fighter or a side is only ever replaced, never changed in place (a side's `team`
apart), so shallow copies make an independent clone.
"""

from collections.abc import Iterator
from copy import copy
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct

from battles.engine.contract import Result


class Fighter(Struct, kw_only=True):
    species: str
    name: str
    level: int
    hp: int
    max_hp: int
    moves: tuple[str, ...]
    seen: bool = False
    """Whether the foe knows of it."""
    shown_moves: tuple[str, ...] = ()
    faced_by: tuple[int, ...] = ()


FighterT = TypeVar("FighterT", bound=Fighter)


class Side(Struct, Generic[FighterT], kw_only=True):
    team: list[FighterT]
    active: int = 0

    @property
    def fighter(self) -> FighterT:
        return self.team[self.active]

    def reserves(self) -> Iterator[tuple[int, FighterT]]:
        return ((slot, each) for slot, each in enumerate(self.team) if slot != self.active)

    def clone(self) -> Self:
        twin = copy(self)
        twin.team = [copy(fighter) for fighter in self.team]
        return twin


SideT = TypeVar("SideT", bound=Side[Any])


class BattleState(Struct, Generic[SideT], kw_only=True):
    sides: tuple[SideT, SideT]
    wild: bool
    rules: tuple[str, ...]
    turn: int = 0
    """Where the sides alternate, a turn is a round in which each acts once."""
    opener: int = 0
    """Where the sides alternate, the one that acts first in every round."""
    mover: int = 0
    result: Result | None = None
    dex: Any = None
    """Shared by clones, and never saved."""

    def is_wild_hunter(self, side: int) -> bool:
        """Whether the side is a trainer in the wild, who may run and capture."""
        return self.wild and side == 0
