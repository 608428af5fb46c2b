"""A line of EVs or IVs, in today's abbreviations or the old ones."""

import re
from collections.abc import Sequence
from functools import lru_cache

from pokedex.dex import slug_of
from pokedex.dex.growth import STAT_NAMES
from pokedex.worlds.gen3.teams.entries import Remark, SetEntry

_SPELLINGS = {
    "hp": ("hp",),
    "atk": ("atk", "att", "attack"),
    "def": ("def", "defence", "defense"),
    "spa": ("spa", "satk", "spatk", "spatt", "spattack", "specialattack"),
    "spd": ("sdef", "spdef", "spdefence", "spdefense", "specialdefence", "specialdefense"),
    "spe": ("spe", "speed"),
}
_STATS = {spelling: stat for stat, spellings in _SPELLINGS.items() for spelling in spellings}


def read_spread(entry: SetEntry, line: int, field: str, text: str, around: Sequence[str]) -> None:
    """`around` is the text of the set and then of the team, which tell what `Spd` means."""
    spread: dict[str, int] = {}
    for part in filter(None, map(str.strip, re.split("[/,;]", text))):
        found = re.fullmatch(r"([0-9]{1,4}) ?([^0-9]+)", part)
        stat = found and _STATS.get(slug_of(found[2]))
        if found and slug_of(found[2]) == "spd":
            stat = _meaning_of_spd(found[2], text, around)
            if stat is None:
                stat = "spe" if found[2] == "Spd" else "spd"
                advice = f"“{found[2]}” was read as {STAT_NAMES[stat]}. Write SpD or Spe."
                entry.team.warnings.append(Remark(line, advice))
        if not found or not stat:
            entry.team.refuse(line, f"“{part[:40]}” is not a number and a stat, such as 252 SpA.")
        elif stat in spread:
            entry.team.refuse(line, f"{STAT_NAMES[stat]} is given twice.")
        else:
            spread[stat] = int(found[1])
    entry.put(line, field, spread)


def _meaning_of_spd(written: str, line: str, around: Sequence[str]) -> str | None:
    """It was Speed in the old style, and is Sp. Def today. The nearest clue decides."""
    if re.search(r"(?i)\d ?sp?\.? ?def", line):
        return "spe"
    if written == "SpD" or re.search(r"(?i)\d ?spe(ed)?\b", line):
        return "spd"
    return next(filter(None, (_clue_in(text, written == "Spd") for text in (line, *around))), None)


@lru_cache(maxsize=8)
def _clue_in(text: str, old_case: bool) -> str | None:
    if re.search(r"(?im)^trait ?:|\d ?s(atk|def)\b", text) or (old_case and "SpD" in text):
        return "spe"
    return "spd" if re.search(r"(?i)\d ?spe\b", text) else None
