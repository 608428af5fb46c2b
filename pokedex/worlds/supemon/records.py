"""Supémon's species and moves. Its items need nothing beyond the shared record."""

from typing import Annotated, Literal

from msgspec import Meta

from pokedex.dex import Dex
from pokedex.dex.records import Count, Item, Move, Positive, Species

BattleStat = Literal["attack", "defence", "evasion", "accuracy", "speed"]


class SupemonSpecies(Species, frozen=True, kw_only=True):
    """Its stats are those of level 1."""

    hp: Positive
    attack: Positive
    defence: Positive
    evasion: Positive
    accuracy: Positive
    speed: Positive


class SupemonMove(Move, frozen=True, kw_only=True):
    """Either deals `damage`, or adds `change` to a `stat` of its `target`."""

    damage: Count = 0
    stat: BattleStat | None = None
    change: Annotated[int, Meta(ge=-1000, le=1000)] = 0
    target: Literal["foe", "self"] = "foe"


SupemonDex = Dex[SupemonSpecies, SupemonMove, Item]
