"""What differs between worlds in the console: words, and which activities are on the menu."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Activity = Literal[
    "wild",
    "roamer",
    "rival",
    "leaders",
    "stats",
    "deck",
    "box",
    "bag",
    "shop",
    "centre",
    "pokedex",
    "advice",
    "card",
    "versus",
    "tournament",
    "runs",
    "puzzles",
    "teams",
    "lookup",
    "save",
    "leave",
]

COMPANY: Mapping[str, Activity] = {"Versus": "versus", "Tournament": "tournament"}


@dataclass(frozen=True, kw_only=True)
class ConsoleMenus:
    """`{name}` in a line is the trainer's."""

    welcome: tuple[str, ...]
    starter_question: str
    send_off: str
    menu: Mapping[str, Activity]
    """By label, in order."""
    extras: Mapping[str, Activity] = field(default_factory=dict)
    """Activities that answer to their name but take no number on the menu."""
    praise: Mapping[str, str] = field(default_factory=dict)
    """For beating an opponent, by its slug."""
    stats_on_stage: bool = False
    """Whether a battle always shows the fighters' stats, and not only under Info."""
    goodbye: str = "See you soon, {name}!"
