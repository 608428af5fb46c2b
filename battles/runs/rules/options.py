"""A choice between battles, for any front end to show."""

from collections.abc import Callable
from typing import NamedTuple

from battles.runs.rules.state import Gift


class Option(NamedTuple):
    key: str
    label: str
    apply: Callable[[], object]
    """Changes the state that it was made from."""
    detail: str = ""
    blocked: str = ""
    """Why it cannot be chosen, if so."""
    gift: Gift | None = None
    lane: int | None = None
    """For a step on the map."""
    slot: int | None = None
    """For what concerns one of the party."""
    move: str = ""
    """The one that it would forget."""
