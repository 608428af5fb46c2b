"""What a trainer may know of the other side, and a position cut down to just that."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from battles.engine.events import Event
from battles.engine.gen3.bag import full_pp
from battles.engine.gen3.choices import SWITCH_SLOTS, jailers_of, trappers_of, usable_moves
from battles.engine.gen3.conditions import REST_TURNS
from battles.engine.gen3.definitions import NO_ABILITY, NO_ITEM, Ability, Move
from battles.engine.gen3.saving import save
from battles.engine.gen3.state import BattleState, Build, Pokemon, Side, Volatile
from battles.engine.views import parts_of, percent_of
from pokedex.dex.growth import Stats, stats_at
from pokedex.worlds.gen3.hidden_power import hidden_power_of
from pokedex.worlds.gen3.hidden_power_ivs import ivs_for
from pokedex.worlds.gen3.sets import max_pp

UNKNOWN_CHOICE = "?"
SECRET_COUNTERS = ("confusion_turns", "disable_turns", "encore_turns", "bind_turns", "substitute")
"""Nobody sees these, not even on their own Pokémon: all that is known is whether they are 0."""

_PERFECT_IVS, _EVEN_EVS = Stats(*[31] * 6), Stats(*[84] * 6)
_NOBODY = Build(
    species="",
    level=0,
    gender=None,
    shiny=False,
    happiness=0,
    nature="",
    ivs=Stats(),
    stats=Stats(),
    types=(),
    ability=NO_ABILITY,
    item=NO_ITEM,
    moves=(),
    pp_ups=3,
)


def is_known(pokemon: Pokemon, secret: Move | Ability, viewer: int | None) -> bool:
    """Whether the viewer knows of a move or the ability that this Pokémon has now."""
    if viewer == pokemon.side:
        return True
    if pokemon.transformed:
        return viewer is not None
    return secret.tag in pokemon.shown or (viewer is not None and secret.tag in pokemon.exposed)


def known_moves(battle: BattleState, pokemon: Pokemon, viewer: int | None) -> tuple[Move, ...]:
    """Another's moves come in order of name, since their own order is not public."""
    if viewer == pokemon.side:
        return pokemon.moves
    known = [move for move in pokemon.moves if is_known(pokemon, move, viewer)]
    if pokemon.volatile.imprisoning and viewer is not None:
        # A trainer who is left with only Struggle can tell which moves are sealed.
        for own in battle.foes_of(pokemon):
            sealed = tuple(move for foe in jailers_of(battle, own) for move in foe.moves)
            if not usable_moves(own, sealed):
                known += [m for m in usable_moves(own, ()) if m in pokemon.moves and m not in known]
    return _by_name(known)


def _by_name(moves: Iterable[Move]) -> tuple[Move, ...]:
    return tuple(sorted(moves, key=attrgetter("name")))


def expose_obstacle(battle: BattleState, side: int, choice: str) -> list[Event]:
    if battle.phase != "choosing":
        return []
    parts = zip(battle.actives[side::2], parts_of(choice), strict=False)
    return [event for own, part in parts for event in _expose(battle, own, part)]


def _expose(battle: BattleState, own: Pokemon, choice: str) -> list[Event]:
    side = own.side
    if (choice in SWITCH_SLOTS or choice == "run") and (trappers := trappers_of(battle, own)):
        foe = trappers[0]
        foe.expose(foe.ability)
        cause = foe.ability.of(foe)
        trapped = Event("trapped", side, own.name, other=foe.name, cause=cause.name, audience=side)
        return [replace(trapped, pokemon=own.ref, source=cause.ref, target=foe.ref)]
    move = battle.catalogue.moves_by_choice.get(" ".join(choice.split()[:2]))
    for foe in jailers_of(battle, own):
        if move and move in foe.moves and move in own.moves:
            foe.expose(move)
            sealed = Event("move_sealed", side, own.name, move.name, audience=side)
            return [replace(sealed, pokemon=own.ref, subject=move.mention.ref)]
    return []


def knowledge_of(battle: BattleState, viewer: int) -> dict[str, Any]:
    """The saved position, with every secret blanked for `guessing` to fill in."""
    known = battle.clone()
    known.quick_claw = False
    foes = known.sides[1 - viewer]
    if not battle.open_teams:
        foes.team = [
            _as_known(battle, pokemon, viewer) if pokemon.seen else _stranger(pokemon)
            for pokemon in foes.team
        ]
    foes.bag, known.order = {}, ()
    for spot in foes.spots:
        spot.chosen, spot.aimed, spot.pending = None, None, spot.pending and UNKNOWN_CHOICE
    for side in known.sides:
        _blank_counters(side)
    for own in known.actives[viewer::2]:
        _blank_copied_training(known, own, foes)
    return save(known)


