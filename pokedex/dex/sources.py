"""The files of an import, and what is read from them."""

import json
import json.decoder
import json.scanner
import re
from bisect import bisect
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NoReturn

from pokedex.dex.decoding import MEGABYTE, decode_text
from pokedex.dex.errors import DexError
from pokedex.dex.world import Document

MAX_SOURCE_BYTES = 5 * MEGABYTE

_LIKE_JSON = re.compile(r"\s*(\{|\[\s*([\[\]{]|\Z))")
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class JsonObject(dict[str, Any]):
    place: str
    """Its file and line, as a fault begins."""


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes

    @cached_property
    def json(self) -> Any:
        """What a JSON file holds; None for any other text. Raises `DexError`."""
        text = decode_text(self.name, self.data, max_bytes=MAX_SOURCE_BYTES)
        if not text.strip():
            raise DexError([f"{self.name}: the file is empty"])
        is_json = _LIKE_JSON.match(text) or self.name.lower().endswith(".json")
        return _parse(self.name, text) if is_json else None


@dataclass
class Reading:
    """Whole records, each to be added or to replace the one with its slug."""

    document: Document = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    places: dict[tuple[str, str], str] = field(default_factory=dict)
    exported_by_1_0: set[tuple[str, str]] = field(default_factory=set)
    """That release could store two entries of one name or number, and its exports still open."""

    def add(self, section: str, key: str, values: dict[str, Any], place: str) -> None:
        if first := self.places.get((section, key)):
            self.faults.append(f"{place}: “{values.get('name', key)}” is already at {first}")
        else:
            self.places[section, key] = place
            self.document.setdefault(section, []).append(values)


def in_plain_words(error: Exception) -> str:
    """Rewords msgspec's "Expected `int` <= 100 - at `$.accuracy`"."""
    cause, _, path = str(error).replace("`", "").partition(" - at ")
    for jargon, words in (
        ("Object missing required field", "it needs"),
        ("Object contains unknown field", "there is no such field as"),
        ("Invalid enum value", "there is no such choice as"),
        (r"str matching regex '^[a-z0-9]+\\Z'", "lower-case Latin letters and digits"),
        ("got float", "got a fraction"),
        ("Expected", "expected"),
        (" | ", " or "),
        ("array of length", "array of"),
        ("<=", "at most"),
        (">=", "at least"),
    ):
        cause = cause.replace(jargon, words)
    kinds = {"int": "a whole number", "float": "a number", "str": "text", "array": "a list"}
    cause = re.sub(r"\b(int|float|str|array)\b", lambda kind: kinds[kind[0]], cause)
    return f"{path.removeprefix('$.')}: {cause}" if path else cause


def _parse(name: str, text: str) -> Any:
    """The standard parser in its Python form, which can be asked where each object starts."""
    line_starts = [match.end() for match in re.finditer("^", text, re.MULTILINE)]

    def refuse(place: str, cause: str) -> NoReturn:
        raise DexError([f"{place}: {cause}"])

    def parse_object(position: tuple[str, int], *args: Any) -> tuple[JsonObject, int]:
        pairs, end = json.decoder.JSONObject(position, *args)  # type: ignore[attr-defined]
        found = JsonObject()
        found.place = f"{name}, line {bisect(line_starts, position[1] - 1)}"
        for key, value in pairs:
            if key in found:
                refuse(found.place, f"“{key}” is given twice")
            texts = [key, *(value if isinstance(value, list) else [value])]
            if any(isinstance(each, str) and _UNSTORABLE.search(each) for each in texts):
                refuse(found.place, f"{key!r} holds something that is not a character")
            found[key] = value
        return found, end

    decoder: Any = json.JSONDecoder(object_pairs_hook=list)
    decoder.parse_object = parse_object
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    try:
        content = decoder.decode(text)
    except DexError:
        raise
    except json.JSONDecodeError as error:
        refuse(f"{name}, line {error.lineno}", f"this is not valid JSON ({error.msg})")
    except RecursionError:
        refuse(name, "the JSON is nested too deeply")
    except ValueError:
        refuse(name, "a number has too many digits")
    if not content or not isinstance(content, dict | list):
        refuse(name, "the file holds no records")
    return content
