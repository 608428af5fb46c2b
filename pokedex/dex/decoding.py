"""Decodes a text file however it was saved."""

import codecs
import re
import unicodedata

from pokedex.dex.errors import DexError

MEGABYTE = 1_000_000
MAX_TEXT_BYTES = 20 * MEGABYTE

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decode_text(name: str, data: bytes, *, max_bytes: int = MAX_TEXT_BYTES) -> str:
    """The text, with `\\n` line ends and composed accents. Raises `DexError` for what is none."""
    if len(data) > max_bytes:
        raise DexError([f"{name}: the file is larger than {max_bytes / MEGABYTE:g} MB"])
    if data.startswith(_WORKBOOKS):
        raise DexError([f"{name}: this is a workbook or an archive; save it as text or CSV"])
    try:
        text = _decode(data)
    except UnicodeDecodeError as error:
        raise DexError([f"{name}: the file is cut short, or is not {error.encoding}"]) from None
    # Files joined end to end have a mark in the middle, and DOS ends a file with Ctrl-Z.
    text = re.sub(r"\r\r?\n|\r", "\n", text.replace("\ufeff", "").rstrip("\x1a\x00"))
    if control := _CONTROL_CHARACTER.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise DexError([f"{name}, line {line}: this is not text (it holds {control[0]!r})"])
    return unicodedata.normalize("NFC", text)


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    # Unmarked UTF-16 gives itself away: every Latin letter has a zero for its high byte.
    sample = data[:400]
    for encoding, high_bytes in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        if high_bytes.count(0) * 2 > len(high_bytes):
            return data.decode(encoding)
    # Line by line, since a file that two editors have touched may mix encodings.
    return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    for encoding in ("utf-8", "cp1252"):
        try:
            return line.decode(encoding)
        except UnicodeDecodeError:
            continue
    return line.decode("latin-1")
