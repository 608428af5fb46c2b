"""Reads teams in the text format that players share.

A line is known by its shape, not by the blank lines around it, which forums add and remove.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pokedex.dex import slug_of
from pokedex.worlds.gen3.hidden_power import HIDDEN_POWER_TYPES
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.entries import PastedTeam, PasteError, Remark, SetEntry
from pokedex.worlds.gen3.teams.names import LONGEST_NAME, find, read_move, suggestion, tidy
from pokedex.worlds.gen3.teams.packed import is_packed, read_packed
from pokedex.worlds.gen3.teams.spreads import read_spread

MAX_PASTE = 200_000
MAX_TEAMS = 100
MAX_LINE = 2_000

_HEADER = re.compile(r"={3,} ?(?:\[[^\]]*\])?(.*)")
_DECORATION = re.compile(r"(#|//|```).*|[-–—~*•_ ]+")
_MOVE = re.compile(r"[-–—−~*•] ?(.+)")
_NATURE = re.compile(r"(?i)([^ :]+) nature(?: ?\(.*\))?")
_LABELLED = re.compile(r"([^:@()]{1,20}):(.*)")
_LABELS = ("Ability", "Item", "Level", "Shiny", "Happiness", "Nature", "EVs", "IVs")
_LATER_LABELS = {"teratype", "dynamaxlevel", "gigantamax", "pokeball", "ball"}


class _Line(NamedTuple):
    number: int
    text: str


class _Heading(NamedTuple):
    """A Pokémon's first line."""

    nickname: str
    species: str
    gender: str
    item: str


def read_paste(dex: Gen3Dex, text: str) -> list[PastedTeam]:
    """Raises `PasteError` only for what is empty or far too large."""
    if len(text) > MAX_PASTE:
        raise PasteError(f"A paste can hold at most {MAX_PASTE:,} characters.")
    teams: list[PastedTeam] = []
    for team, lines in _split_teams(dex, text):
        if len(teams) == MAX_TEAMS:
            raise PasteError(f"A paste can hold at most {MAX_TEAMS} teams.")
        _read_team(dex, team, lines)
        team.name = team.name[:LONGEST_NAME].strip()
        teams.append(team)
    if not teams:
        raise PasteError("There is no team in this text.")
    return teams


def lines_of(text: str) -> list[str]:
    """As a paste's faults number them."""
    return [tidy(line) for line in re.split(r"\r\r?\n|[\r\n\x85\u2028\u2029]", text)]


def _split_teams(dex: Gen3Dex, text: str) -> Iterator[tuple[PastedTeam, list[_Line]]]:
    """Each team with its lines of text. A packed team comes already read."""
    team: PastedTeam | None = None
    lines: list[_Line] = []
    for number, line in enumerate(lines_of(text), 1):
        if len(line) > MAX_LINE:
            raise PasteError(f"Line {number} is too long to be part of a team.")
        names_pokemon = _names_pokemon(dex, line)
        if not line or (_DECORATION.fullmatch(line) and not names_pokemon):
            continue
        if not names_pokemon and (header := _HEADER.fullmatch(line)):
            if team:
                yield team, lines
            team, lines = PastedTeam(number, header[1].rstrip("=").strip()), []
        elif not names_pokemon and is_packed(line):
            if team and lines:
                yield team, lines
            packed = team if team and not lines else PastedTeam(number)
            read_packed(dex, packed, number, line)
            yield packed, []
            team, lines = None, []
        else:
            team = team or PastedTeam(number)
            lines.append(_Line(number, line))
    if team:
        yield team, lines


def _read_team(dex: Gen3Dex, team: PastedTeam, lines: Sequence[_Line]) -> None:
    blocks: list[list[_Line]] = []
    for line in lines:
        if _starts_pokemon(dex, line.text):
            blocks.append([line])
        elif blocks:
            blocks[-1].append(line)
        else:
            team.refuse(line.number, "This comes before any Pokémon’s name.")
    team_text = "\n".join(line.text for line in lines)
    for first, *rest in blocks:
        heading = _heading(first.text)
        entry = team.add(dex, first.number, heading.species, heading.nickname)
        entry.put_name(first.number, "item", heading.item)
        if heading.gender:
            entry.put(first.number, "gender", heading.gender)
        around = ("\n".join(line.text for line in rest), team_text)
        for line in rest:
            _read_detail(entry, line, around)


def _heading(text: str) -> _Heading:
    """Read from the right, since a nickname may hold anything."""
    item = gender = nickname = ""
    if held := re.fullmatch(r"(?i)(.+)@([^@()]*| ?\((?:no item|none)\))", text):
        text, item = held[1].strip(), held[2].strip()
    if marked := re.fullmatch(r"(?i)(.+)\(([MF])\)", text):
        text, gender = marked[1].strip(), marked[2].upper()
    if named := re.fullmatch(r"(.*)\( ?([^() ][^()]*)\)", text):
        nickname, text = named[1].strip(), named[2].strip()
    return _Heading(nickname, text, gender, item)


def _names_pokemon(dex: Gen3Dex, text: str) -> bool:
    """Whether it is a nicknamed Pokémon's first line, whatever else the nickname looks like."""
    heading = _heading(text)
    return bool(heading.nickname and find(dex.species, heading.species))


def _starts_pokemon(dex: Gen3Dex, text: str) -> bool:
    if _names_pokemon(dex, text) or "@" in text:
        return True
    if any(shape.fullmatch(text) for shape in (_MOVE, _NATURE, _LABELLED)):
        return False
    return bool(find(dex.species, text)) or read_move(dex, text)[0] not in dex.moves


def _read_detail(entry: SetEntry, line: _Line, around: Sequence[str]) -> None:
    if move := _MOVE.fullmatch(line.text):
        entry.add_move(line.number, move[1])
    elif nature := _NATURE.fullmatch(line.text):
        entry.put_name(line.number, "nature", nature[1])
    elif labelled := _LABELLED.fullmatch(line.text):
        _read_labelled(entry, line.number, labelled[1].strip(), labelled[2].strip(), around)
    else:
        entry.add_move(line.number, line.text)


def _read_labelled(
    entry: SetEntry, line: int, label: str, value: str, around: Sequence[str]
) -> None:
    match key := slug_of(label):
        case "ability" | "trait":
            entry.put_name(line, "ability", value)
        case "item" | "nature":
            entry.put_name(line, key, value)
        case "level":
            entry.put_number(line, "level", value)
        case "happiness" | "friendship":
            entry.put_number(line, "happiness", value)
        case "evs" | "ivs":
            read_spread(entry, line, key, value, around)
        case "shiny" if slug_of(value) in {"yes", "no", "true", "false"}:
            entry.put(line, "shiny", slug_of(value) in {"yes", "true"})
        case "shiny":
            entry.team.refuse(line, "Shiny is Yes or No.")
        case "hiddenpower" if slug_of(value) in HIDDEN_POWER_TYPES:
            entry.power_type = entry.power_type or slug_of(value)
        case "hiddenpower":
            entry.team.refuse(line, f"Hidden Power can’t be of the type “{value[:LONGEST_NAME]}”.")
        case _ if key in _LATER_LABELS:
            entry.team.warnings.append(Remark(line, f"Gen 3 has no {label}: the line was skipped."))
        case _:
            entry.team.refuse(line, f"A set has no “{label}”.{suggestion(label, _LABELS)}")
