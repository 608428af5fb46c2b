"""Elemental's species and skills. An element is a type, and there are no items."""

from typing import Annotated, Literal

from msgspec import Meta

from pokedex.dex import Dex
from pokedex.dex.records import Count, Item, Level, Move, Percent, Positive, Species

Ailment = Literal["burn", "poison", "freeze"]
Reach = Literal["active", "deck", "next"]
Turns = Annotated[int, Meta(ge=0, le=20)]


class ElementalSpecies(Species, frozen=True, kw_only=True):
    """The ranges within which a new Pokémon is rolled. Its one type is its element."""

    min_level: Level
    max_level: Level
    min_life: Positive
    max_life: Positive
    min_energy: Count
    max_energy: Count
    min_regeneration: Count
    max_regeneration: Count
    min_resistance: Positive
    max_resistance: Positive


class Skill(Move, frozen=True, kw_only=True):
    """An attack, aimed at the foe's side, or a defence, aimed at the user's own."""

    kind: Literal["attack", "defence"] = "attack"
    description: Annotated[str, Meta(max_length=300)] = ""
    cost: Count = 0

    # Only for an attack.
    power: Count = 0
    accuracy: Percent = 100
    ailment: Ailment | None = None
    ailment_chance: Percent = 100
    ailment_damage: Count = 0
    """The life that a burn or poison takes each turn."""

    # Only for a defence. A range of 0 to 0 is empty.
    min_life: Count = 0
    max_life: Count = 0
    min_energy: Count = 0
    max_energy: Count = 0
    life_per_turn: Count = 0
    energy_per_turn: Count = 0
    resistance_bonus: Count = 0

    turns: Turns = 0
    """How long its ailment, its gains per turn and its resistance bonus last."""
    reach: Reach = "active"
    """The active Pokémon, the whole deck, or the next one to switch in."""
    cooldown: Turns = 0
    """How many of its trainer's turns must pass before it is used again."""


ElementalDex = Dex[ElementalSpecies, Skill, Item]
