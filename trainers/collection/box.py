"""Moving Pokémon between the deck and the box, naming them and letting them go."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.db.models import QuerySet

from common.errors import RefusedError
from pokedex.dex import slug_of
from pokedex.snapshots import current_dex
from trainers.collection.deck import arrange, deck_of, owned, owned_by
from trainers.inventory import bag
from trainers.locking import changing
from trainers.models import Pokemon, Trainer
from trainers.names import name_key
from trainers.worlds import OWNERSHIP_RULES

ORDERS = {
    "newest": ("-pk",),
    "level": ("-level", "pk"),
    "number": ("species__number", "pk"),
    "species": ("species__name", "pk"),
}


def boxed(trainer: Trainer, *, search: str = "", order: str = "newest") -> QuerySet[Pokemon]:
    """Searches nicknames, species and types. An unknown order is the default one."""
    box = owned_by(trainer).filter(position=None).order_by(*ORDERS.get(order, ORDERS["newest"]))
    if not (wanted := name_key(search)):
        return box
    species, slug = current_dex(trainer.world).species, slug_of(search)
    # Matched here, as SQLite folds the case of ASCII letters only.
    rows = trainer.pokemon.filter(position=None).values_list("pk", "nickname", "species__slug")
    return box.filter(
        pk__in=[
            pk
            for pk, nickname, kind in rows
            if wanted in name_key(nickname)
            or (slug and (slug in slug_of(species[kind].name) or slug in species[kind].types))
        ]
    )


def takes_deposits(trainer: Trainer, deck_size: int) -> bool:
    ownership = OWNERSHIP_RULES[trainer.world]
    return ownership.has_box and deck_size > ownership.smallest_deck


def deposit(trainer: Trainer, *, pokemon_id: int) -> str:
    with changing(trainer):
        pokemon = owned(trainer, pokemon_id)
        if not OWNERSHIP_RULES[trainer.world].has_box:
            raise RefusedError("There is no box in this world.")
        if pokemon.position is None:
            raise RefusedError(f"{pokemon.name} is already in the box.")
        _set_deck(trainer, [each for each in deck_of(trainer) if each != pokemon])
    return f"{pokemon.name} went to the box."


def withdraw(trainer: Trainer, *, pokemon_id: int, instead_of: int | None = None) -> str:
    """`instead_of` is a Pokémon of the deck that goes to the box in exchange."""
    with changing(trainer):
        pokemon, deck = owned(trainer, pokemon_id), deck_of(trainer)
        if pokemon in deck:
            raise RefusedError(f"{pokemon.name} is already in your deck.")
        if instead_of is None:
            deck.append(pokemon)
        elif (leaving := owned(trainer, instead_of)) in deck:
            deck[deck.index(leaving)] = pokemon
        else:
            raise RefusedError(f"{leaving.name} is not in your deck.")
        _set_deck(trainer, deck)
    return f"{pokemon.name} joined your deck."


def can_release(trainer: Trainer, pokemon: Pokemon) -> bool:
    """Whether to offer it: not where the deck would be left too small."""
    in_deck = trainer.pokemon.exclude(position=None)
    return (
        pokemon.position is None or in_deck.count() > OWNERSHIP_RULES[trainer.world].smallest_deck
    )


def release(trainer: Trainer, *, pokemon_id: int) -> str:
    """For good, so a screen asks first. What it held goes back to the bag."""
    with changing(trainer):
        pokemon = owned(trainer, pokemon_id)
        if pokemon.position is not None:
            _set_deck(trainer, [each for each in deck_of(trainer) if each != pokemon])
        if held := OWNERSHIP_RULES[trainer.world].swap_held(pokemon, None):
            bag.add(trainer, held.slug)
        pokemon.delete()
    return f"{pokemon.name} was released. Goodbye, {pokemon.name}!"


def rename(trainer: Trainer, *, pokemon_id: int, nickname: str) -> str:
    """With no nickname it goes by its species."""
    with changing(trainer):
        pokemon = owned(trainer, pokemon_id)
        try:
            pokemon.nickname = Pokemon._meta.get_field("nickname").clean(nickname.strip(), pokemon)
        except ValidationError as error:
            raise RefusedError(" ".join(error.messages)) from None
        pokemon.save(update_fields=["nickname"])
    return f"Your {pokemon.species.name} now goes by {pokemon.name}."


def _set_deck(trainer: Trainer, deck: Sequence[Pokemon]) -> None:
    ownership = OWNERSHIP_RULES[trainer.world]
    if ownership.deck_size is not None and len(deck) > ownership.deck_size:
        raise RefusedError("Your deck is full. Pick a Pokémon to swap it with.")
    if all(pokemon.fainted for pokemon in deck):
        raise RefusedError("Your deck needs a Pokémon that can fight.")
    if len(deck) < ownership.smallest_deck:
        raise RefusedError(f"Your deck needs {ownership.smallest_deck} Pokémon.")
    trainer.pokemon.exclude(position=None).update(position=None)
    arrange(deck)
