"""Reads Elemental's text tables into a document, with every fault at once."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, TypeVar

import msgspec

from pokedex.dex import DexError, Document
from pokedex.dex.cells import CellError, name_list, one_of
from pokedex.dex.names import slug_for
from pokedex.dex.records import Entry
from pokedex.dex.sources import Reading
from pokedex.dex.tables import Row, read_table
from pokedex.worlds.elemental import columns
from pokedex.worlds.elemental.drafts import (
    Draft,
    Faults,
    keep_unsaid,
    out_of_bounds,
    read_plain_columns,
)
from pokedex.worlds.elemental.records import ElementalDex, ElementalSpecies, Skill
from pokedex.worlds.elemental.validation import evolves_into_itself, skill_faults, species_faults

EntryT = TypeVar("EntryT", bound=Entry)


def read_tables(
    files: Iterable[tuple[str, bytes]],
    known: ElementalDex | None = None,
    reading: Reading | None = None,
) -> Document:
    """The `species` and `moves` of any of the three tables, from (file name, content) pairs.

    Rows may name the species, skills and elements of `known`, the Dex that they will join.
    The records are also added to `reading`, each with its line.
    """
    drafts: list[Draft] = []
    file_faults: Faults = []
    all_read = True
    for name, data in files:
        try:
            table = read_table(name, data, columns.LAYOUTS)
        except DexError as error:
            file_faults += error.faults
            all_read = False
        else:
            file_faults += table.faults
            drafts += (Draft(table.layout.name, row, {}, []) for row in table.rows)
    if not drafts and not file_faults:
        raise DexError(["The files hold no species and no skill"])

    species = [draft for draft in drafts if draft.table == "species"]
    skills = [draft for draft in drafts if draft.table != "species"]
    old_species, old_skills = (known.species, known.moves) if known else ({}, {})
    _share_names(species, old_species)
    _share_names(skills, old_skills)
    elements = columns.ELEMENTS | _slugs_by_spelling([], known.types if known else {})
    skill_slugs = _slugs_by_spelling(skills, old_skills)
    for draft in skills:
        read_plain_columns(draft)
        draft.fields["kind"] = columns.SKILL_KINDS[draft.table]
        draft.fields["type"] = draft.read(columns.ELEMENT, partial(one_of, elements))
    for draft in species:
        read_plain_columns(draft)
        draft.fields["types"] = [draft.read(columns.ELEMENT, partial(one_of, elements))]
        # A table that could not be read may be the one that holds the skills.
        _read_learnset(draft, skill_slugs if all_read else None)
    _link_forms(species, old_species)
    _number(species, old_species)
    keep_unsaid(species, old_species)
    keep_unsaid(skills, old_skills)

    document = {
        "species": _records(species, ElementalSpecies, species_faults),
        "moves": _records(skills, Skill, skill_faults),
    }
    row_faults = [f"{draft.row.place}: {fault}" for draft in drafts for fault in draft.faults]
    if file_faults or row_faults:
        raise DexError(file_faults + row_faults)
    if reading:
        _add_to(reading, "species", species, document)
        _add_to(reading, "moves", skills, document)
    return document


def _add_to(reading: Reading, section: str, drafts: list[Draft], document: Document) -> None:
    for draft, values in zip(drafts, document[section], strict=True):
        reading.add(section, draft.slug, values, draft.row.place)
        if columns.is_as_1_0_exported(draft.table, draft.row.cells):
            reading.exported_by_1_0.add((section, draft.slug))


def _share_names(drafts: list[Draft], known: Mapping[str, Entry]) -> None:
    spellings = [*known, *(entry.name for entry in known.values())]
    names = {name.casefold() for name in (*spellings, *(d.cell(columns.NAME) for d in drafts))}
    for draft in drafts:
        draft.names = names


def _slugs_by_spelling(drafts: list[Draft], known: Mapping[str, Entry]) -> dict[str, str]:
    """A record is named by its name or, which wins, by its slug."""
    names = {slug: entry.name for slug, entry in known.items()}
    names |= {draft.slug: draft.cell(columns.NAME) for draft in drafts}
    spellings = {slug_for(name): slug for slug, name in names.items()} | {s: s for s in names}
    spellings.pop("", None)
    return spellings


def _read_learnset(draft: Draft, skills: Mapping[str, str] | None) -> None:
    names = draft.read(columns.SKILLS, name_list) or []
    spelt = map(slug_for, names)
    draft.fields["learnset"] = [{"move": (skills or {}).get(each, each)} for each in spelt]
    if skills is not None:
        draft.faults += (f"there is no skill “{n}”" for n in names if slug_for(n) not in skills)


def _link_forms(drafts: list[Draft], known: Mapping[str, ElementalSpecies]) -> None:
    slugs = _slugs_by_spelling(drafts, known)

    def find(name: str) -> str:
        if slug_for(name) not in slugs:
            raise CellError("is not among the species")
        return slugs[slug_for(name)]

    next_forms = {slug: each.into for slug, old in known.items() for each in old.evolutions}
    for draft in drafts:
        # A table without the column says nothing of evolution, so what is known stays.
        if columns.AFTER.heading.title in draft.row.cells:
            next_forms.pop(draft.slug, None)
        if after := draft.read(columns.AFTER, find):
            next_forms[draft.slug] = after

    later_forms = set(next_forms.values())
    for draft in drafts:
        before = draft.read(columns.BEFORE, find)
        if before and next_forms.get(before) != draft.slug:
            name = draft.cell(columns.BEFORE)
            draft.faults.append(f"Before is “{name}”, whose After is not this species")
        if evolves_into_itself(draft.slug, next_forms):
            draft.faults.append("its evolutions form a loop")
        if draft.slug in next_forms:
            draft.fields["evolutions"] = [{"into": next_forms[draft.slug]}]
        may_start = draft.slug not in known or known[draft.slug].starter
        draft.fields.setdefault("starter", may_start and draft.slug not in later_forms)


def _number(drafts: list[Draft], known: Mapping[str, ElementalSpecies]) -> None:
    """A species without a number keeps the one that it has, or follows the highest."""
    given = [draft.fields.get("number", 0) for draft in drafts]
    highest = max([0, *given, *(each.number for each in known.values())])
    for draft in drafts:
        if draft.slug in known:
            draft.fields.setdefault("number", known[draft.slug].number)
        elif "number" not in draft.fields:
            draft.fields["number"] = highest = highest + 1


def _records(
    drafts: list[Draft], record_class: type[EntryT], faults_of: Callable[[EntryT], Iterator[str]]
) -> list[dict[str, Any]]:
    records = []
    first_places: dict[str, Row] = {}
    for draft in drafts:
        if not draft.faults:
            try:
                record = msgspec.convert(draft.fields, record_class)
            except msgspec.ValidationError as error:
                draft.faults.append(out_of_bounds(draft, str(error)))
            else:
                draft.faults += faults_of(record)
                records.append(msgspec.json.decode(msgspec.json.encode(record)))
        first = first_places.setdefault(draft.slug, draft.row)
        if draft.slug and first is not draft.row:
            draft.faults.append(f"“{draft.cell(columns.NAME)}” is already at {first.place}")
    return records
