"""Each world's adventure, by the world's key."""

from battles.adventure.worlds.classic import ClassicJourney
from battles.adventure.worlds.elemental import ElementalJourney
from battles.adventure.worlds.gen3 import Gen3Journey
from battles.adventure.worlds.journey import Journey
from battles.adventure.worlds.supemon import SupemonJourney

JOURNEYS: dict[str, Journey] = {
    each.world: each
    for each in (Gen3Journey(), ClassicJourney(), ElementalJourney(), SupemonJourney())
}
