"""Reads the lines below a Pokémon's name, as Showdown, forums and save editors lay them out."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pokedex.dex import slug_of
from pokedex.worlds.gen3.hidden_power import HIDDEN_POWER_TYPES
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.entries import SetEntry
from pokedex.worlds.gen3.teams.names import LONGEST_NAME, find, suggestion
from pokedex.worlds.gen3.teams.spreads import is_effort, read_spread, settle_nature

_MOVE = re.compile(
    r"(?i)(?:[-–—−~*•·+]|(?:move|attack|attaque|attacke) ?[1-4] ?[:.]|[1-4][.)] ) ?(.+)"
)
_NATURE = re.compile(
    r"(?i)(?:([^ :/]+(?: ?/ ?[^ :/]+)*) (?:nature|wesen)|nature (?!power)([^ :]+))(?: ?\(.*\))?"
)
_LABELLED = re.compile(r"([^:@()]{1,20}):(.*)")
_LOOSELY_LABELLED = re.compile(
    r"(?:[-–—~*•·] ?)?([^\W\d][^-–—:=\d]{0,19}?)(?: ?[:=]| [-–—] |[. ]+(?=\d)|$)(.*)"
)
_ABILITY_AND_ITEM = re.compile(r"(?=.)(?:\[([^\]]*)\])? ?(?:@([^@]*))?")
_SHINY = re.compile(r"(?i)shiny|chromatique|schillernd")
_EDITOR_COMMAND = re.compile(r"[.=](\w{1,30})=.*")
_SHAPES = (_MOVE, _NATURE, _LABELLED, _SHINY, _EDITOR_COMMAND)

_LABELS = ("Ability", "Item", "Level", "Shiny", "Happiness", "Nature", "EVs", "IVs")
_SYNONYMS = {
    "ability": "trait talent capspe capacitespeciale fahigkeit",
    "item": "objet helditem holditem",
    "level": "lv lvl niveau",
    "shiny": "chromatique schillernd",
    "happiness": "friendship bonheur freundschaft",
    "nature": "wesen",
    "evs": "ev fp fps evspread spread effortvalues",
    "ivs": "iv dv dvs",
    "gender": "sex sexe geschlecht",
    "moves": "moveset attacks attaques attacken",
    "later": "teratype dynamaxlevel gigantamax",
    "unused": """
        pokeball ball language ot tid sid otgender otname pid metlevel metlocation metdate version
        game ribbons name role type
    """,
}
_KEYS = {word: key for key, words in _SYNONYMS.items() for word in words.split()}
GENDERS = {
    **dict.fromkeys(("m", "male", "♂"), "M"),
    **dict.fromkeys(("f", "w", "female", "♀"), "F"),
}
_ANSWERS = {
    **dict.fromkeys(("yes", "true", "star", "square", "oui", "ja"), True),
    **dict.fromkeys(("no", "false", "non", "nein"), False),
}


class Line(NamedTuple):
    number: int
    text: str


def is_detail(text: str) -> bool:
    """Whether its shape alone says that it is no Pokémon's first line."""
    if _ABILITY_AND_ITEM.fullmatch(text):
        return True
    return "@" not in text and (
        has_known_label(text) or any(shape.fullmatch(text) for shape in _SHAPES)
    )


def has_known_label(text: str) -> bool:
    return _known_label(text) is not None


def unlabelled(dex: Gen3Dex, text: str) -> tuple[str, str] | None:
    """The label and value of a line that is only a nature, an ability or EVs."""
    if find(dex.natures, re.sub(r"\([-+−][^()]*\)", "", text)):
        return "Nature", text
    if find(dex.abilities, text) and not find(dex.moves, text) and not find(dex.species, text):
        return "Ability", text
    return ("EVs", text) if is_effort(text) else None


def _known_label(text: str) -> tuple[str, str] | None:
    """A label that is surely one may follow a bullet, and have a dash or nothing for its colon."""
    if found := _LOOSELY_LABELLED.fullmatch(text):
        word, value = slug_of(found[1]), found[2].strip()
        key = _KEYS.get(word, word)
        if key in _SYNONYMS and (value or key == "moves"):
            return found[1].strip(), value
    return None


