"""Reads JSON files of species, moves and type chart, as projects built on PokéAPI keep them.

What a file does not say stays as it was, or takes the record's default in a new entry.
"""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from pokedex.dex.documents import Values, document_of, plain
from pokedex.dex.names import slug_for
from pokedex.dex.records import LearnedMove, Name, Positive, Record, Type
from pokedex.dex.sources import JsonObject, Reading, Source, in_plain_words
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Move, Gen3Species

OLD_SPELLINGS = {
    "vicegrip": "visegrip",
    "faintattack": "feintattack",
    "hijumpkick": "highjumpkick",
    "smellingsalt": "smellingsalts",
    "deoxysnormal": "deoxys",
}
STAT_ORDER = ("hp", "atk", "spa", "def", "spd", "spe")
CATEGORIES = ("status", "physical", "special")
NEW_MOVE_PP = 10
NEW_TYPE_COLOURS = {"fairy": "#ec8fd4"}
NEW_TYPE_COLOUR = "#7c86ad"
_UNUSED_FIELDS = {"effect", "type_index"}

_Multiplier = Annotated[float, Meta(ge=0, le=4)]
RowT = TypeVar("RowT", bound=Struct)


class _Learned(Struct):
    move: str
    level: Annotated[int, Meta(ge=0, le=100)] = 1


class _SpeciesRow(Struct):
    name: Name
    id: Positive | None = None
    types: Annotated[list[str], Meta(min_length=1, max_length=2)] | None = None
    stats: list[Annotated[int, Meta(ge=1, le=255)]] | None = None
    learnset: list[_Learned] | None = None


class _MoveRow(Struct):
    name: Name
    type: str | None = None
    category: Annotated[int, Meta(ge=0, le=2)] | None = None
    power: int | None = None
    accuracy: int | UnsetType | None = UNSET
    pp: int | None = None
    priority: int | None = None


class _Chart(Struct):
    chart: dict[int, dict[int, Any]]
    type_index: dict[Name, int] = {}
    type_names: list[Name] = []


def pokeapi_section(source: Source) -> Literal["types", "moves", "species"] | None:
    """A file is known by its fields, not by its name."""
    match source.json:
        case JsonObject() as content if "chart" in content:
            return "types"
        case [JsonObject() as first, *_] if first.keys() & {"stats", "types", "learnset"}:
            return "species"
        case [JsonObject() as first, *_] if first.keys() & _MoveRow.__struct_fields__[1:]:
            return "moves"
    return None


def read_pokeapi_json(sources: Sequence[Source], known: Gen3Dex, reading: Reading) -> None:
    reader = _Reader(known, reading)
    steps = {"types": reader.read_chart, "moves": reader.read_moves, "species": reader.read_species}
    for section, read in steps.items():
        for source in sources:
            if pokeapi_section(source) == section:
                read(source)


def _slug(name: str) -> str:
    return OLD_SPELLINGS.get(slug_for(name), slug_for(name))


