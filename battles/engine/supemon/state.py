"""Supémon's fighters and sides."""

from msgspec.structs import replace

from battles.engine.small.state import BattleState, Fighter, Side
from pokedex.worlds.supemon.records import BattleStat
from pokedex.worlds.supemon.sets import SupemonSet


class Supemon(Fighter, kw_only=True):
    base: SupemonSet
    """As it is owned: its stats before any move changed them."""
    changes: dict[BattleStat, int] = {}

    def stat(self, stat: BattleStat) -> int:
        base: int = getattr(self.base, stat)
        return base + self.changes.get(stat, 0)

    def as_set(self) -> SupemonSet:
        return replace(self.base, hp=self.hp)


class SupemonSide(Side[Supemon], kw_only=True):
    bag: dict[str, int] = {}
    items_used: dict[str, int] = {}
    last_item_turn: int = 0


SupemonBattle = BattleState[SupemonSide]
