"""What a side may choose."""

from collections.abc import Sequence
from functools import lru_cache

from battles.engine.gen3.bag import item_choices
from battles.engine.gen3.definitions import Move
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.views import PLACE_NAMES, joint_choices

MAX_TEAM = 6
SWITCHES = tuple(f"switch {slot + 1}" for slot in range(MAX_TEAM))
SWITCH_SLOTS = {choice: slot for slot, choice in enumerate(SWITCHES)}
PLACES = {name: place for place, name in enumerate(PLACE_NAMES)}


def legal_pairs(battle: BattleState, index: int) -> list[str]:
    """A side's choices in doubles."""
    return joint_choices(choices_at(battle, index), choices_at(battle, index + 2))


def choices_at(battle: BattleState, place: int) -> list[str]:
    """In doubles, not every one of them goes with every one of its partner's."""
    pokemon = battle.actives[place]
    side, volatile = battle.sides[pokemon.side], pokemon.volatile
    if battle.phase != "choosing":
        if battle.phase == "replacing" and (not pokemon.hp or volatile.passing_baton):
            return [SWITCHES[reserve.slot] for reserve in side.reserves()]
        return []
    if volatile.lock:
        return ["continue"]
    if battle.doubles:
        return _choices_in_doubles(battle, pokemon) if pokemon.hp else []

    foe = battle.actives[1 - place]
    # Plain loops, since before Python 3.12 a comprehension costs a call.
    choices, locked = [], volatile.choice_lock
    if (
        foe.volatile.imprisoning or volatile.encore or volatile.disabled or volatile.taunt_turns
        or volatile.tormented
    ):  # fmt: skip
        for move in usable_moves(pokemon, foe.moves if foe.volatile.imprisoning else ()):
            choices.append(move.choice)
    elif locked or 0 in pokemon.pp.values():
        for move in pokemon.moves:
            if pokemon.pp[move.slug] and (not locked or locked == move.slug):
                choices.append(move.choice)
    else:
        choices += _choices_of(pokemon.moves)
    if not choices:
        choices.append("move struggle")
    trapped = (
        volatile.cornered or volatile.rooted or volatile.bound_by or foe.ability.traps(pokemon)
    )
    if not trapped:
        choices += (battle.standing or _note_standing(battle))[place]
        choices.remove(SWITCHES[pokemon.slot])
    if side.bag:
        choices += item_choices(battle, side)
    if battle.wild and place == 0 and (not trapped or pokemon.ability.always_escapes):
        choices.append("run")
    return choices


def _note_standing(battle: BattleState) -> tuple[tuple[str, ...], ...]:
    one, two = ([SWITCHES[each.slot] for each in side.team if each.hp] for side in battle.sides)
    battle.standing = tuple(one), tuple(two)
    return battle.standing


def _choices_in_doubles(battle: BattleState, pokemon: Pokemon) -> list[str]:
    side = battle.sides[pokemon.side]
    sealed = tuple(move for foe in jailers_of(battle, pokemon) for move in foe.moves)
    moves = usable_moves(pokemon, sealed) or [battle.catalogue.struggle]
    choices = [choice for move in moves for choice, _ in aims_of(battle, pokemon, move)]
    if not (is_held(pokemon) or trappers_of(battle, pokemon)):
        choices += [SWITCHES[reserve.slot] for reserve in side.reserves()]
    return [*choices, *item_choices(battle, side)] if side.bag else choices


def aims_of(battle: BattleState, user: Pokemon, move: Move) -> list[tuple[str, Pokemon | None]]:
    """The ways to choose a move, each with whom it names: the foes, and then the partner."""
    if not (battle.doubles and move.is_aimed and move.as_used_by(user, "").is_aimed):
        return [(move.choice, None)]
    others = sorted(battle.others_than(user), key=lambda each: each.side == user.side)
    return [(f"{move.choice} {PLACE_NAMES[each.place]}", each) for each in others]


def jailers_of(battle: BattleState, pokemon: Pokemon) -> list[Pokemon]:
    return [foe for foe in battle.foes_of(pokemon) if foe.volatile.imprisoning]


def trappers_of(battle: BattleState, pokemon: Pokemon) -> list[Pokemon]:
    return [
        each
        for each in battle.others_than(pokemon)
        if each.ability.traps(pokemon) and (each.side != pokemon.side or each.ability.traps_partner)
    ]


def must_leave(battle: BattleState, pokemon: Pokemon) -> bool:
    is_leaving = not pokemon.hp or pokemon.volatile.passing_baton
    return is_leaving and bool(battle.sides[pokemon.side].reserves())


def is_held(pokemon: Pokemon) -> bool:
    """Whether a move, which everyone has seen, keeps it on the field."""
    volatile = pokemon.volatile
    return volatile.cornered or volatile.rooted or volatile.bound_by != ""


def usable_moves(pokemon: Pokemon, sealed: tuple[Move, ...]) -> Sequence[Move]:
    moves, locked = pokemon.moves, pokemon.volatile.choice_lock
    if locked:
        moves = tuple([move for move in moves if move.slug == locked])
    return [move for move in moves if not restriction_on(pokemon, move) and move not in sealed]


@lru_cache(maxsize=1024)
def _choices_of(moves: tuple[Move, ...]) -> tuple[str, ...]:
    return tuple(move.choice for move in moves)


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
