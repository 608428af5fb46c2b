"""A Pokémon as the entries that it is made of, which is how clauses and bans see it."""

from collections.abc import Iterator
from typing import NamedTuple

from pokedex.dex.records import Entry
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Species
from pokedex.worlds.gen3.sets import PokemonSet
from pokedex.worlds.gen3.teams.drafts import Draft, Fault
from pokedex.worlds.gen3.teams.names import name_of


class Member(NamedTuple):
    slot: int
    name: str
    nickname: str
    species: Gen3Species | None
    parts: dict[str, Entry]
    """Its ability, item and moves, by their fields. Those that the Dex lacks are left out."""

    def fault(self, statement: str, field: str = "species") -> Fault:
        return Fault(statement, self.slot, field)

    def forbidden(self, statement: str, field: str = "species") -> Fault:
        """A fault that only giving up the Pokémon, or that part of it, would mend."""
        if field == "species":
            mend = "Bring another Pokémon"
        elif field != "ability":
            mend = "Drop it"
        else:
            abilities = self.species.abilities if self.species else ()
            others = set(abilities) - {self.parts[field].slug}
            mend = "Choose its other ability" if others else "Bring another Pokémon"
        return self.fault(f"{statement} {mend}.", field)


def member_of(dex: Gen3Dex, slot: int, pokemon: Draft | PokemonSet) -> Member:
    def parts() -> Iterator[tuple[str, Entry | None]]:
        yield "ability", dex.abilities.get(pokemon.ability or "")
        yield "item", dex.items.get(pokemon.item or "")
        for index, slug in enumerate(pokemon.moves):
            yield f"move{index}", dex.moves.get(slug)

    return Member(
        slot,
        name_of(dex.species, pokemon.species),
        pokemon.nickname,
        dex.species.get(pokemon.species),
        {field: part for field, part in parts() if part},
    )
