"""Bringing in new bundled data around the host's own edits."""

from collections.abc import Iterator
from contextlib import suppress

from pokedex.dex import DexError, Document, World, build_dex
from pokedex.dex.documents import Change, Values, by_key, changes_between, with_changes


def upgrade_changes(stored: Document, shipped: Document, bundled: Document) -> Iterator[Change]:
    """What changed from `shipped` to `bundled`, but for each field that the host has changed."""
    records = by_key(stored)
    for update in changes_between(shipped, bundled):
        ours = records.get((update.section, update.key))
        if ours == update.before:
            yield update
        elif ours and update.before and update.after:
            edited = Change(update.section, update.key, update.before, ours).altered_fields()
            merged = {name: value for name, value in update.after.items() if name not in edited}
            merged |= {name: ours[name] for name in edited if name in ours}
            if "learnset" in edited and "learnset" in update.altered_fields():
                lists = (each.get("learnset", []) for each in (update.before, ours, update.after))
                merged["learnset"] = _merged_learnset(*lists)
            if merged != ours:
                yield Change(update.section, update.key, ours, merged)


def _merged_learnset(shipped: list[Values], ours: list[Values], new: list[Values]) -> list[Values]:
    """Row by row, since one added move should not cost a species every correction."""
    touched = {row["move"] for row in (*shipped, *ours) if (row in shipped) != (row in ours)}
    kept = [row for row in ours if row in new or row["move"] in touched]
    return kept + [row for row in new if row not in kept and row["move"] not in touched]


def playable_changes(world: World, stored: Document, changes: list[Change]) -> list[Change]:
    """As many of the changes as leave a valid Dex.

    One may clash with an edit: a new species may need a move that the host has deleted. Raises
    `DexError` if the stored content is not valid either with them all or without.
    """
    with suppress(DexError):
        build_dex(world, with_changes(stored, changes))
        return changes
    build_dex(world, stored)
    accepted: list[Change] = []

    def refused_of(batch: list[Change]) -> list[Change]:
        try:
            build_dex(world, with_changes(stored, accepted + batch))
        except DexError:
            half = len(batch) // 2
            return refused_of(batch[:half]) + refused_of(batch[half:]) if half else batch
        accepted.extend(batch)
        return []

    # One that was refused may fit once a later one is in.
    while changes and len(refused := refused_of(changes)) < len(changes):
        changes = refused
    return accepted
