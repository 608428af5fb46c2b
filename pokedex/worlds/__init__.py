"""One package a world: its records, vocabulary and formulas. Free of Django."""

from pokedex.dex import World
from pokedex.worlds.classic import ClassicWorld
from pokedex.worlds.elemental import ElementalWorld
from pokedex.worlds.gen3 import Gen3World
from pokedex.worlds.supemon import SupemonWorld

WORLDS: dict[str, World] = {
    world.key: world for world in (Gen3World(), ClassicWorld(), ElementalWorld(), SupemonWorld())
}
DEFAULT_WORLD = "gen3"
