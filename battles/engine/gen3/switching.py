"""Leaving the field, entering it and fainting."""

from collections.abc import Sequence

from battles.engine.contract import Result
from battles.engine.events import Details, Event, Mention, Ref
from battles.engine.gen3.conditions import clear_status, restore_stages
from battles.engine.gen3.definitions import NO_ABILITY
from battles.engine.gen3.health import hurt
from battles.engine.gen3.state import UNTOLD, BattleState, Pokemon, Volatile
from battles.engine.gen3.stats import fastest_first, in_order, speed_lead
from battles.engine.gen3.weather import notice_weather
from battles.engine.views import percent_of, real_name_of

_PASSED_BY_BATON = (
    "stages",
    "substitute",
    "confusion_turns",
    "seeded",
    "cursed",
    "perish_turns",
    "cornered",
    "bound_by",
    "bind_turns",
    "taunt_turns",
    "rooted",
    "focused",
    "lock_on_turns",
    "locked_on_slot",
    "locked_on_partner",
    "seeder",
    "binder",
    "cornerer",
    "dampens",
)
_SPIKES_DIVISORS = {1: 8, 2: 6, 3: 4}


def swap(battle: BattleState, place: int, slot: int, dragger: Pokemon | None = None) -> None:
    """Puts another Pokémon on the field, which has yet to `arrive`."""
    old, new = battle.actives[place], battle.sides[place % 2].team[slot]
    if old.hp:
        if battle.perks and not dragger:
            battle.trigger_perks("exit", old)
        if not dragger:
            battle.say("leave", old)
        old.ability.on_exit(battle, old)
        if old.volatile.passing_baton:
            for name in _PASSED_BY_BATON:
                setattr(new.volatile, name, getattr(old.volatile, name))
        _leave(battle, old)
    battle.spots[place].active, battle.actives[place], new.place = slot, new, place
    announce(battle, new, dragger)


def announce(battle: BattleState, pokemon: Pokemon, dragger: Pokemon | None = None) -> None:
    pokemon.seen = True
    for foe in battle.actives:
        if foe.side != pokemon.side and foe.hp:
            pokemon.faced |= 1 << foe.slot
            foe.faced |= 1 << pokemon.slot
    if battle.muted:
        battle.events.append(UNTOLD)
        return
    build, hp = pokemon.build, percent_of(pokemon.hp, pokemon.max_hp)
    real_name = real_name_of(battle.catalogue.dex, build.species, pokemon.name)
    cause, source = ("dragged", Ref("condition", "dragged", dragger.ref)) if dragger else ("", None)
    details = Details(build.level, build.gender, build.shiny, pokemon.status)
    # By position, as in `BattleState.say`.
    battle.events.append(
        Event(
            "enter", pokemon.side, pokemon.name, pokemon.species, hp, 0, "", cause, None,
            real_name, battle.ref_of(pokemon), Ref("species", pokemon.species), source, None,
            (pokemon.hp, pokemon.max_hp), 0, details,
        )
    )  # fmt: skip


def arrive(battle: BattleState, pokemon: Pokemon) -> None:
    """What happens to a Pokémon that has just entered, and what it sets off."""
    if battle.sides[pokemon.side].spikes:
        tread_on_spikes(battle, pokemon)
    if pokemon.status:
        pokemon.sleep_turns += pokemon.sleep_refund
        pokemon.turns_slept -= pokemon.sleep_refund
        pokemon.sleep_refund = pokemon.toxic_turns = 0
    if battle.has_herb:
        restore_stages(battle)
    if pokemon.hp:
        pokemon.ability.on_entry(battle, pokemon)
    if battle.perks:
        battle.trigger_perks("entry", pokemon)


