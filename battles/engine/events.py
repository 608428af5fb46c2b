"""What happened, as data. `wording` turns it into sentences."""

from collections.abc import Iterable

from msgspec import Struct


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """Carries display names, not slugs, so that a replay needs neither the Dex nor the engine.

    Screens animate these kinds, which mean the same in every world: `turn` (`amount` is its
    number), `enter` and `form` (`what` is the species' slug), `move`, `faint`, `throw` and
    `caught`. Any event with `hp` set moves its side's HP bar.
    """

    kind: str
    side: int | None = None
    """The side of the Pokémon, or the trainer, that it is about."""
    name: str = ""
    """That Pokémon's name."""
    what: str = ""
    """The move, stat, item or condition concerned."""
    hp: int | None = None
    """The active Pokémon's HP afterwards, as `views.percent_of` gives it."""
    amount: int = 0
    other: str = ""
    """The name of the Pokémon on the other side."""
    cause: str = ""
    """The ability, item or move behind it, when that is public."""
    audience: int | None = None
    """The only side that may know of it; None is everyone."""
    real_name: str = ""
    """For `enter`: the name of the species, if a nickname hides it."""


def visible_to(viewer: int | None, events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.audience in (None, viewer)]
