"""A team that is pasted for one battle, and not kept."""

from typing import NamedTuple

from battles.lobby.models.format_rules import FormatRules
from common.errors import RefusedError
from pokedex.dex import AnyDex
from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.teams.entries import PasteError, Remark
from pokedex.worlds.gen3.teams.paste import lines_of, read_paste

LONGEST_PASTE = 10_000
QUOTED = 80


class LineFault(NamedTuple):
    remark: Remark
    quoted: str


class BadPasteError(RefusedError):
    def __init__(self, message: str, faults: list[LineFault] | None = None) -> None:
        self.summary, self.faults = message, faults or []
        super().__init__(" ".join([message, *(str(fault.remark) for fault in self.faults)]))


def pasted_team(dex: AnyDex, rules: FormatRules, text: str) -> list[Draft]:
    """Raises `BadPasteError` unless the text is one legal team."""
    if len(text) > LONGEST_PASTE:
        raise BadPasteError(f"Paste one team, of at most {LONGEST_PASTE:,} characters.")
    try:
        team, *others = read_paste(dex, text)
    except PasteError as error:
        raise BadPasteError(str(error)) from None
    if others:
        raise BadPasteError(f"This text holds {len(others) + 1} teams. Paste one.")
    if remarks := team.faults(dex, rules.for_teams):
        lines = lines_of(text)
        faults = [LineFault(remark, lines[remark.line - 1][:QUOTED]) for remark in remarks]
        raise BadPasteError(f"This team can’t play {rules.name}.", faults)
    return team.drafts