def tread_on_spikes(battle: BattleState, pokemon: Pokemon) -> None:
    spikes = battle.sides[pokemon.side].spikes
    if spikes and is_grounded(pokemon):
        hurt(battle, pokemon, pokemon.max_hp // _SPIKES_DIVISORS[spikes], "spikes_damage")


def arrive_together(battle: BattleState, entering: Sequence[Pokemon]) -> None:
    order = (
        fastest_first(battle, entering) if battle.doubles else in_order(battle, speed_lead(battle))
    )
    for pokemon in order:
        arrive(battle, pokemon)
        # In singles a faint cancels what is left, even the other's arrival.
        if battle.fainting and not battle.doubles:
            return


def is_grounded(pokemon: Pokemon) -> bool:
    return "flying" not in pokemon.types and pokemon.ability.immune_to != "ground"


def _leave(battle: BattleState, pokemon: Pokemon) -> None:
    """Frees others from its holds, and makes it what it was when the battle began."""
    volatile = pokemon.volatile
    for other in battle.actives:
        if other is not pokemon:
            tied, bearing = other.volatile, pokemon.place ^ 1 ^ other.side
            if tied.attacker == bearing:
                tied.last_hit_by = ""
            if tied.attracted or tied.bound_by or tied.cornered or tied.earlier_hits:
                _untie(tied, bearing, volatile.passing_baton)

    if pokemon.ability.suppresses_weather:
        lose_ability(battle, pokemon)
    build = pokemon.build
    pokemon.species, pokemon.types, pokemon.stats = build.species, build.types, build.stats
    pokemon.ability = build.ability
    if pokemon.moves != pokemon.own_moves or volatile.own_pp:
        pp = volatile.own_pp or pokemon.pp
        pokemon.moves = pokemon.own_moves
        pokemon.pp = {move.slug: pp[move.slug] for move in pokemon.own_moves}
    pokemon.volatile = Volatile()


def _untie(tied: Volatile, bearing: int, passing_baton: bool) -> None:
    tied.attracted &= tied.beloved != bearing
    tied.cornered &= tied.cornerer != bearing or passing_baton
    tied.bound_by = "" if tied.binder == bearing else tied.bound_by
    tied.earlier_hits = tuple(each for each in tied.earlier_hits if each[0] != bearing)


def lose_ability(battle: BattleState, pokemon: Pokemon) -> None:
    lost, pokemon.ability = pokemon.ability, NO_ABILITY
    pokemon.volatile.flash_fire = False
    if lost.suppresses_weather:
        notice_weather(battle)


def settle_faints(battle: BattleState) -> None:
    """A faint cancels its own move, and in singles the whole turn. It may end the battle."""
    battle.standing = ()
    while battle.fainting:
        fallen, battle.fainting = battle.actives[battle.fainting[0]], battle.fainting[1:]
        battle.say("faint", fallen)
        if fallen.volatile.felled_by_move:
            _take_revenge(battle, fallen, battle.at_bearing(fallen, fallen.volatile.attacker))
        battle.spots[fallen.place].pending = ""
        _leave(battle, fallen)
        clear_status(fallen)
        if battle.perks:
            battle.trigger_perks("knockout", battle.foe_of(fallen))
    for side in () if battle.doubles else battle.sides:
        side.pending = ""
    standing = [side.index for side in battle.sides if any(pokemon.hp for pokemon in side.team)]
    if len(standing) < 2:
        battle.finish(Result(standing[0] if standing else None, "knockout"))


def _take_revenge(battle: BattleState, fallen: Pokemon, attacker: Pokemon) -> None:
    if fallen.volatile.destiny_bond and attacker.side != fallen.side:
        bond = Mention("", Ref("condition", "destiny_bond", fallen.ref))
        hurt(battle, attacker, attacker.hp, "taken_down", bond)
    slug = attacker.volatile.last_move
    if fallen.volatile.grudge and attacker.hp and slug in attacker.pp:
        attacker.pp[slug] = 0
        battle.say("grudge_struck", attacker, battle.catalogue.moves[slug].mention)
