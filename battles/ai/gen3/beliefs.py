"""What a searching player takes the foe to have: candidate sets, weighed by what it has seen."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from itertools import product

from msgspec.structs import replace

from battles.ai.briefing import Briefing
from battles.ai.gen3.clues import Clues, clues_in
from battles.ai.gen3.likelihood import MISFIT, likelihood_of
from battles.engine.gen3.catalogue import catalogue_of
from battles.engine.gen3.definitions import NO_ABILITY
from battles.engine.gen3.estimates.guessing import Guesser, known_battle
from battles.engine.gen3.estimates.suppositions import expected_sets
from battles.engine.gen3.setup import new_pokemon
from battles.engine.gen3.state import Pokemon, Side
from battles.engine.luck import Luck
from battles.engine.views import View
from pokedex.dex.growth import Stats
from pokedex.worlds.gen3.generation.random_teams import read_random_sets
from pokedex.worlds.gen3.hidden_power_ivs import HIDDEN_POWER, ivs_for
from pokedex.worlds.gen3.learning.learnsets import learnable_moves
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import MAX_MOVES, PERFECT_IVS, PokemonSet
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.expected_sets import (
    ExpectedSet,
    expected_team_mates,
)

STRANGERS = 16
"""Unseen Pokémon are drawn from so many, since each new one has to be sized up."""
_UNUSUAL = 0.08
"""The weight of a way in which a built set may differ from the usual, beside the usual's."""
_STRAY_MOVE = 0.12
"""The likelihood left to a built set by a move that it lacks."""
_PASSES = {False: 0.4, True: 0.8}
"""That a boosted Pokémon has the Baton Pass that it could, by whether its team has shown one."""
_OTHER_ITEMS = ("leftovers", "choiceband", "lumberry")
_POWER_TYPES = ("grass", "ice", "fire", "flying", "bug", "rock", "fighting")
_OTHER_SPREADS = (
    Stats(4, 252, 0, 252, 0, 252),
    Stats(252, 128, 0, 128, 0, 128),
    Stats(252, 0, 252, 0, 4, 0),
    Stats(252, 0, 4, 0, 252, 0),
)


