"""Each world's way of owning Pokémon, by the world's key."""

from trainers.worlds.classic import ClassicUpbringing
from trainers.worlds.elemental import ElementalUpbringing
from trainers.worlds.gen3 import Gen3Upbringing
from trainers.worlds.supemon import SupemonUpbringing
from trainers.worlds.upbringing import Upbringing

UPBRINGINGS: dict[str, Upbringing] = {
    each.world: each
    for each in (Gen3Upbringing(), ClassicUpbringing(), ElementalUpbringing(), SupemonUpbringing())
}
