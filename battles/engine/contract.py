"""What every ruleset answers. The session and the computer players use nothing else of it.

At each decision every side has a list of legal choices, which may be empty. That covers
simultaneous turns, alternating turns and replacements alike. Sides are 0 and 1.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from battles.engine.estimation import MoveEstimator
from battles.engine.events import Event
from battles.engine.luck import Luck
from battles.engine.views import View
from pokedex.dex import AnyDex

TURN_LIMIT = 1000

StateT = TypeVar("StateT")
Choices = Sequence[str | None]
Ending = Literal["knockout", "captured", "fled", "turn_limit", "forfeit", "timeout"]


class SetupError(ValueError):
    """A battle that cannot start, or a saved one that cannot be read."""


class IllegalChoiceError(ValueError):
    """A choice that the side does not have."""


class Entrant(Struct, frozen=True):
    team: Sequence[Mapping[str, Any]]
    """Pokémon in the world's own JSON form. The first that can fight leads."""
    bag: Mapping[str, int] = {}
    """The items that this side may use, counted by slug."""
    perks: tuple[str, ...] = ()
    """The slugs of those that work for this side, in a world that has runs."""


class Setup(Struct, frozen=True):
    entrants: tuple[Entrant, Entrant]
    wild: bool = False
    """Whether side 1 is a wild Pokémon, which side 0 may flee or capture."""
    rules: frozenset[str] = frozenset()
    """The keys of `Ruleset.optional_rules` that are on."""
    terrain: str = ""
    """That of the area where the wild Pokémon was met, which a ball may favour."""
    caught_before: bool = False
    """Whether side 0 has caught the wild Pokémon's species before."""
    doubles: bool = False
    """Two a side, in Gen 3. A side's choice is then one for each position: see `views.parts_of`."""


class Result(Struct, frozen=True):
    winner: int | None
    ending: Ending


class Condition(Struct, frozen=True):
    """What a battle has left of one Pokémon."""

    hp: int
    status: str | None = None
    pp: Mapping[str, int] = {}
    """By slug, for the moves that it owns outside the battle."""
    item: str | None = None
    """What it holds once anything knocked off or stolen is back; None if it was used up."""
    learned: Mapping[str, str] = {}
    """Moves replaced for good, as by Sketch: the new slug by the old."""
    pokemon: Mapping[str, Any] = {}
    """Its whole form afterwards, in a world where a battle can change its level and stats."""


class Knockout(Struct, frozen=True):
    """A foe that was knocked out or captured."""

    slot: int
    faced_by: tuple[int, ...]


class SideOutcome(Struct, frozen=True):
    team: tuple[Condition, ...]
    knockouts: tuple[Knockout, ...] = ()
    items_used: Mapping[str, int] = {}
    money_found: int = 0


class Outcome(Struct, frozen=True):
    """After a capture, the captive is side 1's first Pokémon in its `Condition`."""

    result: Result
    sides: tuple[SideOutcome, SideOutcome]


class Ruleset(ABC, Generic[StateT]):
    """Stateless. A state is a tree of plain values that shares only its frozen Dex."""

    key: ClassVar[str]
    version: ClassVar[int]
    """Rises whenever the same choices and luck would play out differently."""
    lines: ClassVar[Mapping[str, str]]
    """How its events are worded, by kind, over `wording.COMMON_LINES`."""
    callouts: ClassVar[Mapping[str, str]] = {}
    """The word or two that floats beside a Pokémon, by kind, over `wording.COMMON_CALLOUTS`."""
    statuses: ClassVar[Mapping[str, str]] = {}
    """What a Pokémon's status reads after each kind of event that changes it."""
    optional_rules: ClassVar[Mapping[str, str]] = {}
    """Rules that a format or a host can turn on, each in plain words."""
    estimator: MoveEstimator[StateT]
    """Tells computer players and hints what a move would do."""

    @abstractmethod
    def start(self, dex: AnyDex, setup: Setup, luck: Luck) -> tuple[StateT, list[Event]]:
        """Raises `SetupError` for a team that cannot be played."""

    @abstractmethod
    def choices(self, state: StateT, side: int) -> list[str]:
        """What is truly legal, hidden causes included. Empty for a side that waits."""

    @abstractmethod
    def step(self, state: StateT, choices: Choices, luck: Luck) -> list[Event]:
        """Answers one decision in place. The choices must be legal: see `check`."""

    @abstractmethod
    def view(self, state: StateT, viewer: int | None, *, for_search: bool = False) -> View:
        """The one gate for secrets. Only a view made `for_search` carries `knowledge`."""

    @abstractmethod
    def clone(self, state: StateT) -> StateT: ...

    @abstractmethod
    def save(self, state: StateT) -> dict[str, Any]:
        """Plain JSON values, with their format's number under `"format"`."""

    @abstractmethod
    def load(self, dex: AnyDex, saved: Mapping[str, Any]) -> StateT:
        """Raises `SetupError` for a format that it does not know."""

    @abstractmethod
    def guess(self, dex: AnyDex, view: View, luck: Luck) -> StateT:
        """A plausible state behind a player's view made `for_search`."""

    @abstractmethod
    def score(self, state: StateT, side: int) -> float:
        """How well the side stands, in Pokémon ahead. The two sides' scores sum to 0."""

    @abstractmethod
    def turn(self, state: StateT) -> int: ...

    @abstractmethod
    def result(self, state: StateT) -> Result | None:
        """None while the battle runs."""

    @abstractmethod
    def end(self, state: StateT, result: Result) -> None:
        """Stops the battle from outside, as a forfeit does."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome:
        """What a battle that has ended leaves behind."""

    def views_after(
        self, state: StateT, earlier_state: StateT, earlier: Iterable[View]
    ) -> list[View]:
        """As `view`, for the same viewers. They may share whatever has not changed."""
        return [self.view(state, each.viewer) for each in earlier]

    def mute(self, state: StateT) -> None:
        """For speed: it and its clones play as before, but their steps need give no events."""

    def constants(self, state: StateT, side: int) -> Any:
        """What no turn changes of a side, to be stored once as JSON. None if there is little."""
        return None

    def pack(self, state: StateT) -> Any:
        """As `save`, less the constants, and fit only to be encoded as JSON."""
        return self.save(state)

    def unpack(self, dex: AnyDex, packed: Mapping[str, Any], constants: Sequence[Any]) -> StateT:
        """Also takes what `save` gave."""
        return self.load(dex, packed)

    def reveal_obstacle(self, state: StateT, side: int, choice: str) -> list[Event]:
        """For a choice that the view offers and something hidden forbids: makes the cause known."""
        return []

    def check(self, state: StateT, choices: Choices) -> None:
        for side, choice in enumerate(choices):
            legal = self.choices(state, side)
            if (choice not in legal) if legal else (choice is not None):
                expected = ", ".join(legal) or "nothing"
                raise IllegalChoiceError(f"side {side + 1} chose {choice!r} but has {expected}")
