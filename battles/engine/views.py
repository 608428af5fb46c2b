"""What one viewer may know of a battle, in terms that no screen needs a world to read."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from pokedex.dex import AnyDex

PASS = "pass"
"""In doubles, the part of a choice for a position that does nothing."""
PLACE_NAMES = ("1a", "2a", "1b", "2b")
"""What a choice calls a target: its side, and its position."""


def parts_of(choice: str) -> list[str]:
    """By position: `move surf, move psychic 2a`."""
    return choice.split(", ")


def joint_choices(first: Sequence[str], second: Sequence[str]) -> list[str]:
    """Two positions may not bring in the same Pokémon, or both use the bag."""
    if not (first or second):
        return []
    if first == second and len(first) == 1 and first[0].startswith("switch"):
        return [f"{first[0]}, {PASS}", f"{PASS}, {first[0]}"]
    return [
        f"{one}, {two}"
        for one in first or [PASS]
        for two in second or [PASS]
        if not (one == two and one.startswith("switch")) and not one[:5] == two[:5] == "item "
    ]


def real_name_of(dex: AnyDex, species: str, name: str) -> str:
    real_name = dex.species[species].name
    return "" if name == real_name else real_name


def percent_of(hp: int, max_hp: int) -> int:
    """Rounded up, but 100 only at full health."""
    if hp >= max_hp:
        return 100
    percent = (100 * hp + max_hp - 1) // max_hp
    return percent if percent < 100 else 99


class Gauge(Struct, frozen=True):
    label: str
    value: int
    maximum: int


class Fact(Struct, frozen=True):
    """A labelled value: a stat, an ability, a held item."""

    label: str
    value: str


class Badge(Struct, frozen=True):
    """A short note, such as `Attack +2`, `Confused` or `Rain`."""

    text: str
    tone: Literal["good", "bad", "neutral"] = "neutral"


class MoveView(Struct, frozen=True, omit_defaults=True):
    id: str
    pp: int | None = None
    """None where it is not known, or the world has none. A foe's is taken to have every PP Up."""
    max_pp: int | None = None


class PokemonView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    species: str
    """The slug of the species that it looks like now."""
    name: str
    real_name: str = ""
    """The name of its own species, if a nickname hides it."""
    level: int
    percent: int
    hp: Gauge | None = None
    """None where the exact figure is secret."""
    gender: str | None = None
    shiny: bool = False
    types: tuple[str, ...] = ()
    status: str = ""
    """In words: `Burned`, `Asleep`."""
    gauges: tuple[Gauge, ...] = ()
    """Bars besides HP, such as energy."""
    badges: tuple[Badge, ...] = ()
    facts: tuple[Fact, ...] = ()
    moves: tuple[str, ...] = ()
    """The names of the moves that the viewer knows of."""
    known_moves: tuple[MoveView, ...] = ()
    """The same moves, by id."""
    status_id: str = ""
    stages: dict[str, int] = {}
    """By stat, those that are not 0."""
    volatiles: dict[str, int] = {}
    """What else ends when it leaves, by id: 1, or a count that everyone can see."""
    turns_asleep: int = 0
    ability: str | None = None
    """A slug, which is empty for none; None where it is secret. Likewise `item`."""
    item: str | None = None
    stats: dict[str, int] = {}
    """For its owner."""

    @property
    def full_name(self) -> str:
        return f"{self.name} ({self.real_name})" if self.real_name else self.name


class SideView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    team: tuple[PokemonView | None, ...]
    """None for a Pokémon that the viewer has not seen."""
    active: int
    badges: tuple[Badge, ...] = ()
    conditions: dict[str, int] = {}
    """By id: the turns left of a screen, the layers of `spikes`, and otherwise 1."""
    second: int | None = None
    """In doubles, the slot at the second position. A fainted Pokémon leaves its position empty."""

    @property
    def actives(self) -> tuple[int, ...]:
        """By position."""
        return (self.active,) if self.second is None else (self.active, self.second)


def names_out(side: SideView) -> list[str]:
    """By position, and told apart if they are alike."""
    names = [pokemon.name if (pokemon := side.team[slot]) else "" for slot in side.actives]
    if len(set(names)) == len(names):
        return names
    return [f"{name} ({where})" for name, where in zip(names, ("left", "right"), strict=True)]


class Option(Struct, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    """A choice, described for a button or a menu line."""

    choice: str
    kind: Literal["move", "switch", "item", "capture", "other"]
    label: str
    detail: str = ""
    """`PP 12/15`, `20 energy`, `43% chance`."""
    target: str = ""
    """Whom an item is used on, or a move aimed at. Options with one label are shown together."""
    description: str = ""
    type: str | None = None
    effectiveness: float | None = None
    slot: int | None = None
    """The index in the viewer's team of the Pokémon that it switches to or is used on."""
    blocked: str = ""
    """Why it cannot be chosen now, if so."""
    id: str = ""
    """The slug of its move or item."""
    power: int | None = None
    accuracy: int | None = None
    pp: int | None = None
    max_pp: int | None = None
    position: int = 0
    """In doubles, whose option it is. Its `choice` is then only that position's part."""
    aim: str = ""
    """In doubles, one of `PLACE_NAMES`, for the `target` that a move names."""
    reaches: tuple[tuple[str, float | None], ...] = ()
    """In doubles, each place that a spread move strikes, with its effectiveness there."""


class View(Struct, frozen=True, kw_only=True, omit_defaults=True):
    viewer: int | None
    """0 or 1; None is a spectator."""
    turn: int
    sides: tuple[SideView, SideView]
    field: tuple[Badge, ...] = ()
    deciding: tuple[bool, bool] = (False, False)
    prompt: str = ""
    """The question put to the viewer: `What will Mudkip do?`"""
    options: tuple[Option, ...] = ()
    knowledge: Any = None
    """The rest of what the viewer knows, as plain JSON values that only `Ruleset.guess` reads."""
    weather: str = ""
    weather_turns: int = 0
    """0 for weather that does not end."""

    @property
    def choices(self) -> list[str]:
        """What the viewer may try. Something hidden can still forbid one of them."""
        if self.is_doubles:
            return joint_choices(self.choices_at(0), self.choices_at(1))
        return self.choices_at(0)

    def choices_at(self, position: int) -> list[str]:
        return [
            each.choice for each in self.options if each.position == position and not each.blocked
        ]

    def options_in(self, choice: str) -> list[Option]:
        """One, or in doubles one for each position that does something."""
        parts = list(enumerate(parts_of(choice)))
        return [each for each in self.options if (each.position, each.choice) in parts]

    @property
    def is_doubles(self) -> bool:
        return self.sides[0].second is not None