def read_details(entry: SetEntry, lines: Sequence[Line], team_text: str) -> None:
    around = ("\n".join(line.text for line in lines), team_text)
    move_lines = sum(_holds_moves(entry.dex, text) for _, text in lines)
    for number, text in lines:
        move = _MOVE.fullmatch(text)
        if known := _known_label(text):
            _read_labelled(entry, number, *known, around)
        elif nature := _NATURE.fullmatch(move[1] if move else text):
            put_first(entry, number, "nature", nature[1] or nature[2])
        elif move:
            _read_moves(entry, number, move[1], r"\|")
        elif pair := _ABILITY_AND_ITEM.fullmatch(text):
            put_first(entry, number, "ability", pair[1] or "")
            put_first(entry, number, "item", pair[2] or "")
        elif _SHINY.fullmatch(text):
            entry.put(number, "shiny", True)
        elif command := _EDITOR_COMMAND.fullmatch(text):
            _skip(entry, number, command[1])
        elif labelled := _LABELLED.fullmatch(text):
            _read_labelled(entry, number, labelled[1].strip(), labelled[2].strip(), around)
        elif implied := unlabelled(entry.dex, text):
            _read_labelled(entry, number, *implied, around)
        else:
            # On a set's only line of moves, a slash parts them. Elsewhere it offers a choice.
            _read_moves(
                entry, number, text, "[|,/]" if move_lines == 1 and "|" not in text else "[|,]"
            )
    settle_nature(entry)


def _holds_moves(dex: Gen3Dex, text: str) -> bool:
    if move := _MOVE.fullmatch(text):
        return not (has_known_label(text) or _NATURE.fullmatch(move[1]))
    return not (is_detail(text) or unlabelled(dex, text))


def put_first(entry: SetEntry, line: int, name: str, typed: str) -> None:
    entry.put_name(line, name, _first_of(entry, line, typed))


def _first_of(entry: SetEntry, line: int, typed: str) -> str:
    first, *others = (each.strip() for each in re.split("/| or ", typed))
    if not (first and any(others)):
        return typed.strip()
    entry.team.warn(line, f"Of the choices on this line, “{first[:LONGEST_NAME]}” was taken.")
    return first


def _read_moves(entry: SetEntry, line: int, text: str, separator: str) -> None:
    for typed in filter(str.strip, re.split(separator, text)):
        entry.add_move(line, _first_of(entry, line, typed))


def _skip(entry: SetEntry, line: int, label: str) -> None:
    entry.team.warn(line, f"{label} plays no part in a battle: the line was skipped.")


def _read_labelled(
    entry: SetEntry, line: int, label: str, value: str, around: Sequence[str]
) -> None:
    match key := _KEYS.get(slug_of(label), slug_of(label)):
        case "ability" | "item":
            put_first(entry, line, key, value)
        case "nature":
            put_first(entry, line, key, re.sub(r"(?i)\([^()]*\)| nature$", "", value))
        case "level" | "happiness":
            entry.put_number(line, key, value)
        case "evs" | "ivs":
            read_spread(entry, line, key, value, around)
        case "moves":
            _read_moves(entry, line, value, "[|,]" if re.search("[|,]", value) else "/")
        case "gender" if value.lower() in GENDERS:
            entry.put(line, key, GENDERS[value.lower()])
        case "gender":
            entry.team.refuse(line, "Gender is M or F. Leave it out for any, or for none.")
        case "shiny" if slug_of(value) in _ANSWERS:
            entry.put(line, "shiny", _ANSWERS[slug_of(value)])
        case "shiny":
            entry.team.refuse(line, "Shiny is Yes or No.")
        case "hiddenpower" if slug_of(value) in HIDDEN_POWER_TYPES:
            entry.power_type = entry.power_type or slug_of(value)
        case "hiddenpower":
            entry.team.refuse(line, f"Hidden Power can’t be of the type “{value[:LONGEST_NAME]}”.")
        case "later":
            entry.team.warn(line, f"Gen 3 has no {label}: the line was skipped.")
        case "unused":
            _skip(entry, line, label)
        case _:
            entry.team.refuse(line, f"A set has no “{label}”.{suggestion(label, _LABELS)}")
