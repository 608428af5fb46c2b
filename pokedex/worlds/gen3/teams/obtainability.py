"""The Obtainable clause: one origin must account for a Pokémon's level, moves and traits."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from pokedex.dex.growth import STAT_NAMES
from pokedex.worlds.gen3.learning.breeding import can_inherit
from pokedex.worlds.gen3.learning.learnsets import learnable_moves
from pokedex.worlds.gen3.learning.origins import Origin, origins_of
from pokedex.worlds.gen3.records import EventPokemon, Gen3Dex
from pokedex.worlds.gen3.sets import MAX_MOVES
from pokedex.worlds.gen3.teams.drafts import Draft, Fault
from pokedex.worlds.gen3.teams.names import listing


def obtainability_faults(dex: Gen3Dex, team: Sequence[Draft]) -> Iterator[Fault]:
    for slot, draft in enumerate(team):
        if draft.species in dex.species:
            yield from (Fault(text, slot, field) for field, text in _Case(dex, draft).faults())


class _Case:
    """One Pokémon against its origins. Each fault is a field and a message."""

    def __init__(self, dex: Gen3Dex, draft: Draft) -> None:
        self.dex, self.draft, self.level = dex, draft, max(draft.level, 1)
        self.species = dex.species[draft.species]
        self.name = self.species.name
        self.origins = origins_of(dex, draft.species)
        # Any other move is refused in every format already.
        learnable = learnable_moves(dex, draft.species)
        self.moves = [
            move
            for move in dict.fromkeys(draft.moves[:MAX_MOVES])
            if learnable.get(move, self.level + 1) <= self.level
        ]

    def faults(self) -> list[tuple[str, str]]:
        if possible := self._origins_with(self.moves):
            return min((list(self._against(origin)) for origin in possible), key=len)
        clash = next(
            moves
            for count in range(1, len(self.moves) + 1)
            for moves in combinations(self.moves, count)
            if not self._origins_with(moves)
        )
        return [(self._field(clash[-1]), self._clash_in_words(clash))]

    def _origins_with(self, moves: Sequence[str]) -> list[Origin]:
        return [origin for origin in self.origins if origin.allows(moves, self.level)]

    def _clash_in_words(self, moves: Sequence[str]) -> str:
        if len(moves) == 1:
            (move,), named = moves, self._names(moves)
            if levels := [each.taught[move] for each in self.origins if move in each.taught]:
                return (
                    f"{self.name} learns {named} at level {min(levels)}. "
                    f"Raise its level, or drop {named}."
                )
            return f"{self.name} can’t get {named} in any Gen 3 game. Drop it."
        if set(moves) <= self.origins[0].shed:
            return (
                f"{self.name} keeps only one move of the Pokémon that shed it, "
                f"not {self._names(moves)}. Drop one."
            )
        sources = (f"{self._names([move])} ({self._source(move)})" for move in moves)
        return f"{self.name} can’t know {listing(sources)} together. Drop one."

    def _source(self, move: str) -> str:
        origin = self._origins_with([move])[0]
        return {
            "caught": f"learned as {origin.species.name}",
            "egg": f"from an egg of {origin.species.name}",
            "event": f"from an event {origin.species.name} of level {origin.least_level}",
        }[origin.kind]

    def _against(self, origin: Origin) -> Iterator[tuple[str, str]]:
        untaught = origin.untaught(self.moves, self.level)
        born = [move for move in self.moves if move in untaught & origin.born_with]
        demands = list(self._event_demands(origin, origin.event)) if origin.event else []
        if self.level < origin.least_level and self._evolves_that_late(origin):
            statement = f"To have evolved, {self.name} must be level {origin.least_level} or more."
            yield "level", f"{statement} Raise its level."
        elif self.level < origin.least_level:
            demands.insert(0, ("level", f"be level {origin.least_level} or more"))
        for field, demand in demands:
            yield field, self._demand_in_words(origin, born, demand)
        if origin.kind == "egg":
            yield from self._against_fathers(origin, [m for m in born if m in origin.from_father])

    def _evolves_that_late(self, origin: Origin) -> bool:
        """Then dropping the moves that it was born with would not allow a lower level."""
        caught = (each.least_level for each in self.origins if each.kind == "caught")
        return origin.least_level in caught

    def _demand_in_words(self, origin: Origin, born: Sequence[str], demand: str) -> str:
        if born:
            source = "an egg" if origin.kind == "egg" else "an event"
            moves = self._names(born)
            return f"{self.name} gets {moves} from {source}, so it must {demand}, or drop {moves}."
        return f"As it is met or given in Gen 3, {self.name} must {demand}."

    def _against_fathers(self, origin: Origin, moves: Sequence[str]) -> Iterator[tuple[str, str]]:
        def inherits(some: Iterable[str]) -> bool:
            return can_inherit(self.dex, origin.species.slug, frozenset(some))

        if not inherits(moves):
            spare = [move for move in moves if inherits(set(moves) - {move})]
            mend = f"Drop {self._names(spare, 'or')}" if spare else "Drop two of them"
            statement = f"No one father can pass {self._names(moves)} to {self.name}. {mend}."
            yield self._field(moves[-1]), statement

    def _event_demands(self, origin: Origin, event: EventPokemon) -> Iterator[tuple[str, str]]:
        draft = self.draft
        if event.shiny not in (None, draft.shiny):
            yield "shiny", "be shiny" if event.shiny else "not be shiny"
        if event.gender and draft.gender not in (None, event.gender):
            yield "gender", "be male" if event.gender == "M" else "be female"
        if event.nature and draft.nature != event.nature:
            yield "nature", f"have the nature {self.dex.natures[event.nature].name}"
        if event.ivs and tuple(draft.ivs.values()) != event.ivs:
            ivs = zip(event.ivs, STAT_NAMES.values(), strict=True)
            yield "ivs", "have the IVs " + " / ".join(f"{value} {stat}" for value, stat in ivs)
        then, now = origin.species.abilities, self.species.abilities
        if len(then) == len(now) == 2 and event.ability in then:
            # An evolution keeps the place of its ability, first or second.
            ability = now[then.index(event.ability)]
            if draft.ability != ability:
                yield "ability", f"have {self.dex.abilities[ability].name}"

    def _names(self, moves: Iterable[str], word: str = "and") -> str:
        return listing((self.dex.moves[move].name for move in moves), word)

    def _field(self, move: str) -> str:
        return f"move{self.draft.moves.index(move)}"
