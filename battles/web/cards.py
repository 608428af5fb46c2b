"""A card for each Pokémon: all that one view says of it, and what the pokédex adds."""

from typing import NamedTuple

from battles.engine.rulesets import RULESETS
from battles.engine.views import Fact, PokemonView, View
from battles.web.layout import Viewpoint
from pokedex.dex.growth import STAT_NAMES


class KnownMove(NamedTuple):
    name: str
    type: str = ""
    pp: int | None = None
    max_pp: int | None = None


class Card(NamedTuple):
    id: str
    pokemon: PokemonView
    status: str
    moves: list[KnownMove]
    facts: list[Fact]
    stats: list[Fact]
    """Its owner's exact figures, which fit in one row."""


class Team(NamedTuple):
    name: str
    cards: list[Card]
    unseen: int


def teams_of(viewpoint: Viewpoint, view: View, names: list[str]) -> list[Team]:
    """The near side first."""
    teams = []
    for side in (viewpoint.near, 1 - viewpoint.near):
        members = view.sides[side].team
        cards = [
            _card(
                viewpoint,
                f"pokemon-{side}-{slot}",
                pokemon,
                own=side == view.viewer or bool(pokemon.stats),
            )
            for slot, pokemon in enumerate(members)
            if pokemon
        ]
        teams.append(Team(names[side], cards, members.count(None)))
    return teams


def _card(viewpoint: Viewpoint, card_id: str, pokemon: PokemonView, *, own: bool) -> Card:
    stats = [fact for fact in pokemon.facts if own and fact.label in STAT_NAMES.values()]
    facts = [fact for fact in pokemon.facts if fact not in stats]
    if viewpoint.dex and not own:
        # A view stored by 1.0 has its facts only in words, so the pokédex would guess at them.
        known = {fact.label for fact in facts}
        inferred = RULESETS[viewpoint.world].estimator.inferences(viewpoint.dex, pokemon)
        facts += [fact for fact in inferred if fact.label not in known]
    return Card(card_id, pokemon, _status(pokemon), _moves(viewpoint, pokemon), facts, stats)


def _status(pokemon: PokemonView) -> str:
    if not pokemon.percent:
        return "Fainted"
    if pokemon.status_id == "slp" and (turns := pokemon.turns_asleep):
        return f"{pokemon.status} for {turns} turn{'s' if turns > 1 else ''}"
    return pokemon.status


def _moves(viewpoint: Viewpoint, pokemon: PokemonView) -> list[KnownMove]:
    if not (viewpoint.dex and pokemon.known_moves):
        return [KnownMove(name) for name in pokemon.moves]
    return [
        KnownMove(name, viewpoint.dex.moves[move.id].type or "", move.pp, move.max_pp)
        for name, move in zip(pokemon.moves, pokemon.known_moves, strict=True)
    ]
