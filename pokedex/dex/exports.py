"""Our own files: JSON that names its world and holds sections of the Dex."""

import json
from pathlib import PurePath
from typing import Any

import msgspec

from pokedex.dex.builder import sections_of
from pokedex.dex.documents import Values, document_of, key_of, plain
from pokedex.dex.frozen import AnyDex
from pokedex.dex.names import slug_of
from pokedex.dex.sources import JsonObject, Reading, Source, in_plain_words
from pokedex.dex.versions import fits_version_1, with_newer_fields
from pokedex.dex.world import World

MARK = "pokebattle_export"
VERSION = 2

_READABLE = [kind(version) for version in range(1, VERSION + 1) for kind in (int, str)]


def export_files(world: World, dex: AnyDex) -> dict[str, bytes]:
    """The content of each file, by its name."""
    document = document_of(dex)
    return world.write_files(dex) | {
        f"{section}.json": _export_file(world, section, records)
        for section, records in document.items()
        if records and section not in world.sections_in_own_files
    }


def is_export(source: Source) -> bool:
    """The bundled files count too: each is a bare list, named for its section."""
    match source.json:
        case JsonObject() as content:
            return MARK in content
        case [JsonObject() as first, *_]:
            return "slug" in first or "item" in first
    return False


def world_named_by(source: Source) -> str:
    return slug_of(str(source.json.get("world", ""))) if isinstance(source.json, dict) else ""


def read_export(world: World, source: Source, known: AnyDex, reading: Reading) -> None:
    content = source.json
    apart = world.fields_bundled_apart if isinstance(content, list) else {}
    if isinstance(content, list):
        # A bare list names no version, so its fields tell.
        section = PurePath(source.name).stem.lower()
        version = 1 if fits_version_1(section, content) else VERSION
        content = {MARK: version, "world": world.key, section: content}
    if content[MARK] not in _READABLE:
        reading.faults.append(
            f"{source.name}: its format is {content[MARK]}, not 1 to {VERSION}; "
            "it may be from a newer PokéBattle"
        )
        return
    if slug_of(str(content.get("world"))) != world.key:
        theirs = content.get("world")
        reading.faults.append(f"{source.name}: it is of the world “{theirs}”, not “{world.key}”")
        return
    is_old = int(content[MARK]) == 1
    for section in (name for name in content if name not in (MARK, "world")):
        for row in _rows_of(world, source, section, content[section], reading):
            stored = getattr(known, section).get(key_of(row))
            whole = with_newer_fields(section, row, plain(stored)) if is_old and stored else row
            kept = {name: getattr(stored, name) for name in apart.get(section, ()) if stored}
            _read_record(world, section, kept | whole, row.place, reading)
            if is_old and content is source.json:
                reading.exported_by_1_0.add((section, key_of(row)))


def _rows_of(
    world: World, source: Source, section: str, rows: Any, reading: Reading
) -> list[JsonObject]:
    sections = sections_of(world)
    if section not in sections:
        reading.faults.append(f"{source.name}: “{section}” is not one of {', '.join(sections)}")
    elif not isinstance(rows, list) or not all(isinstance(row, JsonObject) for row in rows):
        reading.faults.append(f"{source.name}: “{section}” must be a list of objects")
    else:
        return rows
    return []


def _read_record(world: World, section: str, row: Values, place: str, reading: Reading) -> None:
    try:
        values = plain(msgspec.convert(row, sections_of(world)[section], strict=False))
    except msgspec.ValidationError as error:
        reading.faults.append(f"{place}: {key_of(row) or row.get('name')}: {in_plain_words(error)}")
    else:
        reading.add(section, key_of(values), values, place)


def _export_file(world: World, section: str, records: list[Values]) -> bytes:
    body = ",\n".join(map(_record_text, records))
    return f'{{"{MARK}": {VERSION}, "world": "{world.key}", "{section}": [\n{body}\n]}}\n'.encode()


def _record_text(values: Values) -> str:
    """A line for each field, and for each row of a list such as a learnset."""
    lines = []
    for name, value in values.items():
        text = json.dumps(value, ensure_ascii=False)
        if isinstance(value, list) and value and isinstance(value[0], dict):
            rows = ",\n".join(f"      {json.dumps(row, ensure_ascii=False)}" for row in value)
            text = f"[\n{rows}\n    ]"
        lines.append(f'    "{name}": {text}')
    return "  {\n" + ",\n".join(lines) + "\n  }"
