"""The battle engine as a library, with no Django or database: see docs/engine.md.

These names are the whole of the public Python API. Every other module may change in any release.
"""

from functools import cache

from battles.engine.contract import Entrant, IllegalChoiceError, Result, Ruleset, Setup, SetupError
from battles.engine.events import Details, Event, PokemonRef, Ref, visible_to
from battles.engine.luck import Luck, SeededLuck
from battles.engine.rulesets import RULESETS
from battles.engine.views import Badge, Fact, Gauge, MoveView, Option, PokemonView, SideView, View
from battles.engine.wording import Narrator
from pokebattle.hosting.folders import FIXTURES
from pokedex.dex import AnyDex, bundled_dex
from pokedex.worlds import WORLDS

__all__ = [
    "RULESETS",
    "Badge",
    "Details",
    "Entrant",
    "Event",
    "Fact",
    "Gauge",
    "IllegalChoiceError",
    "Luck",
    "MoveView",
    "Narrator",
    "Option",
    "PokemonRef",
    "PokemonView",
    "Ref",
    "Result",
    "Ruleset",
    "SeededLuck",
    "Setup",
    "SetupError",
    "SideView",
    "View",
    "load_dex",
    "visible_to",
]


@cache
def load_dex(world: str) -> AnyDex:
    """A world's bundled species, moves and items, without any host's edits."""
    if world not in WORLDS:
        raise SetupError(f"There is no world {world!r}. The worlds are {', '.join(WORLDS)}.")
    return bundled_dex(WORLDS[world], FIXTURES)
