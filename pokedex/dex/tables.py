"""Reads and writes text tables. A table is known by its header, not by its file's name."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from itertools import islice, zip_longest
from typing import NamedTuple

from pokedex.dex.decoding import MEGABYTE, decode_text
from pokedex.dex.errors import DexError
from pokedex.dex.names import slug_of

MAX_TABLE_BYTES = 2 * MEGABYTE
MAX_TABLE_ROWS = 5000

_SEPARATORS = "\t;,|"
_HEADER_SEARCH_LINES = 50
# Columns for their author's eyes are skipped. Any other unknown one may be a misspelling.
_NOTES = "Notes"
_NOTES_HEADING = re.compile("(note|remark|remarque|comment|commentaire|memo|source)s?[0-9]*")
# Apostrophes count as part of the formula, so that guarding and unguarding are exact opposites.
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@]")


class Heading(NamedTuple):
    title: str
    aliases: tuple[str, ...] = ()
    required: bool = False


@dataclass(frozen=True)
class Layout:
    """One kind of table."""

    name: str
    headings: tuple[Heading, ...]

    @cached_property
    def titles(self) -> dict[str, str]:
        """Each heading's title, by the slug of every way to write it."""
        return {
            slug_of(spelling): heading.title
            for heading in self.headings
            for spelling in (heading.title, *heading.aliases)
        }


class Row(NamedTuple):
    place: str
    """Its file and line, as a fault begins."""
    cells: dict[str, str]
    """By title, for the columns that the file has."""


class Table(NamedTuple):
    layout: Layout
    rows: list[Row]
    faults: list[str]
    """Those of the rows that could not be split into cells, which are left out."""


def read_table(name: str, data: bytes, layouts: Sequence[Layout]) -> Table:
    """Raises `DexError` for a file that is none of these tables."""
    text = decode_text(name, data, max_bytes=MAX_TABLE_BYTES)
    lines = io.StringIO(text).readlines()
    start, separator, layout = _find_header(name, lines, layouts)
    filled = (record for record in _records(name, lines, start, separator) if any(record[1]))
    (_, header), *records = islice(filled, MAX_TABLE_ROWS + 2)
    if len(records) > MAX_TABLE_ROWS:
        raise DexError([f"{name}: the table has more than {MAX_TABLE_ROWS} rows"])
    titles = _titles_of(f"{name}, line {start + 1}", header, layout)

    table = Table(layout, [], [])
    for line, cells in records:
        if cells == header:
            continue
        place = f"{name}, line {line}"
        columns = list(zip_longest(titles, cells, fillvalue=""))
        if stray := next((cell for title, cell in columns if cell and not title), None):
            table.faults.append(f"{place}: “{stray}” is under no heading")
        else:
            table.rows.append(Row(place, {title: cell for title, cell in columns if title}))
    return table


def write_table(
    header: Sequence[str], rows: Iterable[Sequence[object]], separator: str = "\t"
) -> bytes:
    """UTF-8, with the mark by which spreadsheets know it. No cell can be read as a formula."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    for row in (header, *rows):
        cells = (_tidy(str(cell)) for cell in row)
        writer.writerow(f"'{cell}" if _LIKE_A_FORMULA.match(cell) else cell for cell in cells)
    return text.getvalue().encode("utf-8-sig")


def _find_header(
    name: str, lines: Sequence[str], layouts: Sequence[Layout]
) -> tuple[int, str, Layout]:
    """The first line to hold three headings, with the separator and layout that fit it best."""
    for index, line in enumerate(islice(lines, _HEADER_SEARCH_LINES)):
        fits = [
            (len(layout.titles.keys() & map(slug_of, line.split(separator))), separator, layout)
            for separator in _SEPARATORS
            for layout in layouts
        ]
        known, separator, layout = max(fits, key=lambda fit: fit[0])
        if known >= 3:
            return index, separator, layout
    kinds = " or ".join(
        f"{layout.name} ({', '.join(each.title for each in layout.headings if each.required)})"
        for layout in layouts
    )
    raise DexError([f"{name}: no line is the header of a table of {kinds}"])


def _titles_of(place: str, header: Sequence[str], layout: Layout) -> list[str]:
    titles = [
        layout.titles.get(slug, _NOTES if _NOTES_HEADING.fullmatch(slug) else "")
        for slug in map(slug_of, header)
    ]
    faults = []
    for index, (cell, title) in enumerate(zip(header, titles, strict=True)):
        if cell and not title:
            close = get_close_matches(slug_of(cell), layout.titles, n=1)
            hint = f" (is it “{layout.titles[close[0]]}”?)" if close else ""
            faults.append(f"{place}: a table of {layout.name} has no column “{cell}”{hint}")
        elif title not in ("", _NOTES) and title in titles[:index]:
            faults.append(f"{place}: the column “{title}” appears twice")
    for heading in layout.headings:
        if heading.required and heading.title not in titles:
            faults.append(f"{place}: a table of {layout.name} needs a column “{heading.title}”")
    if faults:
        raise DexError(faults)
    return titles


def _records(
    name: str, lines: Sequence[str], start: int, separator: str
) -> Iterator[tuple[int, list[str]]]:
    """Each record with its first line's number; a quoted cell may span lines."""
    space_after_quote = re.compile(rf'"[ \xa0]+(?=[{separator}]|$)')
    while start < len(lines):
        rest = (space_after_quote.sub('"', lines[index]) for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, length = next(reader), reader.line_num
        except csv.Error:
            if reader.line_num > 1 or lines[start].count('"') % 2:
                raise DexError([f"{name}, line {start + 1}: a quote is never closed"]) from None
            # Typed by hand: a cell that merely begins with a quotation.
            cells, length = lines[start].split(separator), 1
        if separator in ",;":
            cells = _join_lists(cells, separator)
        yield start + 1, [_unguard(_tidy(cell)) for cell in cells]
        start += length


def _join_lists(cells: Sequence[str], separator: str) -> list[str]:
    """Puts back together an unquoted `[A, B, C]` that the separator has cut."""
    joined: list[str] = []
    opened = None
    for cell in cells:
        joined.append(cell)
        if cell.lstrip().startswith("["):
            opened = len(joined) - 1
        if opened is not None and "]" in cell:
            joined[opened:] = [f"{separator} ".join(joined[opened:])]
            opened = None
    return joined


def _tidy(cell: str) -> str:
    return " ".join(cell.replace("\u200b", "").split())


def _unguard(cell: str) -> str:
    return cell.removeprefix("'") if _LIKE_A_FORMULA.match(cell) else cell
