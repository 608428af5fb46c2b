"""The Pokémon that a trainer fights with, in order."""

from collections.abc import Iterable, Sequence

from django.db.models import Max, Prefetch, QuerySet

from common.errors import RefusedError
from pokedex.dex import AnyDex
from pokedex.snapshots import current_dex
from trainers.locking import changing
from trainers.models import KnownMove, Pokemon, Trainer
from trainers.progress import record_sightings
from trainers.worlds import OWNERSHIP_RULES
from trainers.worlds.base import BattleForm
from trainers.worlds.facts import Sheet, Summary


def owned_by(trainer: Trainer) -> QuerySet[Pokemon]:
    """The trainer's Pokémon, with all that their world reads of them."""
    moves = Prefetch("moves", KnownMove.objects.select_related("move"))
    details = OWNERSHIP_RULES[trainer.world].details
    return trainer.pokemon.select_related("species", *details).prefetch_related(moves)


def owned(trainer: Trainer, pokemon_id: int) -> Pokemon:
    pokemon = owned_by(trainer).filter(pk=pokemon_id).first()
    if pokemon is None:
        raise RefusedError("You have no such Pokémon.")
    return pokemon


def deck_of(trainer: Trainer) -> list[Pokemon]:
    return list(owned_by(trainer).exclude(position=None).order_by("position", "pk"))


def summaries(trainer: Trainer, pokemon: Iterable[Pokemon]) -> list[Summary]:
    dex, ownership = current_dex(trainer.world), OWNERSHIP_RULES[trainer.world]
    return [ownership.summary(dex, each) for each in pokemon]


def deck_summaries(trainer: Trainer) -> list[Summary]:
    return summaries(trainer, deck_of(trainer))


def needs_healing(deck: Iterable[Summary]) -> bool:
    return any(summary.needs_healing for summary in deck)


def has_room(trainer: Trainer) -> bool:
    size = OWNERSHIP_RULES[trainer.world].deck_size
    return size is None or trainer.pokemon.exclude(position=None).count() < size


def sheet_of(trainer: Trainer, pokemon: Pokemon) -> Sheet:
    return OWNERSHIP_RULES[trainer.world].sheet(current_dex(trainer.world), pokemon)


def battle_team(dex: AnyDex, trainer: Trainer, *, healed: bool) -> list[BattleForm]:
    """Copies of the deck. `owned` leads from each back to its row, and rulesets ignore it."""
    ownership = OWNERSHIP_RULES[trainer.world]
    return [
        {**ownership.battle_form(dex, pokemon, healed=healed), "owned": pokemon.pk}
        for pokemon in deck_of(trainer)
    ]


def welcome(dex: AnyDex, trainer: Trainer, form: BattleForm) -> Pokemon:
    """Gives a locked trainer a new Pokémon: into the deck if there is room, else the box."""
    pokemon = Pokemon(trainer=trainer)
    if has_room(trainer):
        pokemon.position = trainer.pokemon.aggregate(last=Max("position", default=-1))["last"] + 1
    OWNERSHIP_RULES[trainer.world].store(dex, [(pokemon, form)])
    record_sightings(trainer, [form["species"]], caught=True)
    return pokemon


def move_in_deck(trainer: Trainer, *, pokemon_id: int, position: int) -> None:
    """Puts a Pokémon of the deck at a position, counted from 0."""
    with changing(trainer):
        deck = deck_of(trainer)
        moved = next((pokemon for pokemon in deck if pokemon.pk == pokemon_id), None)
        if moved is None:
            raise RefusedError("That Pokémon is not in your deck.")
        if not 0 <= position < len(deck):
            raise RefusedError("Your deck has no such place.")
        deck.remove(moved)
        deck.insert(position, moved)
        arrange(deck)


def arrange(deck: Sequence[Pokemon]) -> None:
    for index, pokemon in enumerate(deck):
        pokemon.position = index
    Pokemon.objects.bulk_update(deck, ["position"])


def heal(trainer: Trainer) -> None:
    with changing(trainer):
        OWNERSHIP_RULES[trainer.world].heal(trainer)
