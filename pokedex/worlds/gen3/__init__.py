"""Gen 3: the full game."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from pokedex.dex import World
from pokedex.dex.records import Ability, Evolution
from pokedex.dex.sources import Reading, Source
from pokedex.dex.world import Document, Vocabularies
from pokedex.worlds.gen3.descriptions import describe_item, describe_move
from pokedex.worlds.gen3.generation.counterparts import counterparts_of
from pokedex.worlds.gen3.growth.evolution_conditions import evolution_conditions, evolution_faults
from pokedex.worlds.gen3.pokeapi_json import pokeapi_section, read_pokeapi_json
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Item, Gen3Move, Gen3Species
from pokedex.worlds.gen3.roster import roster_faults
from pokedex.worlds.gen3.sets import PokemonSet
from pokedex.worlds.gen3.sets_file import holds_sets, read_sets, sets_by_species
from pokedex.worlds.gen3.teams.clauses import TEAM_CLAUSES, clause_faults
from pokedex.worlds.gen3.validation import battle_faults
from pokedex.worlds.gen3.vocabulary import ABILITY_EFFECTS, HELD_EFFECTS, MOVE_FLAGS, SPECIAL_MOVES


class Gen3World(World):
    key = "gen3"
    name = "Gen 3"
    tagline = "The full game: 386 species, exact battles and eight badges."
    species_record = Gen3Species
    move_record = Gen3Move
    item_record = Gen3Item
    fields_bundled_apart = {"species": ("sets",)}
    builds_teams = True
    has_runs = True
    team_clauses = TEAM_CLAUSES

    def read_bundled(self, folder: Path) -> Document:
        document = super().read_bundled(folder)
        sets = sets_by_species((folder / "sets.txt").read_text(encoding="utf-8"))
        for species in document["species"]:
            species["sets"] = sets.get(species["slug"], [])
        return document

    def reads(self, source: Source) -> bool:
        return pokeapi_section(source) is not None or holds_sets(source)

    def read_files(self, sources: Sequence[Source], known: Gen3Dex, reading: Reading) -> None:
        read_pokeapi_json(sources, known, reading)
        for source in filter(holds_sets, sources):
            read_sets(source, known, reading)

    def faults(self, dex: Gen3Dex) -> Iterator[str]:
        yield from battle_faults(dex)
        yield from evolution_faults(dex)
        yield from roster_faults(dex)

    def team_faults(
        self,
        dex: Gen3Dex,
        team: Sequence[dict[str, Any]],
        clauses: Collection[str],
        bans: Collection[str],
    ) -> Iterator[str]:
        sets = msgspec.convert(team, list[PokemonSet])
        return (fault.message for fault in clause_faults(dex, sets, clauses, bans))

    def counterparts(
        self, dex: Gen3Dex, form: dict[str, Any], random: Random
    ) -> Iterator[PokemonSet]:
        return counterparts_of(dex, msgspec.convert(form, PokemonSet), random)

    def describe_move(self, dex: Gen3Dex, move: Gen3Move) -> str:
        return describe_move(move)

    def describe_item(self, dex: Gen3Dex, item: Gen3Item) -> str:
        return describe_item(dex, item)

    def describe_ability(self, dex: Gen3Dex, ability: Ability) -> str:
        return ABILITY_EFFECTS.get(ability.effect, "Does nothing in a single battle.")

    def vocabularies(self, dex: Gen3Dex) -> Vocabularies:
        return {
            (Gen3Move, "flags"): MOVE_FLAGS,
            (Gen3Move, "special"): SPECIAL_MOVES,
            (Gen3Item, "held_effect"): HELD_EFFECTS,
            (Ability, "effect"): ABILITY_EFFECTS,
            (Evolution, "condition"): evolution_conditions(dex),
        }

    def evolution_conditions(self, dex: Gen3Dex) -> dict[str, str]:
        return evolution_conditions(dex)


WORLD = Gen3World()
