"""A Pokémon as its owner wrote it down, legal or not."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Literal, NamedTuple

import msgspec

from pokedex.dex.growth import Stats
from pokedex.dex.records import Entry
from pokedex.worlds.gen3.hidden_power import hidden_power_of
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Species
from pokedex.worlds.gen3.sets import PERFECT_IVS, PokemonSet, stats_of
from pokedex.worlds.gen3.teams.names import suggestion

TEAM_SIZE = 6
MAX_NICKNAME = 18
MAX_IV = 31
MAX_EV = 255
MAX_EVS = 510
MAX_HAPPINESS = 255

Gender = Literal["M", "F"]


class Draft(msgspec.Struct, frozen=True, kw_only=True):
    """Each name is a slug or, where the Dex had none, the text as it was typed."""

    species: str
    cosmetic_form: str = ""
    """Such as `Unown-B`, which battles as its species and is kept for the export."""
    nickname: str = ""
    level: int = 100
    gender: Gender | None = None
    """None leaves it to the species, or to chance."""
    nature: str = "hardy"
    ability: str | None = None
    item: str | None = None
    happiness: int = MAX_HAPPINESS
    shiny: bool = False
    moves: tuple[str, ...] = ()
    ivs: Stats = PERFECT_IVS
    evs: Stats = Stats()
    unmet_power: str = ""
    """A type that was asked of Hidden Power, and that the IVs do not give."""

    @property
    def power_type(self) -> str:
        return self.unmet_power or hidden_power_of(self.ivs).type


class NamedTeam(NamedTuple):
    name: str
    drafts: Sequence[Draft]
    format: str = ""
    """The slug of the format that it is built for, if one was chosen."""


class Fault(NamedTuple):
    statement: str
    slot: int | None = None
    """Which Pokémon of the team, from 0."""
    field: str = "species"
    """A field of `Draft`, or `move0`, `move1` and so on."""
    unknown: tuple[str, Mapping[str, Entry]] | None = None
    """A name, and the section of the Dex that lacks it."""

    @property
    def message(self) -> str:
        """With a suggestion, which is too slow to find for a fault that is only counted."""
        typed, section = self.unknown or ("", {})
        return self.statement + suggestion(typed, (each.name for each in section.values()))


def genders_of(species: Gen3Species) -> tuple[Gender, ...]:
    if species.female_eighths is None:
        return ()
    return (
        ("M",)
        if species.female_eighths == 0
        else ("F",)
        if species.female_eighths == 8
        else ("M", "F")
    )


def draft_stats(dex: Gen3Dex, draft: Draft) -> Stats:
    """Of a draft whose species and nature the Dex has."""
    pokemon = PokemonSet(
        species=draft.species,
        level=draft.level,
        nature=draft.nature,
        moves=(),
        ivs=draft.ivs,
        evs=draft.evs,
    )
    return stats_of(dex, pokemon)


def plain_form(dex: Gen3Dex, draft: Draft) -> dict[str, Any]:
    """As `simulate` reads a Pokémon."""
    form: dict[str, Any] = msgspec.to_builtins(draft)
    del form["unmet_power"], form["cosmetic_form"]
    genders = genders_of(dex.species[draft.species]) if draft.species in dex.species else ()
    return form | {
        "gender": draft.gender or (genders[0] if len(genders) == 1 else None),
        "moves": list(draft.moves),
        "ivs": draft.ivs.by_id(),
        "evs": draft.evs.by_id(),
    }


def battle_set(dex: Gen3Dex, draft: Draft, random: Random) -> PokemonSet:
    """Of a legal draft."""
    form = plain_form(dex, draft)
    if not form["gender"] and (genders := genders_of(dex.species[draft.species])):
        form["gender"] = random.choice(genders)
    return msgspec.convert(form, PokemonSet)
