"""Decodes a text file however it was saved."""

import math
import re
import unicodedata

from charset_normalizer import from_bytes

from pokedex.dex.errors import DexError

MEGABYTE = 1_000_000
MAX_TEXT_BYTES = 20 * MEGABYTE

# UTF-16 and UTF-32 only with their mark: without one, nearly any short file passes for them.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decode_text(name: str, data: bytes, *, max_bytes: int = MAX_TEXT_BYTES) -> str:
    """The text, with `\\n` line ends and composed accents. Raises `DexError` for what is none."""
    if len(data) > max_bytes:
        raise DexError([f"{name}: the file is larger than {max_bytes / MEGABYTE:g} MB"])
    if data.startswith(_WORKBOOKS):
        raise DexError([f"{name}: this is a workbook or an archive; save it as text or CSV"])
    # With next to no sample, what decodes as UTF-8 is UTF-8, however unusual its words look.
    reading = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if reading is None:
        raise DexError(
            [f"{name}: this is not text in UTF-8, UTF-16 or Windows-1252, or is cut short"]
        )
    # Files joined end to end have a mark in the middle, and DOS ends a file with Ctrl-Z.
    text = re.sub(r"\r\r?\n|\r", "\n", str(reading).replace("\ufeff", "").rstrip("\x1a\x00"))
    if control := _CONTROL_CHARACTER.search(text):
        line = text.count("\n", 0, control.start()) + 1
        cause = f"this is not text (it holds {control[0]!r}), or is cut short; save it as UTF-8"
        raise DexError([f"{name}, line {line}: {cause}"])
    return unicodedata.normalize("NFC", text)
