"""Writes Elemental's species and skills as the three text tables."""

import re
from collections.abc import Mapping, Sequence

import msgspec

from pokedex.dex import slug_of
from pokedex.dex.records import Entry
from pokedex.dex.tables import write_table
from pokedex.worlds.elemental import columns
from pokedex.worlds.elemental.columns import COLUMNS, Column
from pokedex.worlds.elemental.records import ElementalDex, ElementalSpecies, Skill

Cells = dict[Column, str]


def write_tables(dex: ElementalDex) -> dict[str, bytes]:
    """The content of each file, by its name. `read_tables` gives the same records back."""
    previous = {each.into: form for form in dex.species.values() for each in form.evolutions}
    rows = {"species": [_species_cells(dex, each, previous) for each in dex.species.values()]}
    for table, kind in columns.SKILL_KINDS.items():
        skills = (skill for skill in dex.moves.values() if skill.kind == kind)
        rows[table] = [_skill_cells(dex, skill, table) for skill in skills]
    return {f"{table}.txt": _table(COLUMNS[table], cells) for table, cells in rows.items()}


def _table(layout: Sequence[Column], rows: Sequence[Cells]) -> bytes:
    has_ids = any(row[columns.ID] for row in rows)
    written = [column for column in layout if has_ids or column != columns.ID]
    header = [column.heading.title for column in written]
    return write_table(header, ([row[column] for column in written] for row in rows))


def _species_cells(
    dex: ElementalDex, species: ElementalSpecies, previous: Mapping[str, ElementalSpecies]
) -> Cells:
    skills = ", ".join(_reference(dex.moves[each.move]) for each in species.learnset)
    return _plain_cells(species, "species") | {
        columns.BEFORE: _reference(previous[species.slug]) if species.slug in previous else "",
        columns.AFTER: "".join(_reference(dex.species[each.into]) for each in species.evolutions),
        columns.ELEMENT: _reference(dex.types[species.types[0]]),
        columns.SKILLS: f"[{skills}]",
        columns.STARTER: "yes" if species.starter else "no",
    }


def _skill_cells(dex: ElementalDex, skill: Skill, table: str) -> Cells:
    element = _reference(dex.types[skill.type]) if skill.type else ""
    return _plain_cells(skill, table) | {columns.ELEMENT: element}


def _plain_cells(record: Entry, table: str) -> Cells:
    not_default = msgspec.to_builtins(record)
    cells = {columns.ID: "" if slug_of(record.name) == record.slug else record.slug}
    for column in COLUMNS[table]:
        if column.fields:
            is_used = column.heading.required or not_default.keys() & column.fields
            # "5 to 10", since a spreadsheet would take "5 - 10" for a date.
            text = " to ".join(str(getattr(record, field)) for field in column.fields)
            cells[column] = text if is_used else ""
    return cells


def _reference(entry: Entry) -> str:
    is_plain = slug_of(entry.name) == entry.slug and not re.search(r"[][,;]", entry.name)
    return entry.name if is_plain else entry.slug
