"""Elemental: energy and elements."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from pokedex.dex import DexError, Document, World
from pokedex.dex.records import Evolution
from pokedex.dex.sources import Reading, Source
from pokedex.worlds.elemental.descriptions import describe_skill
from pokedex.worlds.elemental.raising import new_pokemon, species_near
from pokedex.worlds.elemental.reader import read_tables
from pokedex.worlds.elemental.records import ElementalDex, ElementalSpecies, Skill
from pokedex.worlds.elemental.sets import ElementalSet
from pokedex.worlds.elemental.validation import evolves_into_itself, skill_faults, species_faults
from pokedex.worlds.elemental.writer import write_tables
from pokedex.worlds.small import item_faults, other_species


class ElementalWorld(World):
    key = "elemental"
    name = "Elemental"
    tagline = "Energy and elements: decks of three, skills that linger, turn by turn."
    species_record = ElementalSpecies
    move_record = Skill
    move_noun = "skill"
    stats_follow_level = False
    team_size_varies = False
    sections_in_own_files = ("species", "moves")

    def read_bundled(self, folder: Path) -> Document:
        tables = [(path.name, path.read_bytes()) for path in sorted(folder.glob("*.txt"))]
        return super().read_bundled(folder) | read_tables(tables)

    def reads(self, source: Source) -> bool:
        return source.json is None

    def read_files(self, sources: Sequence[Source], known: ElementalDex, reading: Reading) -> None:
        try:
            read_tables([(source.name, source.data) for source in sources], known, reading)
        except DexError as error:
            reading.faults += error.faults

    def write_files(self, dex: ElementalDex) -> dict[str, bytes]:
        return write_tables(dex)

    def faults(self, dex: ElementalDex) -> Iterator[str]:
        yield from item_faults(dex)
        next_forms = {
            slug: evolution.into
            for slug, species in dex.species.items()
            for evolution in species.evolutions
        }
        for species in dex.species.values():
            yield from (f"{species.name}: {fault}" for fault in species_faults(species))
            if evolves_into_itself(species.slug, next_forms):
                yield f"{species.name}: its evolutions form a loop"
        for skill in dex.moves.values():
            yield from (f"{skill.name}: {fault}" for fault in skill_faults(skill))
        if not any(species.starter for species in dex.species.values()):
            yield "No species is a starter"

    def counterparts(
        self, dex: ElementalDex, form: dict[str, Any], random: Random
    ) -> Iterator[ElementalSet]:
        own = msgspec.convert(form, ElementalSet)
        for species in other_species(species_near(dex, [own.level]), own, random):
            # A raised Pokémon outgrows its species’ ranges, so its counterpart matches its bulk.
            counterpart = new_pokemon(species, random, level=own.level)
            yield msgspec.structs.replace(counterpart, life=own.life, resistance=own.resistance)

    def describe_move(self, dex: ElementalDex, move: Skill) -> str:
        return describe_skill(move)

    def describe_evolution(self, dex: ElementalDex, evolution: Evolution) -> str:
        return f"From level {dex.species[evolution.into].min_level}"


WORLD = ElementalWorld()
