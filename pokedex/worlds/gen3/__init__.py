"""Gen 3: the full game."""

from collections.abc import Iterator, Sequence

from pokedex.dex import World
from pokedex.dex.sources import Reading, Source
from pokedex.worlds.gen3.evolution import evolution_conditions, evolution_faults
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Item, Gen3Move, Gen3Species
from pokedex.worlds.gen3.trio import read_trio, trio_section


class Gen3World(World):
    key = "gen3"
    name = "Gen 3"
    tagline = "The full game: 386 species, exact battles and eight badges."
    species_record = Gen3Species
    move_record = Gen3Move
    item_record = Gen3Item

    def reads(self, source: Source) -> bool:
        return trio_section(source) is not None

    def read_files(self, sources: Sequence[Source], known: Gen3Dex, reading: Reading) -> None:
        read_trio(sources, known, reading)

    def faults(self, dex: Gen3Dex) -> Iterator[str]:
        yield from evolution_faults(dex)

    def evolution_conditions(self, dex: Gen3Dex) -> dict[str, str]:
        return evolution_conditions(dex)
