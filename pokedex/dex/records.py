"""The frozen records that every world shares. A world's package adds what only it needs."""

from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct

from pokedex.dex import art

Slug = Annotated[str, Meta(pattern=r"^[a-z0-9]+\Z", max_length=40)]
Name = Annotated[str, Meta(min_length=1, max_length=40)]
Level = Annotated[int, Meta(ge=1, le=100)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]
Speech = Annotated[str, Meta(max_length=140, pattern=r"^[^\x00-\x1f\x7f-\x9f]*\Z")]
Shape = Literal[
    "ball", "bat", "biped", "bird", "blob", "cluster", "cocoon", "crab", "fish", "floating",
    "humanoid", "insect", "moth", "plant", "quadruped", "serpent", "shell", "tentacles",
]  # fmt: skip
Colour = Literal[
    "black", "blue", "brown", "green", "grey", "pink", "purple", "red", "white", "yellow"
]
BY_LEVEL = ("level", "other_game")
"""The methods of learning a move that have a level."""


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A frozen piece of content that reads from and writes to plain JSON values."""


class Entry(Record, frozen=True, kw_only=True):
    """A record that others name by its slug: its name in lower-case letters and digits."""

    slug: Slug
    name: Name


class Type(Entry, frozen=True, kw_only=True):
    colour: Annotated[str, Meta(pattern=r"^#[0-9a-f]{6}\Z")]
    special: bool = False
    """Whether its attacks use the special stats, unless a move says otherwise."""
    against: dict[Slug, Annotated[float, Meta(ge=0, le=4)]] = {}
    """Damage multipliers by defending type; a type that is left out takes 1."""


class LearnedMove(Record, frozen=True):
    move: Slug
    method: Literal["level", "other_game", "machine", "tutor", "egg", "event"] = "level"
    """`other_game` is by level too, but not in the adventure."""
    level: Level = 1


class Evolution(Record, frozen=True):
    """Every requirement that is set must hold."""

    into: Slug
    level: Level | None = None
    item: Slug | None = None
    condition: str = ""
    """A further requirement, from the world's own vocabulary."""


class Species(Entry, frozen=True, kw_only=True):
    number: Positive
    types: Annotated[tuple[Slug, ...], Meta(max_length=2)] = ()
    starter: bool = False
    shape: Shape | None = None
    colour: Colour | None = None
    evolutions: tuple[Evolution, ...] = ()
    learnset: tuple[LearnedMove, ...] = ()


class Move(Entry, frozen=True, kw_only=True):
    type: Slug | None = None


class Item(Entry, frozen=True, kw_only=True):
    price: Count = 0
    heal: Count = 0
    """HP restored to a conscious Pokémon."""
    levels: Percent = 0
    """Levels gained."""


class Ability(Entry, frozen=True, kw_only=True):
    effect: str = ""
    """The named definition that it runs in battle, if any."""


class Nature(Entry, frozen=True, kw_only=True):
    raises: Literal["atk", "def", "spa", "spd", "spe"] | None = None
    lowers: Literal["atk", "def", "spa", "spd", "spe"] | None = None


class Encounter(Record, frozen=True):
    species: Slug
    min_level: Level
    max_level: Level
    weight: Positive = 10


class Area(Entry, frozen=True, kw_only=True):
    order: Count
    badges_needed: Count = 0
    terrain: art.Terrain = "grass"
    encounters: tuple[Encounter, ...] = ()

    def draw(self, random: Random) -> tuple[str, int]:
        """The species and level of a wild Pokémon."""
        (met,) = random.choices(self.encounters, [each.weight for each in self.encounters])
        return met.species, random.randint(met.min_level, met.max_level)


class OpponentPokemon(Record, frozen=True):
    species: Slug
    level: Level
    moves: Annotated[tuple[Slug, ...], Meta(max_length=4)] = ()
    """Empty means the last moves that it learned by its level."""
    item: Slug | None = None
    counters_starter: bool = False
    """Whether the starter that beats the player's takes this place."""


class Opponent(Entry, frozen=True, kw_only=True):
    """A trainer played by the computer.

    Bosses are fought in `order`. A `rival` is one meeting with the rival, open from
    `badges_needed` until the next one opens.
    """

    rank: Literal["roaming", "rival", "leader", "elite", "champion"]
    order: Count = 0
    badges_needed: Count = 0
    skill: Literal["random", "easy", "normal", "hard"] = "normal"
    doubles: bool = False
    """In Gen 3, against a deck of two or more."""
    prize: Count = 0
    badge: Annotated[str, Meta(max_length=60, pattern=r"^[^\x00-\x1f\x7f-\x9f]*\Z")] = ""
    reward: Slug | None = None
    team: Annotated[tuple[OpponentPokemon, ...], Meta(max_length=6)] = ()
    portrait: art.Portrait | None = None
    backdrop: art.Backdrop | None = None
    badge_picture: art.Badge | None = None
    greeting: Speech = ""
    when_beaten: Speech = ""
    when_winning: Speech = ""

    @property
    def is_boss(self) -> bool:
        return self.rank not in ("roaming", "rival")

    @property
    def face(self) -> str:
        return self.portrait or art.character_portrait_for(self.name)

    @property
    def scenery(self) -> str:
        return self.backdrop or ("arena" if self.is_boss else "grass")


class Stock(Record, frozen=True):
    """An item that the shop sells, at the item's price."""

    item: Slug
    badges_needed: Count = 0
