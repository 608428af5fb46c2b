"""The Dex: one world's content, frozen."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pokedex.dex.discoveries import Discovery
from pokedex.dex.records import Ability, Area, Item, Move, Nature, Opponent, Species, Stock, Type
from pokedex.dex.runs.bosses import Boss
from pokedex.dex.runs.events import RunEvent
from pokedex.dex.runs.perks import Perk

SpeciesT = TypeVar("SpeciesT", bound=Species, covariant=True)
MoveT = TypeVar("MoveT", bound=Move, covariant=True)
ItemT = TypeVar("ItemT", bound=Item, covariant=True)


# Compared and hashed by identity, so that tables derived from a Dex can be cached on it.
@dataclass(frozen=True, eq=False, repr=False)
class Dex(Generic[SpeciesT, MoveT, ItemT]):
    world: str
    types: Mapping[str, Type]
    species: Mapping[str, SpeciesT]
    moves: Mapping[str, MoveT]
    items: Mapping[str, ItemT]
    abilities: Mapping[str, Ability]
    natures: Mapping[str, Nature]
    areas: Mapping[str, Area]
    opponents: Mapping[str, Opponent]
    stock: Mapping[str, Stock]
    discoveries: Mapping[str, Discovery]
    perks: Mapping[str, Perk]
    events: Mapping[str, RunEvent]
    bosses: Mapping[str, Boss]

    def effectiveness(self, attacking: str | None, defending: Iterable[str]) -> float:
        multiplier = 1.0
        if attacking is not None:
            against = self.types[attacking].against
            for defender in defending:
                multiplier *= against.get(defender, 1)
        return multiplier


AnyDex = Dex[Any, Any, Any]
