"""Gen 3: the full game."""

from pokedex.dex import World
from pokedex.worlds.gen3.records import Gen3Item, Gen3Move, Gen3Species


class Gen3World(World):
    key = "gen3"
    name = "Gen 3"
    tagline = "The full game: 386 species, exact battles and eight badges."
    species_record = Gen3Species
    move_record = Gen3Move
    item_record = Gen3Item
