"""What a side may choose."""

from collections.abc import Sequence

from battles.engine.gen3.bag import item_choices
from battles.engine.gen3.definitions import Move
from battles.engine.gen3.state import BattleState, Pokemon

MAX_TEAM = 6
SWITCHES = tuple(f"switch {slot + 1}" for slot in range(MAX_TEAM))
SWITCH_SLOTS = {choice: slot for slot, choice in enumerate(SWITCHES)}


def legal_choices(battle: BattleState, index: int) -> list[str]:
    pokemon, side = battle.actives[index], battle.sides[index]
    if battle.phase != "choosing":
        if battle.phase == "replacing" and must_leave(pokemon):
            return [SWITCHES[reserve.slot] for reserve in side.reserves()]
        return []
    if pokemon.volatile.lock:
        return ["continue"]

    foe = battle.actives[1 - index]
    sealed = foe.moves if foe.volatile.imprisoning else ()
    # A plain loop, since before Python 3.12 a comprehension costs a call.
    choices = []
    for move in usable_moves(pokemon, sealed):
        choices.append(move.choice)
    if not choices:
        choices.append("move struggle")
    trapped = is_held(pokemon) or foe.ability.traps(pokemon)
    if not trapped:
        for reserve in side.team:
            if reserve.hp and reserve is not pokemon:
                choices.append(SWITCHES[reserve.slot])
    if side.bag:
        choices += item_choices(battle, side)
    if battle.wild and index == 0 and (not trapped or pokemon.ability.always_escapes):
        choices.append("run")
    return choices


def must_leave(pokemon: Pokemon) -> bool:
    return not pokemon.hp or pokemon.volatile.passing_baton


def is_held(pokemon: Pokemon) -> bool:
    """Whether a move, which everyone has seen, keeps it on the field."""
    volatile = pokemon.volatile
    return volatile.cornered or volatile.rooted or volatile.bound_by != ""


def usable_moves(pokemon: Pokemon, sealed: tuple[Move, ...]) -> Sequence[Move]:
    volatile = pokemon.volatile
    limited = volatile.choice_lock or volatile.encore or volatile.disabled or volatile.taunt_turns
    if not (limited or volatile.tormented or sealed) and all(pokemon.pp.values()):
        return pokemon.moves
    return [m for m in pokemon.moves if not restriction_on(pokemon, m) and m not in sealed]


def restriction_on(pokemon: Pokemon, move: Move) -> str:
    """Why its trainer knows that it cannot use this move, if it cannot."""
    volatile, slug = pokemon.volatile, move.slug
    if not pokemon.pp[slug]:
        return "No PP left"
    if volatile.disabled == slug:
        return "Disabled"
    if volatile.taunt_turns and not move.is_attack:
        return "Taunted"
    if volatile.tormented and volatile.last_move == slug:
        return "Tormented"
    if volatile.encore not in ("", slug) and pokemon.knows(volatile.encore):
        return "Held by Encore"
    if volatile.choice_lock not in ("", slug):
        return f"Locked by {pokemon.item.name}"
    return ""
