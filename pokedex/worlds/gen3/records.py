"""Gen 3's species, moves and items."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from pokedex.dex import Dex
from pokedex.dex.art import Terrain
from pokedex.dex.growth import StatSpecies
from pokedex.dex.records import Count, Item, Level, Move, Name, Percent, Positive, Record, Slug

Status = Literal["brn", "frz", "par", "psn", "slp", "tox"]
StagedStat = Literal["atk", "def", "spa", "spd", "spe", "accuracy", "evasion"]
Byte = Annotated[int, Meta(ge=0, le=255)]
Hits = Annotated[int, Meta(ge=1, le=10)]

EggGroup = Literal[
    "amorphous", "bug", "dragon", "fairy", "field", "flying", "grass", "human_like", "mineral",
    "monster", "water_1", "water_2", "water_3",
]  # fmt: skip
Tier = Literal[
    "uber", "ou", "uubl", "uu", "rubl", "ru", "nubl", "nu", "publ", "pu", "zubl", "zu", "nfe", "lc"
]  # fmt: skip

BONUS_STEP = 10
TIER_NAMES = {tier: "Uber" if tier == "uber" else tier.upper() for tier in get_args(Tier)}
"""From the strongest down."""


class EventPokemon(Record, frozen=True):
    """One that is given out or met at a fixed place. What is None is left to chance."""

    level: Level
    moves: Annotated[tuple[Slug, ...], Meta(max_length=4)] = ()
    shiny: bool | None = False
    gender: Literal["M", "F"] | None = None
    nature: Slug | None = None
    ability: Slug | None = None
    ivs: Annotated[tuple[Annotated[int, Meta(ge=0, le=31)], ...], Meta(max_length=6)] = ()


class NamedSet(Record, frozen=True):
    """Kept as a paste, so that deleting a move or an item only puts the set out of use."""

    name: Name
    paste: Annotated[str, Meta(min_length=1, max_length=1000)]
    weight: Positive = 1
    """About how many teams in a hundred bring it, in its species' own tier."""


class Gen3Species(StatSpecies, frozen=True, kw_only=True):
    abilities: Annotated[tuple[Slug, ...], Meta(max_length=2)] = ()
    female_eighths: Annotated[int, Meta(ge=0, le=8)] | None = 4
    """How many in eight are female; None for a species with no gender."""
    weight_hg: Positive = 100
    catch_rate: Byte = 45
    friendship: Byte = 70
    fixed_hp: Positive | None = None
    form_of: Slug | None = None
    tier: Tier | None = None
    egg_groups: Annotated[tuple[EggGroup, ...], Meta(max_length=2)] = ()
    mother: Slug | None = None
    """Who lays the eggs of a species that is always male, if not only Ditto."""
    event_only: bool = False
    events: tuple[EventPokemon, ...] = ()
    sets: tuple[NamedSet, ...] = ()


class MoveEffect(Record, frozen=True):
    """One part of a move: a condition, a change of stat stage, or both.

    Parts with the same chance and target succeed or fail together.
    """

    target: Literal["foe", "self"] = "foe"
    chance: Percent | None = None
    """Set for an attack's added effect; None for what the move always does."""
    condition: Literal[Status, "confusion", "attraction", "flinch"] | None = None
    stat: StagedStat | None = None
    stages: Annotated[int, Meta(ge=-6, le=6)] = 0


class Gen3Move(Move, frozen=True, kw_only=True):
    category: Literal["physical", "special", "status"] | None = None
    """None follows the type."""
    power: Annotated[int, Meta(ge=0, le=1000)] = 0
    accuracy: Annotated[int, Meta(ge=1, le=100)] | None = None
    """None never misses."""
    pp: Annotated[int, Meta(ge=1, le=100)]
    priority: Annotated[int, Meta(ge=-7, le=7)] = 0
    target: Literal["foe", "self", "own_side", "foe_side", "field"] = "foe"
    spread: Literal["foes", "all"] | None = None
    """Whom it strikes in a double battle, if not one Pokémon: both foes, or the partner too."""
    flags: tuple[str, ...] = ()
    """From `vocabulary.MOVE_FLAGS`."""
    min_hits: Hits = 1
    max_hits: Hits = 1
    fixed_damage: Count = 0
    drain_percent: Percent = 0
    recoil_divisor: Count = 0
    """The user takes the damage dealt divided by this; 0 is no recoil."""
    heal_percent: Percent = 0
    effects: tuple[MoveEffect, ...] = ()
    special: str = ""
    """The named definition of what the parts cannot say, from `vocabulary.SPECIAL_MOVES`."""


class Gen3Item(Item, frozen=True, kw_only=True):
    pocket: Literal["balls", "medicine", "battle", "berries", "held", "evolution", "machines"]
    heal_percent: Percent = 0
    revive_percent: Percent = 0
    cures: tuple[Literal[Status, "confusion", "attraction"], ...] = ()
    restore_pp: Count = 0
    every_move: bool = False
    """Whether `restore_pp` reaches all of a Pokémon's moves, and not one."""
    raises: StagedStat | None = None
    battle_effect: Literal["focus_energy", "mist"] | None = None
    """The move whose effect it has, when used on the Pokémon in battle."""
    ball_percent: Count = 0
    """A ball's share of the catch rate: 100 for a Poké Ball, 0 for what is no ball."""
    never_fails: bool = False
    ball_bonus: Literal["types", "terrain", "caught_before", "low_level", "turns"] | None = None
    """What gives a ball `bonus_percent`, or brings it nearer by `BONUS_STEP` a level or a turn."""
    bonus_percent: Count = 0
    bonus_types: Annotated[tuple[Slug, ...], Meta(max_length=2)] = ()
    bonus_terrain: Terrain | None = None
    teaches: Slug | None = None
    held_effect: str = ""
    """The named definition that it runs when held, from `vocabulary.HELD_EFFECTS`."""
    boosted_type: Slug | None = None


Gen3Dex = Dex[Gen3Species, Gen3Move, Gen3Item]
