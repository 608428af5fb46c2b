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
from pokedex.dex.world import World

MARK = "pokebattle_export"
VERSION = 1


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


def read_export(world: World, source: Source, reading: Reading) -> None:
    content = source.json
    if isinstance(content, list):
        content = {MARK: VERSION, "world": world.key, PurePath(source.name).stem.lower(): content}
    if str(content[MARK]) != str(VERSION):
        reading.faults.append(
            f"{source.name}: its format is {content[MARK]}, not {VERSION}; "
            "it may be from a newer PokéBattle"
        )
    elif slug_of(str(content.get("world"))) != world.key:
        theirs = content.get("world")
        reading.faults.append(f"{source.name}: it is of the world “{theirs}”, not “{world.key}”")
    else:
        for section, rows in content.items():
            if section not in (MARK, "world"):
                _read_section(world, source, section, rows, reading)


def _read_section(world: World, source: Source, section: str, rows: Any, reading: Reading) -> None:
    sections = sections_of(world)
    if section not in sections:
        reading.faults.append(f"{source.name}: “{section}” is not one of {', '.join(sections)}")
    elif not isinstance(rows, list) or not all(isinstance(row, JsonObject) for row in rows):
        reading.faults.append(f"{source.name}: “{section}” must be a list of objects")
    else:
        for row in rows:
            try:
                values = plain(msgspec.convert(row, sections[section], strict=False))
            except msgspec.ValidationError as error:
                reading.faults.append(f"{row.place}: {key_of(row)}: {in_plain_words(error)}")
            else:
                reading.add(section, key_of(values), values, row.place)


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
