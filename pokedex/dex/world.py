"""What the pokédex needs to know of a world."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, ClassVar

from pokedex.dex.frozen import AnyDex
from pokedex.dex.records import Item, Move, Species

Document = dict[str, list[dict[str, Any]]]
"""A world's content as plain JSON values: a list of records for each section of the Dex."""


class World:
    key: ClassVar[str]
    name: ClassVar[str]
    tagline: ClassVar[str]
    species_record: ClassVar[type[Species]] = Species
    move_record: ClassVar[type[Move]] = Move
    item_record: ClassVar[type[Item]] = Item

    def read_bundled(self, folder: Path) -> Document:
        """The content that ships with the game: by default, one JSON file a section."""
        return {path.stem: json.loads(path.read_bytes()) for path in sorted(folder.glob("*.json"))}

    def faults(self, dex: AnyDex) -> Iterator[str]:
        """What would break this world's battles, beyond a reference to something missing."""
        yield from ()

    def describe_move(self, dex: AnyDex, move: Any) -> str:
        raise NotImplementedError

    def describe_item(self, dex: AnyDex, item: Any) -> str:
        raise NotImplementedError
