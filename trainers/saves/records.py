"""What a save holds, and its signature."""

import json
import unicodedata
from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Any

from django.utils.crypto import salted_hmac
from msgspec import Meta, Struct

from pokedex.dex.art import PlayerPortrait
from pokedex.dex.records import Level, Slug
from trainers.worlds.base import BattleForm

GAME = "PokéBattle"
VERSION = 2
"""Earlier versions are read by the same records, so a field that they lack has a default."""

Amount = Annotated[int, Meta(ge=0, le=2**63 - 1)]
Timestamp = Annotated[datetime, Meta(tz=True)]


class SavedProgress(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a save adds to a Pokémon's battle form, in the same object."""

    experience: Amount = 0
    obtained: Timestamp
    wants_to_learn: Annotated[tuple[Slug, ...], Meta(max_length=100)] = ()
    evolution_put_off_at: Level | None = None


class SavedPokemon(Struct, frozen=True):
    form: BattleForm
    upkeep: SavedProgress


class _Strict(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class SavedVictory(_Strict, frozen=True):
    opponent: str
    badge: str
    won: Timestamp


class HallOfFameMember(_Strict, frozen=True):
    species: Slug
    name: str
    level: Level
    shiny: bool


class SavedHallOfFameEntry(_Strict, frozen=True):
    team: list[HallOfFameMember]
    won: Timestamp


class SavedExploration(_Strict, frozen=True):
    outings: Annotated[int, Meta(ge=0, le=10**9)]
    visited: Annotated[list[Slug], Meta(max_length=10_000)]
    found: Annotated[list[Slug], Meta(max_length=10_000)]


class Save(_Strict, frozen=True, kw_only=True):
    game: str = GAME
    version: int = VERSION
    world: str
    name: str
    portrait: PlayerPortrait | None = None
    starter: Slug | None = None
    saved: Timestamp
    imported: bool
    money: Amount
    bag: dict[Slug, Amount]
    deck: list[dict[str, Any]]
    box: list[dict[str, Any]]
    victories: list[SavedVictory]
    hall_of_fame: list[SavedHallOfFameEntry]
    caught: list[Slug]
    seen: list[Slug]
    """But not caught."""
    exploration: SavedExploration | None = None


def signature_of(content: Mapping[str, Any]) -> str:
    """Of the values alone, so that no change of encoding, order or spacing breaks it."""
    text = unicodedata.normalize("NFC", json.dumps(content, sort_keys=True, ensure_ascii=False))
    return salted_hmac("trainers.saves", text, algorithm="sha256").hexdigest()
