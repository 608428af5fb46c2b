"""A run's events: a few lines, and a choice with a price or a risk."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from pokedex.dex import art
from pokedex.dex.discoveries import MOST_OPTIONS, Passage
from pokedex.dex.records import Count, Entry, Name, Percent, Record, Slug
from pokedex.dex.runs.bosses import ACTS, Act

Toll = Annotated[int, Meta(ge=0, le=90)]


class EventOption(Record, frozen=True, kw_only=True):
    """Its cost and toll are always paid. All that it gives comes only if its chance comes off."""

    label: Name
    cost: Count = 0
    toll: Toll = 0
    """The percentage of its HP that each of the party loses. None faints of it."""
    chance: Percent = 100
    success: Passage = ""
    failure: Passage = ""
    mishap: Literal["brn", "par", "psn", "slp"] | None = None
    """The status that a failure gives the lead."""
    coins: Count = 0
    heal: Percent = 0
    levels: Annotated[int, Meta(ge=0, le=20)] = 0
    item: Slug | None = None
    move: Slug | None = None
    perk: Slug | None = None
    species: Slug | None = None
    surprise: Literal["item", "move", "perk", "recruit"] | None = None


class RunEvent(Entry, frozen=True, kw_only=True):
    text: Passage
    picture: Literal[art.Find, art.Portrait] = "signpost"
    first_act: Act = 1
    last_act: Act = ACTS
    options: tuple[EventOption, ...] = ()

    def faults(self) -> Iterator[str]:
        if not self.text.strip():
            yield "it needs a text"
        if self.first_act > self.last_act:
            yield "its first act is after its last"
        if not 1 <= len(self.options) <= MOST_OPTIONS:
            yield f"it needs from 1 to {MOST_OPTIONS} options"
        for option in self.options:
            if not option.success:
                yield f"“{option.label}” needs a text for its success"
            gains = option.coins, option.heal, option.levels, option.item, option.move, option.perk
            if not any((*gains, option.species, option.surprise)):
                yield f"“{option.label}” gives nothing"
            if option.chance < 100 and not option.failure:
                yield f"“{option.label}” can fail, so it needs a text for its failure"
