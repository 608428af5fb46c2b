"""The text file of named sets. Each is a paste, headed `=== name (weight) ===`."""

import re
from collections import defaultdict

import msgspec

from pokedex.dex import slug_of
from pokedex.dex.decoding import decode_text
from pokedex.dex.documents import Values, by_key, plain
from pokedex.dex.sources import Reading, Source, in_plain_words
from pokedex.worlds.gen3.records import Gen3Dex, NamedSet

_SET = re.compile(r"(?m)^=== (.+) \((\d{1,9})\) === *\n([^=]+)")


def holds_sets(source: Source) -> bool:
    return source.json is None and bool(_SET.match(decode_text(source.name, source.data).lstrip()))


def sets_by_species(text: str) -> dict[str, list[Values]]:
    sets = defaultdict(list)
    for name, weight, paste in _SET.findall(text):
        record = {"name": name, "paste": paste.strip(), "weight": int(weight)}
        sets[slug_of(re.split("[@\n]", record["paste"])[0])].append(record)
    return sets


def read_sets(source: Source, known: Gen3Dex, reading: Reading) -> None:
    """Replaces the sets of each species that the file names."""
    text, read = decode_text(source.name, source.data), by_key(reading.document)
    for number, line in enumerate(text.split("\n"), 1):
        if "=" in line and not _SET.match(f"{line}\n\n"):
            reading.faults.append(f"{source.name}, line {number}: write “=== name (weight) ===”")
    for slug, rows in sets_by_species(text).items():
        try:
            sets = [plain(msgspec.convert(row, NamedSet)) for row in rows]
        except msgspec.ValidationError as error:
            reading.faults.append(f"{source.name}: a set of {slug}: {in_plain_words(error)}")
            continue
        if values := read.get(("species", slug)):
            values["sets"] = sets
        elif species := known.species.get(slug):
            reading.add("species", slug, plain(species) | {"sets": sets}, source.name)
        else:
            reading.faults.append(f"{source.name}: “{slug}” is not among the species")
