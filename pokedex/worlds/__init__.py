"""One package a world: its records, vocabulary and formulas. Free of Django."""

from pokedex.dex import World
from pokedex.worlds.registry import for_each_world

WORLDS: dict[str, World] = for_each_world(__name__, "WORLD")
DEFAULT_WORLD = "gen3"
