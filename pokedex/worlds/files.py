"""Reading a host's files over a Dex, for an import or for the library."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

import msgspec

from pokedex.dex import AnyDex, DexError, Document, World, build_dex
from pokedex.dex.archives import SUFFIXES, is_data_name, unpacked
from pokedex.dex.builder import sections_of
from pokedex.dex.clashes import Clash, new_clashes
from pokedex.dex.documents import (
    Change,
    by_key,
    document_of,
    key_of,
    with_changes,
)
from pokedex.dex.exports import is_export, read_export, world_named_by
from pokedex.dex.sources import MAX_SOURCE_BYTES, Reading, Source
from pokedex.worlds import DEFAULT_WORLD, WORLDS

MAX_FILES = 30

_OWN_FILES = "; the game’s own are lists of entries, named like species.json or moves.json"


def sources_at(paths: Iterable[Path]) -> list[Source]:
    """Each file, and the data files directly inside each folder."""
    files: list[Path] = []
    for path in paths:
        inside = sorted(filter(_is_data_file, path.iterdir())) if path.is_dir() else [path]
        if not inside:
            raise DexError([f"{path}: the folder has no {', '.join(SUFFIXES)} file"])
        files += inside
    unique = {file.resolve(): file for file in files}
    _check_count(len(unique))
    sources = []
    for file in unique.values():
        with file.open("rb") as stream:
            sources.append(Source(str(file), stream.read(MAX_SOURCE_BYTES + 1)))
    return sources


def read_over(
    sources: Sequence[Source], world_key: str | None, dex_of: Callable[[str], AnyDex]
) -> tuple[AnyDex, Reading]:
    """A world's Dex with the files in it. With no world given, they say which they are for."""
    sources = list(islice(chain.from_iterable(map(unpacked, sources)), MAX_FILES + 1))
    _check_count(len(sources))
    reading = Reading()
    sources = list(_decodable(sources, reading))
    world = WORLDS[world_key or _world_of(sources)]
    before = dex_of(world.key)
    _read(world, sources, before, reading)
    if reading.faults:
        raise DexError(reading.faults)

    read = (Change(*key, None, values) for key, values in by_key(reading.document).items())
    try:
        dex = build_dex(world, with_changes(document_of(before), read))
    except DexError as error:
        raise DexError([_placed(fault, reading) for fault in error.faults]) from None
    for clash in new_clashes(world, before, dex):
        _report(clash, reading)
    if reading.faults:
        raise DexError(reading.faults)
    return dex, reading


def _is_data_file(path: Path) -> bool:
    return path.is_file() and is_data_name(path)


def _check_count(files: int) -> None:
    if files > MAX_FILES:
        raise DexError([f"There are too many: an import takes at most {MAX_FILES} files"])


def _decodable(sources: Sequence[Source], reading: Reading) -> Iterator[Source]:
    for source in sources:
        try:
            _ = source.json
        except DexError as error:
            reading.faults += error.faults
        else:
            yield source


def _world_of(sources: Sequence[Source]) -> str:
    for source in sources:
        for key, world in WORLDS.items():
            if world_named_by(source) == key or (not is_export(source) and world.reads(source)):
                return key
    return DEFAULT_WORLD


def _read(world: World, sources: Sequence[Source], known: AnyDex, reading: Reading) -> None:
    foreign = []
    for source in sources:
        if is_export(source):
            read_export(world, source, known, reading)
        elif world.reads(source):
            foreign.append(source)
        else:
            reader = next((each for each in WORLDS.values() if each.reads(source)), None)
            hint = f"; it may be for the world “{reader.key}”" if reader else _OWN_FILES
            reading.faults.append(f"{source.name}: {world.name} has no such data file{hint}")
    if foreign:
        world.read_files(foreign, _joined(world, known, reading.document), reading)


def _joined(world: World, dex: AnyDex, document: Document) -> AnyDex:
    """The Dex with these records in it, unchecked: they may refer to files not yet read."""
    for section, rows in document.items():
        records = {key_of(row): msgspec.convert(row, sections_of(world)[section]) for row in rows}
        dex = replace(dex, **{section: getattr(dex, section) | records})
    return dex


def _report(clash: Clash, reading: Reading) -> None:
    own, twin = ((clash.section, each.slug) for each in (clash.entry, clash.twin))
    was_stored = {own, twin} <= reading.exported_by_1_0
    remarks = reading.warnings if was_stored else reading.faults
    remarks.append(f"{reading.places[own]}: {clash.entry.name}: {clash.cause}")


def _placed(fault: str, reading: Reading) -> str:
    """A fault of the whole Dex begins with a record's name, which leads back to its line."""
    for key, values in by_key(reading.document).items():
        name = values.get("name")
        if fault.startswith((f"{name}:", f"{name!r}:")) and key in reading.places:
            return f"{reading.places[key]}: {fault}"
    return fault
