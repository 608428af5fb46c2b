"""Each world's adventure, by the world's key."""

from battles.adventure.worlds.base import AdventureRules
from pokedex.worlds.registry import for_each_world

ADVENTURE_RULES: dict[str, AdventureRules] = for_each_world(__name__, "ADVENTURE")
