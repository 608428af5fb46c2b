"""What an `OwnershipRules` says of a Pokémon, in terms that no screen needs a world to read."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

from trainers.models import Pokemon


@dataclass(frozen=True, kw_only=True)
class Summary:
    """An owned Pokémon as any screen shows it."""

    pokemon: Pokemon
    types: tuple[str, ...]
    hp: int
    max_hp: int
    hp_label: str = "HP"
    status: str = ""
    shiny: bool = False
    moves: tuple[str, ...] = ()
    level_progress: int = 0
    """Percent of the way to the next level."""
    needs_healing: bool = False
    held: str = ""
    """The name of its held item."""


class Fact(NamedTuple):
    label: str
    value: str
    note: str = ""


class StatLine(NamedTuple):
    name: str
    value: int
    extras: tuple[int, ...] = ()
    """One for each of the sheet's `stat_columns`."""
    tone: str = ""
    """`good` or `bad`, for a stat that something raises or lowers."""


class MoveLine(NamedTuple):
    slug: str
    name: str
    type: str | None
    detail: str
    """`Power 40 · PP 12/15`, `20 energy`."""
    description: str


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """What a Pokémon's own page adds to its summary."""

    stats: tuple[StatLine, ...]
    moves: tuple[MoveLine, ...]
    stat_columns: tuple[str, ...] = ()
    facts: tuple[Fact, ...] = ()
    experience: int
    """What its level implies, where an admin has set the level alone."""
    experience_to_go: int | None = None
    """None at the highest level."""


class EvolutionOption(NamedTuple):
    """An evolution that a Pokémon could take."""

    into: str
    name: str
    requirement: str
    qualified: bool
    """Whether all holds but the item."""
    item: str | None = None
    """The slug of an item that it uses up from the bag."""


class ItemUse(NamedTuple):
    """What using an item on one Pokémon would take."""

    obstacle: str = ""
    """Why it would have no effect, if so."""
    question: str = ""
    moves: tuple[MoveLine, ...] = ()
    """If any, one of them must be picked in answer to the question."""


class Growth(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What experience, an item or evolving did to one Pokémon. Moves and species are by name."""

    name: str
    """What it was called beforehand."""
    experience: int = 0
    old_level: int
    new_level: int
    learned: tuple[str, ...] = ()
    offered: tuple[str, ...] = ()
    evolved_into: str = ""
    new_name: str = ""
    """What it is called once it has evolved."""

    @property
    def lines(self) -> list[str]:
        news = [f"gained {self.experience:,} experience."] if self.experience else []
        if self.new_level > self.old_level:
            news.append(f"grew to level {self.new_level}!")
        if self.evolved_into:
            news.append(f"evolved into {self.evolved_into}!")
        name = self.new_name or self.name
        return [
            *(f"{self.name} {each}" for each in news),
            *(f"{name} learned {move}!" for move in self.learned),
            *(f"{name} wants to learn {move}." for move in self.offered),
        ]
