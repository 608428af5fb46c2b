"""Importing a host's files: planned first, then applied whole or not at all."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from pokedex.dex import DexError, Document, World
from pokedex.dex.documents import (
    Change,
    changes_between,
    document_of,
)
from pokedex.dex.sources import Reading, Source
from pokedex.mapping import write_changes
from pokedex.models.base import editing
from pokedex.snapshots import current_snapshot, dex_at
from pokedex.worlds import WORLDS
from pokedex.worlds.files import read_over


@dataclass(frozen=True)
class Plan:
    world: World
    base: str
    """The snapshot that it was made against."""
    result: Document
    changes: list[Change]
    reading: Reading

    def summary(self) -> str:
        species, moves = (len(self.reading.document.get(s, ())) for s in ("species", "moves"))
        return f"Read {species} species and {moves} {self.world.move_noun}{'s' * (moves != 1)}."


def plan_import(sources: Sequence[Source], world_key: str | None = None) -> Plan:
    """What the files would add and change."""
    base_of = cache(current_snapshot)
    dex, reading = read_over(sources, world_key, lambda key: dex_at(base_of(key)))
    base, result = base_of(dex.world), document_of(dex)
    changes = changes_between(document_of(dex_at(base)), result)
    return Plan(WORLDS[dex.world], base, result, changes, reading)


@editing()
def apply_document(world: World, base: str, result: Document) -> list[Change]:
    """Make `result` the world's content, provided that it is still the snapshot `base`."""
    if current_snapshot(world.key) != base:
        raise DexError(["The pokédex was edited in the meantime, so nothing was saved."])
    changes = changes_between(document_of(dex_at(base)), result)
    if changes:
        write_changes(world, changes)
        current_snapshot(world.key)
    return changes
