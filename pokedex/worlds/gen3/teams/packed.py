"""The packed format: a team on one line, with `]` between Pokémon and `|` between fields."""

from pokedex.dex import slug_of
from pokedex.dex.growth import STAT_NAMES
from pokedex.worlds.gen3.hidden_power import HIDDEN_POWER_TYPES
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.entries import PastedTeam, SetEntry

_FIELDS = 12


def is_packed(text: str) -> bool:
    return text.count("|") >= _FIELDS // 2


def read_packed(dex: Gen3Dex, team: PastedTeam, line: int, text: str) -> None:
    first, _, rest = text.partition("]")
    if "|" not in first:  # A saved team begins with `format]name|`.
        team.format = first
        team.name, _, text = rest.partition("|")
    for place, packed in enumerate(filter(None, text.split("]")), 1):
        fields = [each.strip() for each in packed.split("|")]
        if len(fields) == _FIELDS and (fields[0] or fields[1]):
            _read_set(dex, team, line, fields)
        else:
            team.refuse(line, f"Packed Pokémon {place} needs a species and {_FIELDS} fields.")


def _read_set(dex: Gen3Dex, team: PastedTeam, line: int, fields: list[str]) -> None:
    name, species, item, ability, moves, nature, evs, gender, ivs, shiny, level, rest = fields
    entry = team.add(dex, line, species or name, name if species else "")
    entry.put_name(line, "item", item)
    entry.put_name(line, "nature", nature)
    known = dex.species.get(entry.values["species"])
    if ability in {"0", "1"} and known and known.abilities:
        ability = known.abilities[-int(ability)]
    entry.put_name(line, "ability", ability)
    for move in filter(str.strip, moves.split(",")):
        entry.add_move(line, move)
    _read_spread(entry, line, "evs", evs)
    _read_spread(entry, line, "ivs", ivs)
    if gender.upper() in {"M", "F"}:
        entry.put(line, "gender", gender.upper())
    entry.put(line, "shiny", shiny.upper() == "S")
    happiness, *extras = rest.split(",")
    for field, typed in (("level", level), ("happiness", happiness)):
        if typed:
            entry.put_number(line, field, typed)
    # Programs disagree on whether the ball or the type comes first. A Tera type comes later.
    types = (kind for kind in map(slug_of, extras[:2]) if kind in HIDDEN_POWER_TYPES)
    entry.power_type = entry.power_type or next(types, "")


def _read_spread(entry: SetEntry, line: int, field: str, text: str) -> None:
    cells = [cell.strip() for cell in text.split(",")]
    if text and len(cells) != len(STAT_NAMES):
        entry.team.refuse(line, f"Packed EVs and IVs come in sixes, not as “{text[:40]}”.")
        return
    numbers = {
        stat: entry.number(line, cell)
        for stat, cell in zip(STAT_NAMES, cells, strict=False)
        if cell
    }
    entry.put(line, field, {stat: value for stat, value in numbers.items() if value is not None})