class _Reader:
    def __init__(self, known: Gen3Dex, reading: Reading) -> None:
        self.reading = reading
        self.records = {
            section: {values["slug"]: values for values in rows}
            for section, rows in document_of(known).items()
            if section in ("types", "moves", "species")
        }
        self.left_out_moves: set[str] = set()

    def read_chart(self, source: Source) -> None:
        for place, chart in self._rows(source, [source.json], _Chart):
            names = {index: name for name, index in chart.type_index.items()}
            if len(names) < len(chart.type_index):
                self.reading.faults.append(f"{place}: two types have the same index")
            first = 0 if 0 in chart.chart else 1
            names = names or dict(enumerate(chart.type_names, first))
            for index in sorted(set(chart.chart).union(*chart.chart.values()) - names.keys()):
                self.reading.faults.append(f"{place}: no type has the chart’s index {index}")
            for index, name in names.items():
                values = self._start("types", name)
                values.setdefault("colour", NEW_TYPE_COLOURS.get(values["slug"], NEW_TYPE_COLOUR))
                against = dict(values.get("against", {}))
                for other, cell in chart.chart.get(index, {}).items():
                    try:
                        multiplier = msgspec.convert(cell, _Multiplier, strict=False)
                    except msgspec.ValidationError as error:
                        self._refuse(source.name, f"{name} against {names.get(other)}", error)
                    else:
                        against |= {_slug(names[other]): multiplier} if other in names else {}
                values["against"] = {slug: each for slug, each in against.items() if each != 1}
                self._keep("types", values, Type, place)

    def read_moves(self, source: Source) -> None:
        skipped: dict[str, list[str]] = {}
        for place, row in self._rows(source, source.json, _MoveRow):
            values = self._start("moves", row.name)
            is_new = values["slug"] not in self.records["moves"]
            if row.type and _slug(row.type) not in self.records["types"]:
                reason = f"the chart has no type “{row.type}”"
            elif is_new and not (row.type and row.power and row.category != 0):
                reason = "a new move needs a type and a power, as the file gives no effect"
            else:
                self._keep("moves", self._move(values, row), Gen3Move, place)
                continue
            skipped.setdefault(reason, []).append(row.name)
            self.left_out_moves.add(values["slug"])
        for reason, names in skipped.items():
            self.reading.warnings.append(
                f"{source.name}: skipped {len(names)} move{'s' * (len(names) > 1)}, "
                f"because {reason}: {', '.join(names)}"
            )

    def _move(self, values: Values, row: _MoveRow) -> Values:
        # Struggle is listed as Normal, yet must hit a Ghost, or a battle might never end.
        if row.type and values["slug"] != "struggle":
            values["type"] = _slug(row.type)
        given = {"power": row.power, "pp": row.pp or None, "priority": row.priority}
        values |= {name: value for name, value in given.items() if value is not None}
        values.setdefault("pp", NEW_MOVE_PP)
        if row.accuracy is not UNSET:
            values["accuracy"] = row.accuracy or None
        if row.category is not None:
            type_ = self.records["types"].get(values.get("type", ""), {})
            by_type = "special" if type_.get("special") else "physical"
            if CATEGORIES[row.category] != values.get("category", by_type):
                values["category"] = CATEGORIES[row.category]
        return values

    def read_species(self, source: Source) -> None:
        for place, row in self._rows(source, source.json, _SpeciesRow):
            values = self._start("species", row.name)
            faults = list(self._fill_species(values, row))
            self.reading.faults += (f"{place}: {row.name}: {fault}" for fault in faults)
            if not faults:
                self._keep("species", values, Gen3Species, place)

    def _fill_species(self, values: Values, row: _SpeciesRow) -> Iterator[str]:
        if row.id or "number" not in values:
            numbers = (each["number"] for each in self.records["species"].values())
            values["number"] = row.id or max(numbers, default=0) + 1
        if row.types:
            values["types"] = list(dict.fromkeys(map(_slug, row.types)))
            unknown = (name for name in row.types if _slug(name) not in self.records["types"])
            yield from (f"the chart has no type “{name}”" for name in unknown)
        if row.stats is not None and len(row.stats) != len(STAT_ORDER):
            yield f"it needs 6 stats, not {len(row.stats)}"
        elif row.stats:
            values["stats"] = dict(zip(STAT_ORDER, row.stats, strict=True))
        if row.learnset:
            by_level = []
            for learned in sorted(row.learnset, key=lambda learned: max(learned.level, 1)):
                entry = plain(LearnedMove(_slug(learned.move), level=max(learned.level, 1)))
                if entry["move"] not in self.records["moves"]:
                    if entry["move"] not in self.left_out_moves:
                        yield f"there is no move “{learned.move}”"
                elif entry not in by_level:
                    by_level.append(entry)
            known = values.get("learnset", [])
            learnset = by_level + [each for each in known if "method" in each]
            if sorted(map(str, learnset)) != sorted(map(str, known)):
                values["learnset"] = learnset

    def _rows(
        self, source: Source, rows: list[Any], kind: type[RowT]
    ) -> Iterator[tuple[str, RowT]]:
        unknown: set[str] = set()
        for number, row in enumerate(rows, 1):
            if not isinstance(row, JsonObject):
                self.reading.faults.append(f"{source.name}: entry {number} is not an object")
                continue
            unknown |= row.keys() - {*kind.__struct_fields__, *_UNUSED_FIELDS}
            try:
                yield row.place, msgspec.convert(row, kind, strict=False)
            except msgspec.ValidationError as error:
                self._refuse(row.place, row.get("name"), error)
        if unknown:
            self.reading.warnings.append(f"{source.name}: ignored {', '.join(sorted(unknown))}")

    def _start(self, section: str, name: str) -> Values:
        shown = name.replace("-", " ").title() if name.islower() else name
        new = {"slug": _slug(name), "name": shown.strip()}
        return dict(self.records[section].get(new["slug"], new))

    def _keep(self, section: str, values: Values, record: type[Record], place: str) -> None:
        try:
            values = plain(msgspec.convert(values, record))
        except msgspec.ValidationError as error:
            self._refuse(place, values["name"], error)
        else:
            self.records[section][values["slug"]] = values
            self.reading.add(section, values["slug"], values, place)

    def _refuse(self, place: str, name: Any, error: Exception) -> None:
        # A move that is reported here is not reported again by each species that learns it.
        self.left_out_moves.add(_slug(str(name)))
        subject = f"{place}: {name}" if name else place
        self.reading.faults.append(f"{subject}: {in_plain_words(error)}")
