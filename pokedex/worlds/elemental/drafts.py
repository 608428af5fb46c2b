"""A table's row on its way to being a record."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from typing import Any

from pokedex.dex.cells import CellError, is_empty
from pokedex.dex.documents import filled_in, plain
from pokedex.dex.names import slug_for
from pokedex.dex.records import Entry
from pokedex.dex.tables import Row
from pokedex.worlds.elemental import columns
from pokedex.worlds.elemental.columns import COLUMNS, Column

Faults = list[str]


@dataclass
class Draft:
    table: str
    row: Row
    fields: dict[str, Any]
    faults: Faults
    names: Container[str] = ()
    """The names and slugs, in lower case, of every record of its kind."""

    @property
    def slug(self) -> str:
        named = self.cell(columns.ID) or self.cell(columns.NAME)
        return named and slug_for(named)

    def cell(self, column: Column) -> str:
        """“None” or “NA” is no value only where a value is optional and nothing is called that."""
        text = self.row.cells.get(column.heading.title, "")
        is_prose = column.fields and column.parse is str
        is_name = column in columns.NAMING_ITS_OWN_KIND and text.casefold() in self.names
        return text if is_prose or is_name or column.heading.required or not is_empty(text) else ""

    def read(self, column: Column, parse: Callable[[str], Any]) -> Any:
        """None for a cell that is empty or wrong."""
        text, title = self.cell(column), column.heading.title
        try:
            if text:
                return parse(text)
            if column.heading.required:
                self.faults.append(f"{title} is empty")
        except CellError as error:
            self.faults.append(f"{title} “{text}” {error}")
        return None


def read_plain_columns(draft: Draft) -> None:
    for column in COLUMNS[draft.table]:
        if column.fields and (value := draft.read(column, column.parse)) is not None:
            values = value if len(column.fields) > 1 else [value]
            draft.fields.update(zip(column.fields, values, strict=True))
    draft.fields["slug"] = draft.slug


def keep_unsaid(drafts: list[Draft], known: Mapping[str, Entry]) -> None:
    """What is in a column that the table lacks stays, unless an attack has become a defence."""
    for draft in drafts:
        old = known.get(draft.slug)
        if old and getattr(old, "kind", None) == draft.fields.get("kind"):
            present = (c for c in COLUMNS[draft.table] if c.heading.title in draft.row.cells)
            said = {"evolutions", *(field for column in present for field in column.fields)}
            draft.fields = filled_in(draft.fields, plain(old), said=said)


def out_of_bounds(draft: Draft, error: str) -> str:
    """Puts msgspec's "Expected `int` <= 100 - at `$.accuracy`" in the table's own terms."""
    expectation, _, path = error.partition(" - at `$.")
    limit = expectation.rpartition(" ")[2]
    for column in COLUMNS[draft.table]:
        if path.rstrip("`") in column.fields:
            title = column.heading.title
            if "length" in expectation:
                return f"{title} is longer than {limit} characters"
            bound = "at most" if "<=" in expectation else "at least"
            return f"{title} “{draft.cell(column)}” must be {bound} {limit}"
    return error
