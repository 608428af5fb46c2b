"""What hints ask of a world about a foe: the sets that it may have, and the blows each way."""

from pathlib import Path
from typing import Any, Literal, NamedTuple


class TeamOrigin(NamedTuple):
    """How the foe's team came to be, which everyone knows."""

    source: Literal["met", "deck", "random", "built", "run"] = "met"
    """`met` is in the adventure and `run` in a run; the others are a format's."""
    clauses: tuple[str, ...] = ()
    bans: tuple[str, ...] = ()
    fixtures: Path | None = None
    """The folder that random teams are drawn from."""


class PossibleSet(NamedTuple):
    """A battle in which the foe's active Pokémon has one of the sets that it may have."""

    state: Any
    share: float = 1
    name: str = ""
    unshown_moves: dict[str, float] = {}
    """By id, the chance of each that it has yet to use, given this set."""
    item: str = ""
    ability: str = ""
    """The names of those that it has yet to show."""
    is_unusual: bool = False
    """Whether the set is only the nearest to what it has shown."""


class MoveDamage(NamedTuple):
    """What one move of an active Pokémon would do to the other, critical hits aside."""

    id: str
    name: str
    type: str | None = None
    damage: tuple[int, int] | None = None
    """The least and the most, in HP. None for a status move, or one that cannot be told."""
    hit_chance: float = 1
    knockout: float = 0
    """Its chance, accuracy included."""
    usable: bool = True
    is_sacrifice: bool = False
    """Whether its user faints."""
