"""Using and holding items outside battle. An item that would do nothing is refused and kept."""

from random import Random

from common.errors import RefusedError
from pokedex.dex import AnyDex
from pokedex.snapshots import current_dex
from trainers.collection import raising
from trainers.collection.deck import deck_of, owned
from trainers.inventory import bag
from trainers.locking import changing
from trainers.models import Pokemon, Trainer
from trainers.worlds import OWNERSHIP_RULES
from trainers.worlds.facts import EvolutionOption, ItemUse, Summary


def targets(trainer: Trainer, item: str) -> list[tuple[Summary, ItemUse]]:
    """What using the item would take, for each Pokémon of the deck."""
    dex, ownership = current_dex(trainer.world), OWNERSHIP_RULES[trainer.world]
    slug = bag.article_of(trainer, item).slug
    return [(ownership.summary(dex, each), _use_of(dex, each, slug)) for each in deck_of(trainer)]


def use_item(
    trainer: Trainer, *, item: str, pokemon_id: int, move: str = "", random: Random | None = None
) -> list[str]:
    """`move` answers the `ItemUse`'s question. Returns what happened, in words."""
    with changing(trainer):
        dex, pokemon = current_dex(trainer.world), owned(trainer, pokemon_id)
        name = bag.article_of(trainer, item).name
        use = _use_of(dex, pokemon, item)
        if use.obstacle:
            raise RefusedError(f"{name} wasn’t used on {pokemon.name}. {use.obstacle}")
        if use.moves and all(line.slug != move for line in use.moves):
            raise RefusedError(f"{use.question} Pick one of {pokemon.name}’s.")
        if item not in bag.counts(trainer):
            raise RefusedError(f"You have no {name}.")
        if ready := [each for each in _evolutions_by(dex, pokemon, item) if each.qualified]:
            return raising.evolve(trainer, pokemon_id=pokemon_id, into=ready[0].into)
        bag.take(trainer, item)
        return OWNERSHIP_RULES[trainer.world].use_item(
            dex, pokemon, dex.items[item], move if use.moves else "", random or Random()
        )


def give_item(trainer: Trainer, *, item: str, pokemon_id: int) -> str:
    """What it held before goes back to the bag."""
    with changing(trainer):
        pokemon, article = owned(trainer, pokemon_id), bag.article_of(trainer, item)
        if not article.holdable:
            raise RefusedError(f"{article.name} does nothing when held.")
        if held := OWNERSHIP_RULES[trainer.world].swap_held(pokemon, bag.take(trainer, item)):
            bag.add(trainer, held.slug)
    return f"{pokemon.name} now holds {article.name}."


def take_item(trainer: Trainer, *, pokemon_id: int) -> str:
    with changing(trainer):
        pokemon = owned(trainer, pokemon_id)
        held = OWNERSHIP_RULES[trainer.world].swap_held(pokemon, None)
        if held is None:
            raise RefusedError(f"{pokemon.name} holds nothing.")
        bag.add(trainer, held.slug)
    return f"{pokemon.name}’s {held.name} went back to your bag."


def _use_of(dex: AnyDex, pokemon: Pokemon, item: str) -> ItemUse:
    evolutions = _evolutions_by(dex, pokemon, item)
    if any(each.qualified for each in evolutions):
        return ItemUse()
    if evolutions:
        return ItemUse(" ".join(f"{each.name}: {each.requirement}." for each in evolutions))
    return OWNERSHIP_RULES[dex.world].item_use(dex, pokemon, dex.items[item])


def _evolutions_by(dex: AnyDex, pokemon: Pokemon, item: str) -> list[EvolutionOption]:
    return [
        each
        for each in OWNERSHIP_RULES[dex.world].evolution_options(dex, pokemon)
        if each.item == item
    ]
