"""What the text and packed readers share: the fields of a paste, each with its line."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec.structs import replace

from pokedex.dex.growth import STAT_NAMES, Stats
from pokedex.worlds.gen3.hidden_power_ivs import HIDDEN_POWER, ivs_for
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import MAX_HAPPINESS, MAX_IV, Draft
from pokedex.worlds.gen3.teams.languages import ENGLISH, Language
from pokedex.worlds.gen3.teams.legality import team_faults
from pokedex.worlds.gen3.teams.names import LONGEST_NAME, cosmetic_form, read_move, slug_or_typed

MOST_POKEMON_READ = 24
MOST_MOVES_READ = 12
MOST_SUGGESTIONS = 20
_SECTIONS = {"item": "items", "ability": "abilities", "nature": "natures"}


class PasteError(Exception):
    """A paste that cannot be read at all. The message is for the player."""


class Remark(NamedTuple):
    line: int
    message: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}"


@dataclass
class SetEntry:
    """One Pokémon while it is being read. `values` and `lines` go by the fields of `Draft`."""

    dex: Gen3Dex
    team: "PastedTeam"
    language: Language = ENGLISH
    values: dict[str, Any] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    power_type: str = ""
    nature_signs: dict[str, str] = field(default_factory=dict)
    """The stats that its EVs mark with + and -."""

    def put(self, line: int, name: str, value: object) -> None:
        if self.values.setdefault(name, value) != value:
            self.team.refuse(line, f"This contradicts line {self.lines[name]}.")
        self.lines.setdefault(name, line)

    def put_name(self, line: int, name: str, typed: str) -> None:
        section = _SECTIONS[name]
        if typed.strip("() ").casefold() not in {"", "none", "nothing", f"no {name}"}:
            english = self.language.english(section, typed)
            self.put(line, name, slug_or_typed(getattr(self.dex, section), english))

    def put_number(self, line: int, name: str, typed: str) -> None:
        if (number := self.number(line, typed)) is not None:
            self.put(line, name, number)

    def number(self, line: int, typed: str) -> int | None:
        if re.fullmatch("[0-9]{1,4}", typed):
            return int(typed)
        self.team.refuse(line, f"“{typed[:LONGEST_NAME]}” is not a whole number that fits here.")
        return None

    def add_move(self, line: int, typed: str) -> None:
        if len(self.moves) == MOST_MOVES_READ:
            raise PasteError(f"Line {line}: a Pokémon has four moves, and this has far more.")
        move, power_type = read_move(self.dex, self.language.english("moves", typed))
        self.lines[f"move{len(self.moves)}"] = line
        self.moves.append(move)
        self.power_type = power_type or self.power_type

    def unknown_names(self) -> int:
        named = [("species", self.values["species"]), *(("moves", move) for move in self.moves)]
        named += [
            (each, self.values[name]) for name, each in _SECTIONS.items() if name in self.values
        ]
        return sum(slug not in getattr(self.dex, section) for section, slug in named)

    def draft(self) -> Draft:
        values = dict(self.values)
        evs, given_ivs = values.pop("evs", {}), values.pop("ivs", {})
        species = self.dex.species.get(values["species"])
        if species and species.abilities:
            values.setdefault("ability", species.abilities[0])
        values.setdefault("happiness", 0 if "frustration" in self.moves else MAX_HAPPINESS)
        draft = Draft(
            **values,
            moves=tuple(self.moves),
            evs=Stats(*(evs.get(stat, 0) for stat in STAT_NAMES)),
            ivs=Stats(*(given_ivs.get(stat, MAX_IV) for stat in STAT_NAMES)),
        )
        if not self.power_type or HIDDEN_POWER not in self.moves:
            return draft
        if ivs := ivs_for(self.power_type, given_ivs):
            return replace(draft, ivs=ivs)
        return replace(draft, unmet_power=self.power_type)


@dataclass
class PastedTeam:
    line: int
    name: str = ""
    format: str = ""
    """As its header gives it, such as `gen3ou`."""
    entries: list[SetEntry] = field(default_factory=list)
    unread: list[Remark] = field(default_factory=list)
    """Lines that made no sense. A draft does not keep them."""
    warnings: list[Remark] = field(default_factory=list)

    def refuse(self, line: int, message: str) -> None:
        self.unread.append(Remark(line, message))

    def warn(self, line: int, message: str) -> None:
        self.warnings.append(Remark(line, message))

    def add(
        self,
        dex: Gen3Dex,
        line: int,
        species: str,
        nickname: str = "",
        language: Language = ENGLISH,
    ) -> SetEntry:
        if len(self.entries) == MOST_POKEMON_READ:
            raise PasteError(
                f"Line {line}: too many Pokémon for a team. Start each team with “=== name ===”."
            )
        entry = SetEntry(dex, self, language)
        entry.put(line, "species", slug_or_typed(dex.species, language.english("species", species)))
        entry.put(line, "cosmetic_form", cosmetic_form(dex, species))
        entry.put(line, "nickname", nickname[:LONGEST_NAME].strip())
        self.entries.append(entry)
        return entry

    @property
    def drafts(self) -> list[Draft]:
        return [entry.draft() for entry in self.entries]

    def faults(self, dex: Gen3Dex, rules: TeamRules | None = None) -> list[Remark]:
        """All at once, in the order of their lines."""
        remarks = list(self.unread)
        for count, fault in enumerate(team_faults(dex, self.drafts, rules)):
            lines = {"species": self.line} if fault.slot is None else self.entries[fault.slot].lines
            message = fault.message if count < MOST_SUGGESTIONS else fault.statement
            remarks.append(Remark(lines.get(fault.field, lines["species"]), message))
        return sorted(remarks, key=lambda remark: remark.line)
