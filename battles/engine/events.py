"""What happened, as facts. Words, animations and inferences are all made from these."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import astuple, replace

RefKind = Literal["move", "item", "ability", "species", "type", "stat", "condition", "perk"]


class PokemonRef(Struct, frozen=True, array_like=True, gc=False):
    side: int
    slot: int
    """Its index in its team."""
    position: int | None = 0
    """Its place on the field; None on the bench."""


class Ref(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """A piece of the game by its id: a slug of the Dex, or the ruleset's word for it."""

    kind: RefKind
    id: str
    owner: PokemonRef | None = None


class Mention(Struct, frozen=True, gc=False):
    """How a ruleset puts something in an event: by id, and by name if the log names it."""

    name: str = ""
    ref: Ref | None = None


NOTHING = Mention()


class Details(Struct, frozen=True, omit_defaults=True, gc=False):
    """What anyone can see of a Pokémon as it enters."""

    level: int
    gender: str | None = None
    shiny: bool = False
    status: str = ""


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """Carries names beside its ids, so that a replay needs neither the Dex nor the engine.

    These kinds mean the same in every world: `turn` (`amount` is its number), `enter`, `form`,
    `leave`, `move`, `damage`, `faint`, `throw` and `caught`. Any event with `hp` set moves its
    Pokémon's HP bar. Those stored by 1.0 have nothing after `real_name`.
    """

    kind: str
    side: int | None = None
    """The side of the Pokémon, or the trainer, that it is about."""
    name: str = ""
    """That Pokémon's name."""
    what: str = ""
    """The name of the `subject`; for a species, its slug."""
    hp: int | None = None
    """The HP afterwards of a Pokémon on the field, as `views.percent_of` gives it."""
    amount: int = 0
    other: str = ""
    """The name of the Pokémon on the other side."""
    cause: str = ""
    """The name of the `source`, where the log gives it."""
    audience: int | None = None
    """The only side that may know of it; None is everyone."""
    real_name: str = ""
    """For `enter`: the name of the species, if a nickname hides it."""

    pokemon: PokemonRef | None = None
    """Whom it is about; None where that is a whole side, or the field."""
    subject: Ref | None = None
    """The move, stat, item or condition concerned."""
    source: Ref | None = None
    """The move, ability or item behind it, and whose that is, when it is public."""
    target: PokemonRef | None = None
    """For `move`, whom it is aimed at; otherwise the Pokémon that `other` names."""
    exact_hp: tuple[int, int] | None = None
    """The HP afterwards and its maximum, which `visible_to` shows to the owner alone."""
    stages: int = 0
    """By how much the stat in `subject` has risen or, below 0, fallen."""
    details: Details | None = None
    """For `enter`."""


_FIELDS_OF_1_0 = Event.__struct_fields__.index("real_name") + 1


def visible_to(viewer: int | None, events: Iterable[Event]) -> list[Event]:
    return [
        replace(event, exact_hp=None) if event.exact_hp and event.side != viewer else event
        for event in events
        if event.audience in (None, viewer)
    ]


def agrees_with(stored: Event, replayed: Event) -> bool:
    """Whether they are the same in all that the stored one holds."""
    if stored == Event(*astuple(stored)[:_FIELDS_OF_1_0]):
        return stored == Event(*astuple(replayed)[:_FIELDS_OF_1_0])
    return stored == replayed
