"""What computer players and hints ask of a world: what a move would do, and who is faster.

They ask it only of a state guessed from their own view. Nothing here draws luck or changes a state,
`suppose`, `suppositions`, `put_first` and `bring_in` apart.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from battles.engine.scouting import MoveDamage, PossibleSet, TeamOrigin
from battles.engine.views import Fact, PokemonView
from pokedex.dex import AnyDex

StateT = TypeVar("StateT")

RUN = "run"
"""The choice that flees, in every world that has one."""

Benefit = Literal[
    "",
    "heal",  # gives back `Forecast.heals` HP
    "revive",
    "cure",  # rids its own side of a status or a hazard
    "stun",  # costs the foe turns
    "afflict",  # weakens the foe, or wears it down
    "boost",
    "shield",
    "hazard",  # awaits the foes still to come
    "dispel",  # undoes the foe's boosts
    "stir",  # the one thing that its user can still do, as Sleep Talk is
]
Training = Literal["least", "typical", "most"]


def switch_to(slot: int) -> str:
    """The choice that brings this slot in, in every world."""
    return f"switch {slot + 1}"


class SecretError(Exception):
    """A position that makes no sense without something that only its players know."""


class Forecast(Struct, frozen=True, gc=False):
    """What a move or an item would do now, critical hits aside."""

    choice: str
    low: int = 0
    high: int = 0
    """The least and the most damage of a hit, in HP."""
    hit_chance: float = 1
    priority: int = 0
    turns: float = 1
    """How many turns one use takes on average, counting those spent charging or asleep."""
    costs: float = 0
    """The HP that its user loses."""
    heals: float = 0
    benefit: Benefit = ""
    """The kind of good that it does besides damage. Empty if it would be wasted now."""
    usable: bool = True
    absorbed: bool = False
    """Whether something stands in the way to take the damage, as a substitute does."""

    def knockout_chance(self, hp: int) -> float:
        if self.high < hp or self.absorbed:
            return 0
        return self.hit_chance * min(1, (self.high - hp + 1) / (self.high - self.low + 1))


class Member(Protocol):
    hp: int
    max_hp: int


class TeamState(Protocol):
    active: int

    @property
    def team(self) -> Sequence[Member]: ...


class MoveEstimator(ABC, Generic[StateT]):
    one_knockout_ends: ClassVar[bool] = False
    """Whether a side loses with its first Pokémon, whatever it has in reserve."""
    caveat: ClassVar[str] = ""
    """What can take a foe outside the range of `suppose`, in a sentence."""
    disclosures: ClassVar[tuple[str, ...]] = ("seen", "shown_moves")
    """The fields of a `Member` that say what it has shown."""

    @abstractmethod
    def squads(self, state: StateT) -> Sequence[TeamState]:
        """The two sides, to be read only."""

    @abstractmethod
    def forecasts(self, state: StateT, side: int, slot: int, foe_slot: int) -> list[Forecast]:
        """One for each move of this Pokémon, were it facing that one."""

    @abstractmethod
    def suppose(self, state: StateT, side: int, training: Training) -> None:
        """Gives the side's active Pokémon such stats, and nothing that its foe has not seen."""

    def copy_disclosures(self, source: StateT, target: StateT, viewer: int | None) -> None:
        """Marks as shown just what is shown at another moment of the same battle.

        For a spectator it also drops what only the players know, or raises `SecretError`.
        """
        for known, squad in zip(self.squads(source), self.squads(target), strict=True):
            for model, member in zip(known.team, squad.team, strict=True):
                for name in self.disclosures:
                    setattr(member, name, getattr(model, name))

    def is_doubles(self, state: StateT) -> bool:
        return False

    def put_first(self, state: StateT, side: int, position: int) -> None:
        """In doubles, makes the Pokémon at this position the one that is called active here."""
        assert not position

    def speed(self, state: StateT, side: int, slot: int) -> int | None:
        """None in a world where Speed does not order a turn."""
        return None

    def item_forecast(self, state: StateT, side: int, choice: str) -> Forecast:
        return Forecast(choice)

    def suppositions(self, state: StateT, side: int, origin: TeamOrigin) -> list[PossibleSet]:
        """The likely sets of the side's active Pokémon. Their shares add up to 1."""
        self.suppose(state, side, "typical")
        return [PossibleSet(state)]

    def bring_in(self, state: StateT, side: int, slot: int) -> None:
        """Switches, with all that follows from entering."""
        self.squads(state)[side].active = slot

    def blows(
        self, dex: AnyDex, state: StateT, side: int, *, is_supposed: bool = False
    ) -> list[MoveDamage]:
        """One for each move of the side's active Pokémon."""
        own, foes = self.squads(state)[side], self.squads(state)[1 - side]
        blows = []
        for each in self.forecasts(state, side, own.active, foes.active):
            move = dex.moves[each.choice.removeprefix("move ")]
            damage = (each.low, each.high) if each.high else None
            chances = each.hit_chance, each.knockout_chance(foes.team[foes.active].hp)
            blows.append(MoveDamage(move.slug, move.name, move.type, damage, *chances, each.usable))
        return blows

    def unknowns(self, state: StateT, side: int) -> list[Fact]:
        """What can be said of the secrets that the side's active Pokémon has yet to show."""
        return []

    def inferences(self, dex: AnyDex, pokemon: PokemonView) -> list[Fact]:
        """What the pokédex adds to a view of someone else's Pokémon, such as its Speed range."""
        return []
