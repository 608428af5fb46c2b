"""What a computer player knows besides its view."""

from collections.abc import Sequence
from typing import NamedTuple

from battles.engine.events import Event
from battles.engine.scouting import TeamOrigin


class Briefing(NamedTuple):
    origin: TeamOrigin = TeamOrigin()
    log: Sequence[Event] = ()
    """The battle so far, as `visible_to` gives it to the player's side."""
