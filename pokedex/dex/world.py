"""What the pokédex needs to know of a world."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct

from pokedex.dex.frozen import AnyDex
from pokedex.dex.records import Ability, Evolution, Item, Move, Record, Species

if TYPE_CHECKING:
    from pokedex.dex.sources import Reading, Source

Document = dict[str, list[dict[str, Any]]]
"""A world's content as plain JSON values: a list of records for each section of the Dex."""

Vocabularies = dict[tuple[type[Record], str], Mapping[str, str]]
"""By record and field: the names that the field may hold, each with its meaning."""


class World:
    key: ClassVar[str]
    name: ClassVar[str]
    tagline: ClassVar[str]
    species_record: ClassVar[type[Species]] = Species
    move_record: ClassVar[type[Move]] = Move
    item_record: ClassVar[type[Item]] = Item
    move_noun: ClassVar[str] = "move"
    sections_in_own_files: ClassVar[tuple[str, ...]] = ()
    """Those that `write_files` exports, in place of JSON."""
    fields_bundled_apart: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """By section: what its bundled list leaves to another file, and so does not reset."""
    builds_teams: ClassVar[bool] = False
    """Whether a format may use built or generated teams."""
    has_runs: ClassVar[bool] = False
    stats_follow_level: ClassVar[bool] = True
    """False where a Pokémon stores its stats, so that a format cannot set its level."""
    team_size_varies: ClassVar[bool] = True
    team_clauses: ClassVar[Mapping[str, str]] = {}
    """The clauses that `team_faults` knows, each in plain words."""

    def read_bundled(self, folder: Path) -> Document:
        """The content that ships with the game: by default, one JSON file a section."""
        return {path.stem: json.loads(path.read_bytes()) for path in sorted(folder.glob("*.json"))}

    def reads(self, source: "Source") -> bool:
        """Whether a file is of a format that `read_files` knows."""
        return False

    def read_files(self, sources: Sequence["Source"], known: AnyDex, reading: "Reading") -> None:
        raise NotImplementedError

    def write_files(self, dex: AnyDex) -> dict[str, bytes]:
        return {}

    def faults(self, dex: AnyDex) -> Iterator[str]:
        """What would break this world's battles, beyond a reference to something missing."""
        yield from ()

    def team_faults(
        self,
        dex: AnyDex,
        team: Sequence[dict[str, Any]],
        clauses: Collection[str],
        bans: Collection[str],
    ) -> Iterator[str]:
        """Why a format would refuse these Pokémon, which are in the form that battles read."""
        banned = (form["species"] for form in team if form["species"] in bans)
        yield from (f"{dex.species[slug].name} is banned." for slug in banned)

    def counterparts(self, dex: AnyDex, form: dict[str, Any], random: Random) -> Iterator[Struct]:
        """Pokémon that would give this one a fair fight, the best first."""
        yield from ()

    def describe_move(self, dex: AnyDex, move: Any) -> str:
        raise NotImplementedError

    def describe_item(self, dex: AnyDex, item: Any) -> str:
        raise NotImplementedError

    def describe_ability(self, dex: AnyDex, ability: Ability) -> str:
        return "Abilities do nothing in this world."

    def vocabularies(self, dex: AnyDex) -> Vocabularies:
        return {}

    def evolution_conditions(self, dex: AnyDex) -> Mapping[str, str]:
        """The wording of each value that an evolution's `condition` may take."""
        return {}

    def describe_evolution(self, dex: AnyDex, evolution: Evolution) -> str:
        parts = (
            evolution.level and f"from level {evolution.level}",
            evolution.item and f"by {dex.items[evolution.item].name}",
            self.evolution_conditions(dex).get(evolution.condition),
        )
        wording = ", ".join(part for part in parts if part)
        return wording[:1].upper() + wording[1:]
