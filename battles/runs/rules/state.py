"""A run as plain values."""

from random import Random
from typing import Literal

from msgspec import Struct

from pokedex.worlds.gen3.sets import PokemonSet

LEVELS = (20, 36, 55)
"""The party's, in each act."""
FLOORS = 8
"""Of an act. Its boss is on the last."""
RANKS = (
    "The run as everyone first meets it.",
    "Every trainer’s Pokémon know tutored moves.",
    "A camp, or a win over a boss, heals only three fifths.",
    "Every foe is 8% higher in level.",
    "Aces think ahead, and bosses think five times as long.",
)
"""What each rank adds to those below it."""
TUTORED_FOES, SCANT_HEALING, HIGHER_LEVELS, DEEPER_THOUGHT = range(2, 6)

Kind = Literal["wild", "trainer", "ace", "event", "shop", "camp", "boss"]
Phase = Literal["draft", "map", "battle", "reward", "shop", "camp", "event", "cleared", "lost"]
Mark = Literal["flawless", "won", "fled", "lost", "visited"]


class Place(Struct, frozen=True, array_like=True):
    kind: Kind
    exits: tuple[int, ...]
    """The lanes that it leads to on the next floor."""
    terrain: str
    subject: str = ""
    """The slug of its species, its trainer's type, its event or its boss."""
    opponent: str = ""


class Gift(Struct, frozen=True, omit_defaults=True):
    """Anything that a run offers or hands over."""

    kind: Literal["recruit", "item", "move", "perk", "balls", "heal", "camp", "levels", "coins"]
    slug: str = ""
    amount: int = 0
    pokemon: PokemonSet | None = None
    price: int = 0
    picked: bool = False
    """Whether it is one of the offers, which is not paid for or spent until it has an owner."""


class Notice(Struct, frozen=True, omit_defaults=True):
    """Something that the last step brought. `wording` makes a sentence of it."""

    kind: str
    who: str = ""
    what: str = ""
    amount: int = 0


class RunState(Struct, kw_only=True):
    seed: str
    rank: int
    route: tuple[tuple[Place, ...], ...]
    """By floor, through all the acts, and then by lane."""
    phase: Phase = "draft"
    path: list[int] = []
    """The lane taken on each floor so far."""
    marks: list[Mark] = []
    """How each floor went."""
    party: list[PokemonSet] = []
    perks: list[str] = []
    bag: dict[str, int] = {}
    coins: int = 0
    score: int = 0
    offers: list[Gift] = []
    pending: list[Gift] = []
    """Gifts that wait to be told who gets them."""
    news: list[Notice] = []

    @property
    def is_over(self) -> bool:
        return self.phase in ("cleared", "lost")

    @property
    def place(self) -> Place:
        return self.route[len(self.path) - 1][self.path[-1]]

    @property
    def act(self) -> int:
        """From 0. The next begins as its boss falls."""
        beaten = len(self.marks) - self.marks.count("lost")
        return min(beaten // FLOORS, len(LEVELS) - 1)

    @property
    def level(self) -> int:
        return LEVELS[self.act]

    def random(self, purpose: str) -> Random:
        """The same for everyone who stands here, however they came."""
        return Random(f"{self.seed}/{len(self.path)}/{self.path[-1:]}/{purpose}")
