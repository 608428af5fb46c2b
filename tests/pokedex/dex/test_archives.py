import io
from contextlib import suppress
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from pokedex.dex import DexError
from pokedex.dex.archives import unpacked
from pokedex.dex.sources import MAX_SOURCE_BYTES, Source
from pokedex.importing.files import plan_import
from pokedex.worlds.files import MAX_FILES


def zipped(files, method=ZIP_DEFLATED):
    archive = io.BytesIO()
    with ZipFile(archive, "w", method) as writer:
        for name, content in files.items():
            writer.writestr(name, content)
    return archive.getvalue()


def test_a_folder_zipped_on_a_mac_gives_its_data_files_alone():
    files = {"dex/": "", "dex/moves.json": "[]", "__MACOSX/dex/._moves.json": "\0", "a.png": ""}
    found = list(unpacked(Source("dex.ZIP", zipped(files))))
    assert found == [Source("dex.ZIP/dex/moves.json", b"[]")]


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"a.png": ""}), "dex.zip: the zip has no .json"),
        (zipped({"moves.json": "[]"})[:-9], "dex.zip: the zip is damaged"),
        (zipped({"moves.json": "[]"}, ZIP_BZIP2), "needs unpacking first"),
        (b" " * (MAX_SOURCE_BYTES + 1), "dex.zip: the zip is larger than 5 MB"),
        (zipped({"moves.json": " " * 2 * MAX_SOURCE_BYTES}), "moves.json: the file is larger"),
        (zipped({f"{n}.json": "[]" for n in range(MAX_FILES + 9)}), f"{MAX_FILES} files"),
    ],
    ids=["no data", "cut", "bzip2", "large", "swelling", "many"],
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(DexError, match=cause):
        plan_import([Source("dex.zip", data)])


def test_damage_is_refused_or_harmless():
    random, whole = Random(1), zipped({"moves.json": "[1, 2, 3]" * 9})
    for _ in range(2000):
        damaged = bytearray(whole)
        damaged[random.randrange(len(whole))] = random.randrange(256)
        with suppress(DexError):
            (found,) = unpacked(Source("dex.zip", bytes(damaged)))
            assert found.data == b"[1, 2, 3]" * 9