def _blank_copied_training(battle: BattleState, own: Pokemon, foes: Side) -> None:
    """Transform copies the foe's stats and IVs, but shows only the type of its Hidden Power."""
    if own.volatile.copied_ivs is None:
        return
    power_type = hidden_power_of(own.volatile.copied_ivs).type
    has_power = any(move.record.special == "hidden_power" for move in own.moves)
    own.volatile.copied_ivs = (has_power and ivs_for(power_type, {})) or _PERFECT_IVS
    species = battle.catalogue.dex.species[own.species]
    forms = (species.slug, species.form_of)
    model = next((foe for foe in foes.team if foe.build.species in forms), own)
    likely = stats_at(model.build.level, species.stats, _PERFECT_IVS, _EVEN_EVS)
    own.stats = replace(likely, hp=own.max_hp)


def _blank_counters(side: Side) -> None:
    for pokemon in side.team:
        if pokemon.slept_by_foe:
            pokemon.sleep_turns = 1
    for spot in side.spots:
        if spot.foreseen:
            spot.foreseen = replace(spot.foreseen, damage=0)
        volatile = side.team[spot.active].volatile
        for name in SECRET_COUNTERS:
            setattr(volatile, name, min(1, getattr(volatile, name)))
        if volatile.lock:
            volatile.lock.blank_lock(volatile)


def _stranger(pokemon: Pokemon) -> Pokemon:
    return Pokemon(
        build=_NOBODY,
        side=pokemon.side,
        slot=pokemon.slot,
        place=pokemon.place,
        name="",
        hp=100,
        max_hp=100,
        item=NO_ITEM,
        own_moves=(),
        pp={},
        species="",
        types=(),
        stats=Stats(),
        ability=NO_ABILITY,
        moves=(),
        volatile=Volatile(),
    )


def _as_known(battle: BattleState, pokemon: Pokemon, viewer: int) -> Pokemon:
    """Its HP becomes a percentage, and whatever is unknown is left out."""
    build, tags = pokemon.build, pokemon.shown + pokemon.exposed
    moves = known_moves(battle, pokemon, viewer)
    if not pokemon.transformed:
        tags += tuple(move.tag for move in moves)
    known = replace(
        pokemon,
        build=replace(
            _NOBODY,
            species=build.species,
            level=build.level,
            gender=build.gender,
            shiny=build.shiny,
            types=build.types,
            ability=build.ability if build.ability.tag in tags else NO_ABILITY,
        ),
        hp=percent_of(pokemon.hp, pokemon.max_hp),
        max_hp=100,
        item=pokemon.item if pokemon.item_shown else NO_ITEM,
        own_item_spent=False,
        own_moves=_by_name(move for move in pokemon.own_moves if move.tag in tags),
        stats=replace(pokemon.stats, hp=0) if pokemon.transformed else Stats(),
        ability=pokemon.ability if is_known(pokemon, pokemon.ability, viewer) else NO_ABILITY,
        moves=moves,
    )
    _count_pp(known, pokemon)
    _blank_traces(battle, known)
    return known


def _count_pp(known: Pokemon, pokemon: Pokemon) -> None:
    """Anyone can count the PP spent, and takes each move to have had every PP Up."""
    unspent = {move.slug: max_pp(move.record, 3) for move in known.own_moves}
    if known.transformed:
        known.volatile.own_pp = unspent
        return
    had = full_pp(pokemon)
    known.pp = unspent | {
        slug: most - had[slug] + pokemon.pp[slug] for slug, most in full_pp(known).items()
    }


def _blank_traces(battle: BattleState, known: Pokemon) -> None:
    """The marks left by its exact HP, its IVs, and an item or ability that is still hidden."""
    volatile = known.volatile
    volatile.damage_taken = volatile.aim = 0
    volatile.other_blow = volatile.other_blow and (0, volatile.other_blow[1])
    if volatile.last_move:
        volatile.last_type = battle.catalogue.moves[volatile.last_move].type
    if not known.item.locks_choice:
        volatile.choice_lock = ""
    if not known.ability.loafs:
        known.loafing = False
    if known.status == "slp" and not known.slept_by_foe:
        known.sleep_turns = max(1, REST_TURNS - known.turns_slept)