class Beliefs(Guesser):
    def __init__(self, dex: Gen3Dex, view: View, briefing: Briefing, luck: Luck) -> None:
        assert view.viewer is not None
        super().__init__(known_battle(catalogue_of(dex), view), view.viewer, luck)
        self._dex, self._origin = dex, briefing.origin
        # Clues take every blow and every race to be between the same two.
        self._clues = clues_in(() if view.is_doubles else briefing.log, view.viewer)
        self._candidates: dict[int, list[ExpectedSet]] = {}

    def candidates(self, slot: int) -> list[ExpectedSet]:
        """The sets that a foe which has been seen may have, each weighed by how likely it is."""
        if slot not in self._candidates:
            known = self.known.sides[self.foe].team[slot]
            self._candidates[slot] = list(self._weighed(known))
        return self._candidates[slot]

    def set_of(self, known: Pokemon) -> PokemonSet:
        given = self._draw(self.candidates(known.slot))
        shown = tuple(move.slug for move in known.own_moves)
        if len(shown) < MAX_MOVES and (slug := self._baton_pass(known)) and slug not in shown:
            shown += (slug,)
        rest = [slug for slug in given.moves if slug not in shown]
        while rest and len(shown) + len(rest) > MAX_MOVES:
            rest.remove(self.luck.pick("guess", rest))
        return replace(given, moves=(*shown, *rest) or ("struggle",), level=known.build.level)

    def stranger(self, side: Side, slot: int) -> PokemonSet:
        taken = {pokemon.build.species for pokemon in side.team}
        free = [each for each in self._strangers if each.species not in taken]
        return self.luck.pick("guess", free) if free else super().stranger(side, slot)

    def _baton_pass(self, known: Pokemon) -> str:
        """Few usual sets have it, but a person's boosts are often meant for someone else."""
        is_boosted = any(stage > 0 for stage in known.volatile.stages.values())
        if not (is_boosted and self._origin.source == "built"):
            return ""
        for slug in learnable_moves(self._dex, known.build.species):
            if self._dex.moves[slug].special == "baton_pass" and slug not in self._origin.bans:
                in_a_chain = any(each.knows(slug) for each in self.known.sides[self.foe].team)
                return slug if self.luck.chance("guess", _PASSES[in_a_chain]) else ""
        return ""

    def _draw(self, sets: Sequence[ExpectedSet]) -> PokemonSet:
        return self.luck.weighted("guess", sets, [each.weight for each in sets]).pokemon

    @cached_property
    def _strangers(self) -> list[PokemonSet]:
        dex, origin, side = self._dex, self._origin, self.known.sides[self.foe]
        seen = {pokemon.build.species for pokemon in side.team}
        if origin.source == "built":
            usual = expected_team_mates(dex, TeamRules(clauses=origin.clauses, bans=origin.bans))
            unseen = [each for each in usual if each.pokemon.species not in seen]
            level = side.team[side.active].build.level
            return [replace(self._draw(unseen), level=level) for _ in range(STRANGERS) if unseen]
        if origin.source == "random" and origin.fixtures:
            entries = read_random_sets(origin.fixtures)
            return [
                self._draw(self._usual(each.species, each.level))
                for each in (self.luck.pick("guess", entries) for _ in range(STRANGERS))
                if each.species in dex.species and each.species not in origin.bans
            ]
        peers = [Guesser.stranger(self, side, side.active) for _ in range(STRANGERS)]
        return [self._draw(self._usual(each.species, each.level)) for each in peers]

    def _usual(self, species: str, level: int) -> Sequence[ExpectedSet]:
        return expected_sets(self.known, species, level, self.foe, self._origin)

    def _weighed(self, known: Pokemon) -> Iterator[ExpectedSet]:
        build, is_built = known.build, self._origin.source == "built"
        usual = self._usual(build.species, build.level)
        # A Pokémon that has fainted is not worth the thought.
        if not known.hp:
            yield from usual
            return
        clues, shown = self._clues.get(known.slot, Clues()), {m.slug for m in known.own_moves}
        likelihoods: dict[Hashable, float] = {}
        for name, weight, given in self._variants(usual, shown) if is_built else usual:
            weight *= (_STRAY_MOVE if is_built else MISFIT) ** len(shown.difference(given.moves))
            if build.ability is not NO_ABILITY and given.ability != build.ability.slug:
                weight, given = weight * _UNUSUAL, replace(given, ability=build.ability.slug)
            key = given.ability, given.item, given.nature, given.evs, given.ivs
            if key not in likelihoods:
                at_level = replace(given, level=build.level)
                pokemon = new_pokemon(
                    self.known.catalogue, at_level, self.foe, known.slot, self.luck
                )
                likelihoods[key] = likelihood_of(self.known, pokemon, clues)
            yield ExpectedSet(name, weight * likelihoods[key], given)

    def _variants(self, usual: Sequence[ExpectedSet], shown: set[str]) -> Iterator[ExpectedSet]:
        """People build sets of their own: the usual ones, with one thing changed."""
        yield from usual
        likeliest = sorted(
            usual, key=lambda each: -each.weight * _STRAY_MOVE ** len(shown - {*each.pokemon.moves})
        )
        changes: list[dict[str, object]] = [{"evs": evs} for evs in _OTHER_SPREADS]
        changes += [{"item": item} for item in _OTHER_ITEMS if item in self._dex.items]
        species = self._dex.species[usual[0].pokemon.species]
        changes += [{"ability": each} for each in species.abilities if len(species.abilities) > 1]
        if HIDDEN_POWER in shown:
            changes += [{"ivs": ivs_for(kind, {}) or PERFECT_IVS} for kind in _POWER_TYPES]
        for each, change in product(likeliest[:2], changes):
            yield ExpectedSet("", each.weight * _UNUSUAL, replace(each.pokemon, **change))
