"""Each world's way of owning Pokémon, by the world's key."""

from pokedex.worlds.registry import for_each_world
from trainers.worlds.base import OwnershipRules

OWNERSHIP_RULES: dict[str, OwnershipRules] = for_each_world(__name__, "OWNERSHIP")
