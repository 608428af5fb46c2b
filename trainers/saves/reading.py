"""From a file to a save that is safe to load, or to the reason why it is not."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, NoReturn

import msgspec
from django.utils.crypto import constant_time_compare

from common.errors import RefusedError
from pokedex.dex import DexError
from pokedex.dex.decoding import MEGABYTE, decode_text
from pokedex.dex.exports import MARK as EXPORT_MARK
from pokedex.dex.sources import in_plain_words
from pokedex.snapshots import current_dex
from pokedex.worlds import WORLDS
from trainers.saves import legality
from trainers.saves.records import GAME, VERSION, Save, SavedPokemon, SavedProgress, signature_of
from trainers.saves.writing import summary_of
from trainers.worlds import OWNERSHIP_RULES

MAX_SAVE_BYTES = 5 * MEGABYTE
MOST_FAULTS = 5
LONGEST_FAULT = 200
DEEPEST = 8

# What is left of a save, whichever end or line of it was lost.
_TRACE_OF_A_SAVE = re.compile(r'"(deck|hall_of_fame|obtained|signature)" *:')


@dataclass(frozen=True)
class CheckedSave:
    content: Save
    pokemon: list[SavedPokemon]
    """The deck's, then the box's."""
    signed: bool
    text: str

    @property
    def imported(self) -> bool:
        """Whether loading it marks the trainer. A signature vouches for the mark too."""
        return self.content.imported or not self.signed

    @property
    def summary(self) -> str:
        return summary_of(self.content)

    @property
    def deck(self) -> list[tuple[str, str, int]]:
        """The species' slug, the name and the level of each."""
        species = current_dex(self.content.world).species
        forms = (each.form for each in self.pokemon[: len(self.content.deck)])
        return [
            (form["species"], form["nickname"] or species[form["species"]].name, form["level"])
            for form in forms
        ]


def check_save(data: bytes, *, world: str | None = None) -> CheckedSave:
    """Changes nothing. With no `world`, a save of any will do. Raises `RefusedError`."""
    try:
        text = decode_text("file", data, max_bytes=MAX_SAVE_BYTES)
    except DexError as error:
        cause = error.faults[0].partition(": ")[2]
        _refuse([f"{cause[:1].upper()}{cause[1:]}."])
    return check_text(text, world=world)


def check_text(text: str, *, world: str | None = None, trusted: bool = False) -> CheckedSave:
    """A `trusted` text never left this server, and so outlives a change of its key."""
    raw = _parse(text)
    _check_heading(text, raw, world)
    signature = raw.pop("signature", "")
    signed = trusted or constant_time_compare(str(signature), signature_of(raw))
    try:
        save = msgspec.convert(raw, Save)
    except msgspec.ValidationError as error:
        _refuse([f"{in_plain_words(error)}."])
    if not signed:
        _refuse_any(legality.size_faults(save))
    pokemon = [
        _pokemon(save.world, f"{place}, Pokémon {number}", entry)
        for place, entries in (("Deck", save.deck), ("Box", save.box))
        for number, entry in enumerate(entries, 1)
    ]
    dex = current_dex(save.world)
    _refuse_any(legality.missing_content(dex, save, pokemon, signed=signed))
    if not signed:
        _refuse_any(legality.faults(dex, save, pokemon))
    return CheckedSave(save, pokemon, signed, text)


def _parse(text: str) -> dict[str, Any]:
    if not text.strip():
        _refuse(["The file is empty."])
    if not text.lstrip().startswith("{"):
        _refuse_as_damaged(text, "its start is missing, or something stands before the first “{”")
    try:
        raw: dict[str, Any] = msgspec.json.Decoder(float_hook=_number).decode(text)
    except RecursionError:
        _refuse(["The file is nested too deeply."])
    except msgspec.ValidationError:
        _refuse(["A number in the file is too large."])
    except msgspec.DecodeError as error:
        if not (where := re.search(r"\(byte (\d+)\)", str(error))):
            _refuse(["The file is cut short."])
        line = text.encode().count(b"\n", 0, int(where[1])) + 1
        _refuse([f"Line {line} is not valid JSON."])
    if _depth_exceeds(raw, DEEPEST):
        _refuse(["The file is nested too deeply."])
    return raw


def _number(text: str) -> float:
    """Some tools write every number with a point."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _depth_exceeds(value: Any, most: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return not most or any(_depth_exceeds(each, most - 1) for each in inside)


def _check_heading(text: str, raw: dict[str, Any], world: str | None) -> None:
    if EXPORT_MARK in raw:
        _refuse([f"The file is not a {GAME} save, but an export of the pokédex."])
    if missing := [name for name in ("game", "version", "world") if name not in raw]:
        _refuse_as_damaged(text, f"its “{missing[0]}” line is missing")
    game, version, own = raw["game"], raw["version"], raw["world"]
    if game != GAME:
        _refuse_as_damaged(
            text, f"“game” is “{game}”, not “{GAME}”. An editor may have garbled its accents"
        )
    if type(version) is not int or version < 1:
        _refuse_as_damaged(text, f"“version” must be a whole number from 1, not {version!r}")
    if version > VERSION:
        _refuse([f"It is from a newer {GAME}. This one reads version {VERSION}, not {version}."])
    if not isinstance(own, str) or own not in WORLDS:
        _refuse([f"This server has no world “{own}”."])
    if world not in (None, own):
        _refuse([f"It is from the {WORLDS[own].name} world. Change to that world first."])


def _pokemon(world: str, place: str, entry: dict[str, Any]) -> SavedPokemon:
    set_class = OWNERSHIP_RULES[world].set_class
    if unknown := entry.keys() - {*set_class.__struct_fields__, *SavedProgress.__struct_fields__}:
        _refuse([f"{place}: there is no such field as {min(unknown)}."])
    if "level" not in entry:
        _refuse([f"{place}: it needs level."])
    try:
        form = msgspec.to_builtins(msgspec.convert(entry, set_class))
        return SavedPokemon(form, msgspec.convert(entry, SavedProgress))
    except msgspec.ValidationError as error:
        _refuse([f"{place}: {in_plain_words(error)}."])


def _refuse_as_damaged(text: str, cause: str) -> NoReturn:
    if _TRACE_OF_A_SAVE.search(text):
        _refuse([f"It is damaged: {cause}."])
    _refuse([f"The file is not a {GAME} save."])


def _refuse_any(faults: Iterable[str]) -> None:
    if found := list(islice(faults, MOST_FAULTS + 1)):
        _refuse([*found[:MOST_FAULTS], *["There is more."] * (len(found) > MOST_FAULTS)])


def _refuse(faults: list[str]) -> NoReturn:
    """A fault may quote the file, so it is cut short and made safe to print."""
    short = (each if len(each) <= LONGEST_FAULT else f"{each[:LONGEST_FAULT]}…" for each in faults)
    cause = "".join(each if each.isprintable() else "?" for each in " ".join(short))
    raise RefusedError(f"That save can’t be loaded. {cause}") from None
