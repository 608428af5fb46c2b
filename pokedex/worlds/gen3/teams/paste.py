"""Reads teams in the text format that players share.

A line is known by its shape, not by the blank lines around it, which forums add and remove.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams import posts
from pokedex.worlds.gen3.teams.entries import PastedTeam, PasteError, SetEntry
from pokedex.worlds.gen3.teams.languages import Language, languages
from pokedex.worlds.gen3.teams.names import LONGEST_NAME, find, read_move, tidy
from pokedex.worlds.gen3.teams.packed import is_packed, read_packed
from pokedex.worlds.gen3.teams.set_lines import (
    GENDERS,
    Line,
    has_known_label,
    is_detail,
    put_first,
    read_details,
    unlabelled,
)

MAX_PASTE = 200_000
MAX_TEAMS = 100
MAX_LINE = 2_000

_HEADER = re.compile(r"={3,} ?(?:\[([^\]]*)\])?(.*)")
# Nidoran's sign is part of its name.
_GENDER_MARK = re.compile(
    rf"(?ai)(.+)(?:\(({'|'.join(GENDERS)})\)|(?<!nidoran)(?<!nidoran )([♂♀]))"
)
_DECORATION = re.compile(r"(#|//|```).*|[-–—~*•_ ]+")


class _Heading(NamedTuple):
    """A Pokémon's first line."""

    nickname: str
    species: str
    gender: str
    item: str
    level: str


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


def _split_teams(dex: Gen3Dex, text: str) -> Iterator[tuple[PastedTeam, list[Line]]]:
    """Each team with its lines of text. A packed team comes already read."""
    team: PastedTeam | None = None
    lines: list[Line] = []
    for number, typed in enumerate(lines_of(text), 1):
        if len(typed) > MAX_LINE:
            raise PasteError(f"Line {number} is too long to be part of a team.")
        line = _unwrapped(dex, typed)
        names_pokemon = _names_pokemon(dex, line)
        if not line or (_DECORATION.fullmatch(line) and not names_pokemon):
            continue
        if not names_pokemon and (header := _HEADER.fullmatch(line)):
            if team:
                yield team, lines
            team, lines = PastedTeam(number, header[2].rstrip("=").strip(), header[1] or ""), []
        elif not names_pokemon and is_packed(line):
            if team and lines:
                yield team, lines
            packed = team if team and not lines else PastedTeam(number)
            read_packed(dex, packed, number, line)
            yield packed, []
            team, lines = None, []
        else:
            team = team or PastedTeam(number)
            lines.append(Line(number, line))
    if team:
        yield team, lines


def _unwrapped(dex: Gen3Dex, text: str) -> str:
    """Without what a post adds. A name that only looks like markup stays as it is."""
    if _HEADER.fullmatch(text) or is_packed(text):
        return text
    if _names_pokemon(dex, text) and not text.endswith(("**", "]")):
        return text
    text = posts.without_markup(text)
    unranked = posts.without_rank(text)
    heading = _heading(unranked)
    is_heading = _is_species(dex, heading.species) and (heading.item or not text.startswith("#"))
    return unranked if is_heading else text


def _read_team(dex: Gen3Dex, team: PastedTeam, lines: Sequence[Line]) -> None:
    blocks: list[list[Line]] = []
    for line in lines:
        if posts.is_link(line.text) and len(lines) == 1:
            team.refuse(line.number, "This is a link. Open it, and paste the team’s text.")
        elif _is_aside(dex, line.text):
            team.warn(line.number, "This is no part of a set: the line was skipped.")
        elif _starts_pokemon(dex, line.text):
            blocks.append([line])
        elif blocks:
            blocks[-1].append(line)
        else:
            team.refuse(line.number, "This comes before any Pokémon’s name.")
    team_text = "\n".join(line.text for line in lines)
    for block in blocks:
        _read_set(dex, team, block, team_text, _language_of(dex, block))


def _language_of(dex: Gen3Dex, block: Sequence[Line]) -> Language:
    """That of the whole set, since a name can be in two: Charge is French for Tackle."""
    unknown = []
    for language in languages():
        unknown.append(_read_set(dex, PastedTeam(0), block, "", language).unknown_names())
        if not unknown[-1]:
            break
    return languages()[unknown.index(min(unknown))]


def _read_set(
    dex: Gen3Dex, team: PastedTeam, block: Sequence[Line], team_text: str, language: Language
) -> SetEntry:
    first, *rest = block
    heading = _heading(first.text)
    entry = team.add(dex, first.number, heading.species, heading.nickname, language)
    put_first(entry, first.number, "item", heading.item)
    if heading.gender:
        entry.put(first.number, "gender", heading.gender)
    if heading.level:
        entry.put_number(first.number, "level", heading.level)
    read_details(entry, rest, team_text)
    return entry


def _heading(text: str) -> _Heading:
    """Read from the right, since a nickname may hold anything."""
    item = gender = nickname = level = ""
    if held := re.fullmatch(r"(?i)(.+)@([^@()]*| ?\((?:no item|none)\))", text):
        text, item = held[1].strip(), held[2].strip()
    if levelled := re.fullmatch(r"(?i)(.+) \(?(?:level|lvl?)\.? ?([0-9]{1,3})\)?", text):
        text, level = levelled[1].strip(), levelled[2]
    if marked := _GENDER_MARK.fullmatch(text):
        text, gender = marked[1].strip(), GENDERS[(marked[2] or marked[3]).lower()]
    if named := re.fullmatch(r"(.*)\( ?([^() ][^()]*)\)", text):
        nickname, text = named[1].strip(), named[2].strip()
    return _Heading(nickname, text, gender, item, level)


def _names_pokemon(dex: Gen3Dex, text: str) -> bool:
    """Whether it is a nicknamed Pokémon's first line, whatever else the nickname looks like."""
    heading = _heading(text)
    return bool(heading.nickname) and _is_species(dex, heading.species)


def _is_aside(dex: Gen3Dex, text: str) -> bool:
    """A link or a sentence, unless it also reads as a line of a set."""
    if not (posts.is_link(text) or posts.is_talk(text)):
        return False
    if has_known_label(text) or _names_pokemon(dex, text):
        return False
    parts = re.split("[|,/]", text)
    return 2 * sum(_is_move(dex, part) for part in parts) < len(parts)


def _starts_pokemon(dex: Gen3Dex, text: str) -> bool:
    if _names_pokemon(dex, text):
        return True
    if is_detail(text) or unlabelled(dex, text):
        return False
    return "@" in text or _is_species(dex, text) or not _is_move(dex, re.split("[|,/]", text)[0])


def _is_species(dex: Gen3Dex, typed: str) -> bool:
    names = {each.english("species", typed) for each in languages()}
    return any(find(dex.species, name) for name in names)


def _is_move(dex: Gen3Dex, typed: str) -> bool:
    return any(read_move(dex, each.english("moves", typed))[0] in dex.moves for each in languages())
