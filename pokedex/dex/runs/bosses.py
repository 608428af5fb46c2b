"""The bosses that close a run's acts."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from pokedex.dex import art
from pokedex.dex.records import Entry, Level, Record, Slug, Speech

ACTS = 3

Act = Annotated[int, Meta(ge=1, le=ACTS)]


class BossPokemon(Record, frozen=True, kw_only=True):
    species: Slug
    level: Level
    moves: Annotated[tuple[Slug, ...], Meta(max_length=4)] = ()
    item: Slug | None = None
    ability: Slug | None = None


class Boss(Entry, frozen=True, kw_only=True):
    act: Act
    plan: Speech
    """What the map says of how they fight."""
    doubles: bool = False
    perk: Slug | None = None
    team: tuple[BossPokemon, ...] = ()
    portrait: art.Portrait = "veteran"
    backdrop: art.Backdrop = "arena"
    greeting: Speech = ""
    when_beaten: Speech = ""
    when_winning: Speech = ""

    def faults(self) -> Iterator[str]:
        if not 1 <= len(self.team) <= 6:
            yield "it needs from 1 to 6 Pokémon"
        if any(len(set(each.moves)) < len(each.moves) for each in self.team):
            yield "one of its Pokémon has the same move twice"
