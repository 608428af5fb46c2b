"""One package a world: its records, vocabulary and formulas. Free of Django."""

from pokedex.dex import World
from pokedex.worlds.gen3 import Gen3World

WORLDS: dict[str, World] = {world.key: world for world in (Gen3World(),)}
DEFAULT_WORLD = "gen3"
