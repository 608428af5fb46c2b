"""Which files of a folder or a zip are data. Nothing is ever extracted to disk."""

import io
import zlib
from collections.abc import Iterator
from pathlib import PurePath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pokedex.dex.decoding import MEGABYTE
from pokedex.dex.errors import DexError
from pokedex.dex.sources import MAX_SOURCE_BYTES, Source

SUFFIXES = (".json", ".txt", ".tsv", ".csv", ".tab")


def is_data_name(path: PurePath) -> bool:
    is_litter = path.name.lower().startswith((".", "~", "readme", "licen"))
    return path.suffix.lower() in SUFFIXES and not is_litter


def unpacked(source: Source) -> Iterator[Source]:
    """The data files in a zip, or any other file as it is."""
    if not source.name.lower().endswith(".zip"):
        yield source
        return
    if len(source.data) > MAX_SOURCE_BYTES:
        raise DexError([f"{source.name}: the zip is larger than {MAX_SOURCE_BYTES // MEGABYTE} MB"])
    try:
        with ZipFile(io.BytesIO(source.data)) as zipped:
            members = [each for each in zipped.infolist() if is_data_name(PurePath(each.filename))]
            for member in members:
                # With any other method, a short read can still inflate without limit.
                if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise NotImplementedError
                with zipped.open(member) as file:
                    data = file.read(MAX_SOURCE_BYTES + 1)
                yield Source(f"{source.name}/{member.filename}", data)
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        cause = "the zip is damaged, or is locked or packed in a way that needs unpacking first"
        raise DexError([f"{source.name}: {cause}"]) from None
    if not members:
        raise DexError([f"{source.name}: the zip has no {', '.join(SUFFIXES)} file"])
