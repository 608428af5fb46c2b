"""The rows of a Pokémon's moves, in a world where its trainer picks them."""

from common.errors import RefusedError
from pokedex.models import Move
from pokedex.worlds.gen3.sets import MAX_MOVES
from trainers.models import KnownMove, MoveOffer, Pokemon


def known_slugs(pokemon: Pokemon) -> list[str]:
    return [known.move.slug for known in pokemon.moves.all()]


def has_room(pokemon: Pokemon) -> bool:
    return len(known_slugs(pokemon)) < MAX_MOVES


def teach(pokemon: Pokemon, slug: str, *, forget: str = "") -> str:
    """Teaches a move that it does not know, and says so."""
    move = Move.objects.get(world=pokemon.species.world, slug=slug)
    known = {each.move.slug: each for each in pokemon.moves.all()}
    if forget in known:
        news = f"{pokemon.name} forgot {known[forget].move.name} and learned {move.name}!"
        KnownMove.objects.filter(pk=known[forget].pk).update(move=move, pp_used=0)
    elif forget or not has_room(pokemon):
        raise RefusedError(f"Pick one of {pokemon.name}’s moves to forget.")
    else:
        news = f"{pokemon.name} learned {move.name}!"
        slot = max((each.slot for each in known.values()), default=-1) + 1
        KnownMove.objects.create(pokemon=pokemon, slot=slot, move=move)
    pokemon.offers.filter(move=move).delete()
    pokemon.refresh_from_db(fields=["moves"])
    return news


def offer(pokemon: Pokemon, slug: str) -> None:
    move = Move.objects.get(world=pokemon.species.world, slug=slug)
    MoveOffer.objects.get_or_create(pokemon=pokemon, move=move)
