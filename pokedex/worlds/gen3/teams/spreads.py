"""A line of EVs or IVs, in today's abbreviations or the old ones."""

import re
from collections.abc import Sequence
from functools import lru_cache

from pokedex.dex import slug_of
from pokedex.dex.growth import STAT_NAMES
from pokedex.worlds.gen3.teams.drafts import MAX_IV
from pokedex.worlds.gen3.teams.entries import SetEntry

_SPELLINGS = {
    "hp": "hp pv kp",
    "atk": "atk att attack atq attaque ang angr angriff",
    "def": "def defence defense ver vert verteidigung",
    "spa": "spa satk spatk spatt spattack specialattack atqspe attspe attaquespe spang spangr",
    "spd": "sdef spdef spdefence spdefense specialdefence specialdefense defspe spv spvert",
    "spe": "spe speed vit vitesse ini init initiative",
}
_STATS = {spelling: stat for stat, words in _SPELLINGS.items() for spelling in words.split()}
_IN_ORDER = ("HP", "Atk", "Def", "SpA", "SpD", "Spe")
_PART = re.compile(r"([0-9]{1,4}|(?=[-+])) ?([-+]?) ?([^-+0-9][^0-9]*?) ?\(?([-+]?)\)?")
_STAT_FIRST = re.compile(r"([^-+0-9][^0-9:=]*?) ?[:=]? ?([0-9]{1,4}[-+]?)")
_SEPARATOR = re.compile(r"[/,;|&]| and ")
_BEFORE_A_NUMBER = re.compile(r"(?<=[^\W\d]) (?=[0-9]+[-+]? ?[^\W\d])")
_SIGNS = str.maketrans("−–—", "---")


def read_spread(entry: SetEntry, line: int, field: str, text: str, around: Sequence[str]) -> None:
    """`around` is the text of the set and then of the team, which tell what `Spd` means."""
    if named := re.fullmatch(r"(.*)\( ?(\w+) ?\)", text):
        text = named[1]
        entry.put_name(line, "nature", named[2])
    spread: dict[str, int] = {}
    parts = _parts(text)
    for part in parts:
        found = _PART.fullmatch(part)
        stat = found and _stat(entry, line, found[3], " / ".join(parts), around)
        sign = found and (found[2] or found[4])
        if not found or not stat or (sign and field != "evs"):
            entry.team.refuse(line, f"“{part[:40]}” is not a number and a stat, such as 252 SpA.")
        elif stat in spread:
            entry.team.refuse(line, f"{STAT_NAMES[stat]} is given twice.")
        else:
            spread[stat] = int(found[1] or 0)
            if sign and entry.nature_signs.setdefault(sign, stat) != stat:
                entry.team.refuse(line, f"Only one stat can be marked with {sign}.")
    entry.put(line, field, spread)


def is_effort(text: str) -> bool:
    """Whether it is a spread that needs no label, having a number too high for an IV."""
    parts = [_PART.fullmatch(part) for part in _parts(text)]
    numbers = [int(each[1] or 0) for each in parts if each and _is_stat(each[3])]
    return len(numbers) == len(parts) and max(numbers, default=0) > MAX_IV


def settle_nature(entry: SetEntry) -> None:
    """Once a set is read: `252+ Atk / 0- SpA` stands for a nature, or must fit the one named."""
    if not (signs := entry.nature_signs):
        return
    line = entry.lines["evs"]
    fitting = [
        nature.slug
        for nature in entry.dex.natures.values()
        if signs.items() <= {"+": nature.raises, "-": nature.lowers}.items()
    ]
    if "nature" in entry.values:
        if entry.values["nature"] not in fitting:
            entry.team.refuse(
                line, f"The + and - contradict the nature on line {entry.lines['nature']}."
            )
    elif len(signs) == 2 and fitting:
        entry.put(line, "nature", fitting[0])
    else:
        entry.team.refuse(
            line, "Mark one stat with + and another with -, not HP, or name the nature."
        )


def _parts(text: str) -> list[str]:
    """Each as a number and then its stat. Six bare numbers are in the games' order."""
    parts = list(filter(None, map(str.strip, _SEPARATOR.split(text.translate(_SIGNS)))))
    if len(parts) == len(_IN_ORDER) and all(map(str.isdecimal, parts)):
        return [f"{number} {stat}" for number, stat in zip(parts, _IN_ORDER, strict=True)]
    if len(parts) == 1 and parts[0][0].isdecimal():
        parts = _BEFORE_A_NUMBER.split(parts[0])
    return [_number_first(part) for part in parts]


def _number_first(part: str) -> str:
    found = _STAT_FIRST.fullmatch(part)
    return f"{found[2]} {found[1]}" if found and _is_stat(found[1]) else part


def _is_stat(written: str) -> bool:
    return slug_of(written) in _STATS or slug_of(written) == "spd"


def _stat(entry: SetEntry, line: int, written: str, text: str, around: Sequence[str]) -> str | None:
    if slug_of(written) != "spd":
        return _STATS.get(slug_of(written))
    if stat := _meaning_of_spd(written, text, around):
        return stat
    stat = "spe" if written == "Spd" else "spd"
    entry.team.warn(line, f"“{written}” was read as {STAT_NAMES[stat]}. Write SpD or Spe.")
    return stat


def _meaning_of_spd(written: str, line: str, around: Sequence[str]) -> str | None:
    """It was Speed in the old style, and is Sp. Def today. The nearest clue decides."""
    if re.search(r"(?i)[-+\d] ?sp?\.? ?def", line):
        return "spe"
    if written == "SpD" or re.search(r"(?i)[-+\d] ?spe(ed)?\b", line):
        return "spd"
    return next(filter(None, (_clue_in(text, written == "Spd") for text in (line, *around))), None)


@lru_cache(maxsize=8)
def _clue_in(text: str, old_case: bool) -> str | None:
    if re.search(r"(?im)^trait ?:|[-+\d] ?s(atk|def)\b", text) or (old_case and "SpD" in text):
        return "spe"
    return "spd" if re.search(r"(?i)[-+\d] ?spe\b", text) else None
