"""What exploring may turn up in place of a wild Pokémon."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from msgspec import Meta

from pokedex.dex import art
from pokedex.dex.records import Count, Entry, Name, Opponent, Percent, Positive, Record, Slug

MOST_OPTIONS = 3

Passage = Annotated[str, Meta(max_length=400, pattern=r"^[^\x00-\x1f\x7f-\x9f]*\Z")]


class DiscoveryOption(Record, frozen=True, kw_only=True):
    """Its cost is always paid. All the rest happens only if its chance comes off."""

    label: Name
    cost: Count = 0
    cost_item: Slug | None = None
    chance: Percent = 100
    success: Passage = ""
    failure: Passage = ""
    item: Slug | None = None
    quantity: Annotated[int, Meta(ge=1, le=99)] = 1
    money: Count = 0
    experience: Count = 0
    species: Slug | None = None
    opponent: Slug | None = None


class Discovery(Entry, frozen=True, kw_only=True):
    """An item, a trainer or a rare Pokémon has one option, and a choice has more."""

    text: Passage
    picture: Literal[art.Find, art.Portrait] | None = None
    terrains: tuple[art.Terrain, ...] = ()
    badges_needed: Count = 0
    most_badges: Count | None = None
    weight: Positive = 10
    once: bool = False
    options: tuple[DiscoveryOption, ...] = ()

    def fits(self, terrain: str, badges: int) -> bool:
        outgrown = self.most_badges is not None and badges > self.most_badges
        here = not self.terrains or terrain in self.terrains
        return here and badges >= self.badges_needed and not outgrown

    def faults(self, opponents: Mapping[str, Opponent]) -> Iterator[str]:
        if not self.text.strip():
            yield "it needs a text"
        if not 1 <= len(self.options) <= MOST_OPTIONS:
            yield f"it needs from 1 to {MOST_OPTIONS} options"
        if self.most_badges is not None and self.most_badges < self.badges_needed:
            yield "it needs more badges than its most, so nobody would find it"
        if len({option.label for option in self.options}) < len(self.options):
            yield "two of its options have the same label"
        for option in self.options:
            if option.opponent and (met := opponents[option.opponent]).rank != "roaming":
                yield f"{met.name} is not a roaming trainer, so cannot be met by exploring"
            if option.species and option.opponent:
                yield f"“{option.label}” can start a battle with a species or an opponent, not both"
            if not (option.success or option.species or option.opponent):
                yield f"“{option.label}” needs a text for its success"
            if option.chance < 100 and not option.failure:
                yield f"“{option.label}” can fail, so it needs a text for its failure"
