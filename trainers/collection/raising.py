"""The choices in raising a Pokémon: its moves and its evolution.

Each action returns what it did, in words. A question stays open until it is answered.
"""

from collections.abc import Mapping
from typing import NamedTuple

from common.errors import RefusedError
from pokedex.dex import AnyDex
from pokedex.snapshots import current_dex
from trainers.collection.deck import deck_of, owned, welcome
from trainers.inventory import bag
from trainers.locking import changing
from trainers.models import MoveOffer, Pokemon, Trainer
from trainers.progress import record_sightings
from trainers.worlds import OWNERSHIP_RULES, movesets
from trainers.worlds.facts import EvolutionOption, MoveLine


class MoveQuestion(NamedTuple):
    """Answered by `learn` or `decline_move`."""

    pokemon: Pokemon
    move: MoveLine
    known: tuple[MoveLine, ...]


class EvolutionQuestion(NamedTuple):
    """Answered by `evolve` or `put_off_evolution`."""

    pokemon: Pokemon
    evolution_options: list[EvolutionOption]


class Questions(NamedTuple):
    moves: list[MoveQuestion]
    evolutions: list[EvolutionQuestion]


def open_questions(trainer: Trainer) -> Questions:
    """What the deck waits to hear. A boxed Pokémon asks again when it comes out."""
    dex, ownership = current_dex(trainer.world), OWNERSHIP_RULES[trainer.world]
    deck = {pokemon.pk: pokemon for pokemon in deck_of(trainer)}
    offers = MoveOffer.objects.filter(pokemon__in=deck).values_list("pokemon", "move__slug")
    moves = [
        MoveQuestion(deck[pk], ownership.move_line(dex, slug), ownership.sheet(dex, deck[pk]).moves)
        for pk, slug in offers
    ]
    evolutions = [
        EvolutionQuestion(pokemon, ready)
        for pokemon in deck.values()
        if pokemon.evolution_put_off_at != pokemon.level
        and (ready := _ready(dex, pokemon, owned_items={}))
    ]
    return Questions(moves, evolutions)


def learnable_moves(trainer: Trainer, pokemon: Pokemon) -> list[MoveLine]:
    """The moves on offer to it, then those that the move reminder can bring back."""
    dex, ownership = current_dex(trainer.world), OWNERSHIP_RULES[trainer.world]
    offered = pokemon.offers.values_list("move__slug", flat=True)
    slugs = dict.fromkeys([*offered, *ownership.recallable_moves(dex, pokemon)])
    known = movesets.known_slugs(pokemon)
    return [ownership.move_line(dex, slug) for slug in slugs if slug not in known]


def learn(trainer: Trainer, *, pokemon_id: int, move: str, forget: str = "") -> str:
    with changing(trainer):
        pokemon = owned(trainer, pokemon_id)
        if all(line.slug != move for line in learnable_moves(trainer, pokemon)):
            raise RefusedError(f"{pokemon.name} can’t learn that move now.")
        return movesets.teach(pokemon, move, forget=forget)


def decline_move(trainer: Trainer, *, pokemon_id: int, move: str) -> str:
    with changing(trainer):
        pokemon = owned(trainer, pokemon_id)
        offer = next((each for each in pokemon.offers.all() if each.move.slug == move), None)
        if offer is None:
            raise RefusedError(f"{pokemon.name} isn’t trying to learn that move.")
        offer.delete()
    return f"{pokemon.name} did not learn {offer.move.name}."


def evolution_options(trainer: Trainer, pokemon: Pokemon) -> list[tuple[EvolutionOption, bool]]:
    """Each evolution ahead of it, and whether `evolve` would take it now."""
    dex = current_dex(trainer.world)
    ready = _ready(dex, pokemon, bag.counts(trainer))
    return [
        (each, each in ready) for each in OWNERSHIP_RULES[dex.world].evolution_options(dex, pokemon)
    ]


def evolve(trainer: Trainer, *, pokemon_id: int, into: str) -> list[str]:
    """Uses up the item that the evolution takes, if any."""
    with changing(trainer):
        dex, pokemon = current_dex(trainer.world), owned(trainer, pokemon_id)
        ready = _ready(dex, pokemon, bag.counts(trainer))
        prospect = next((each for each in ready if each.into == into), None)
        if prospect is None:
            raise RefusedError(f"{pokemon.name} can’t evolve into that now.")
        if prospect.item:
            bag.take(trainer, prospect.item)
        growth, shells = OWNERSHIP_RULES[trainer.world].evolve(dex, pokemon, into)
        record_sightings(trainer, [into], caught=True)
        left = [welcome(dex, trainer, form) for form in shells]
    return [*growth.lines, *(f"It left {shell.name} behind!" for shell in left)]


def put_off_evolution(trainer: Trainer, *, pokemon_id: int) -> str:
    """It stops asking until its next level, and can still be evolved at any time."""
    with changing(trainer):
        pokemon = owned(trainer, pokemon_id)
        pokemon.evolution_put_off_at = pokemon.level
        pokemon.save(update_fields=["evolution_put_off_at"])
    return f"{pokemon.name} stays as it is, and can evolve whenever you like."


def _ready(dex: AnyDex, pokemon: Pokemon, owned_items: Mapping[str, int]) -> list[EvolutionOption]:
    return [
        each
        for each in OWNERSHIP_RULES[dex.world].evolution_options(dex, pokemon)
        if each.qualified and (each.item is None or each.item in owned_items)
    ]
