"""Each world's adventure, by the world's key."""

from battles.adventure.worlds.gen3 import Gen3Journey
from battles.adventure.worlds.journey import Journey

JOURNEYS: dict[str, Journey] = {journey.world: journey for journey in (Gen3Journey(),)}
