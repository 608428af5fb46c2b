"""What a format asks of a team, wherever the team came from."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from pokedex.dex.records import Entry
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Move
from pokedex.worlds.gen3.sets import PokemonSet
from pokedex.worlds.gen3.teams.drafts import Draft, Fault
from pokedex.worlds.gen3.teams.names import name_of

TEAM_CLAUSES = {
    "species_clause": "Species Clause: no two Pokémon of a team are of one species.",
    "ohko_clause": "OHKO Clause: no move that knocks out in one hit.",
    "evasion_clause": "Evasion Clause: no move that raises evasion.",
}


class TeamRules(Struct, frozen=True, kw_only=True):
    """The part of a format that the team builder needs."""

    slug: str = ""
    name: str = ""
    team_size: int | None = None
    clauses: tuple[str, ...] = ()
    bans: tuple[str, ...] = ()


def clause_against(move: Gen3Move, clauses: Collection[str]) -> str:
    """The name of the clause that forbids the move, if one does."""
    if "ohko_clause" in clauses and move.special == "one_hit_ko":
        return "OHKO Clause"
    evades = any(
        part.target == "self" and part.stat == "evasion" and part.stages > 0
        for part in move.effects
    )
    return "Evasion Clause" if evades and "evasion_clause" in clauses else ""


def clause_faults(
    dex: Gen3Dex,
    team: Sequence[Draft | PokemonSet],
    clauses: Collection[str],
    bans: Collection[str],
) -> Iterator[Fault]:
    numbers = set()
    for slot, pokemon in enumerate(team):
        name = name_of(dex.species, pokemon.species)
        if species := dex.species.get(pokemon.species):
            if species.slug in bans:
                yield Fault(f"{name} is banned.", slot)
            if species.number in numbers and "species_clause" in clauses:
                yield Fault(f"A second {name} breaks Species Clause.", slot)
            numbers.add(species.number)
        parts: dict[str, Entry | None] = {
            "ability": dex.abilities.get(pokemon.ability or ""),
            "item": dex.items.get(pokemon.item or ""),
            **{f"move{index}": dex.moves.get(slug) for index, slug in enumerate(pokemon.moves)},
        }
        for field, part in parts.items():
            if part and part.slug in bans:
                yield Fault(f"{name}’s {part.name} is banned.", slot, field)
            elif isinstance(part, Gen3Move) and (clause := clause_against(part, clauses)):
                yield Fault(f"{name}’s {part.name} breaks {clause}.", slot, field)
