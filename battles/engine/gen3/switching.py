"""Leaving the field, entering it and fainting."""

from battles.engine.contract import Result
from battles.engine.events import Details, Event, Ref
from battles.engine.gen3.conditions import clear_status, restore_stages
from battles.engine.gen3.definitions import NO_ABILITY
from battles.engine.gen3.health import hurt
from battles.engine.gen3.state import BattleState, Pokemon, Side, Volatile
from battles.engine.gen3.stats import in_order, speed_lead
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
    "dampens",
)
_SPIKES_DIVISORS = {1: 8, 2: 6, 3: 4}


def swap(battle: BattleState, side: Side, slot: int, *, dragged: bool = False) -> None:
    """Puts another Pokémon on the field, which has yet to `arrive`."""
    old, new = battle.actives[side.index], side.team[slot]
    if old.hp:
        if battle.perks and not dragged:
            battle.trigger_perks("exit", old)
        if not dragged:
            battle.say("leave", old)
        old.ability.on_exit(battle, old)
        if old.volatile.passing_baton:
            for name in _PASSED_BY_BATON:
                setattr(new.volatile, name, getattr(old.volatile, name))
        _leave(battle, old)
    side.active = slot
    battle.actives[side.index] = new
    announce(battle, new, dragged=dragged)


def announce(battle: BattleState, pokemon: Pokemon, *, dragged: bool = False) -> None:
    foe = battle.actives[1 - pokemon.side]
    pokemon.seen = True
    if foe.hp:
        pokemon.faced |= 1 << foe.slot
        foe.faced |= 1 << pokemon.slot
    build = pokemon.build
    hp = percent_of(pokemon.hp, pokemon.max_hp)
    real_name = real_name_of(battle.catalogue.dex, build.species, pokemon.name)
    cause, source = ("dragged", Ref("condition", "dragged", foe.ref)) if dragged else ("", None)
    details = Details(build.level, build.gender, build.shiny, pokemon.status)
    # By position, as in `BattleState.say`.
    battle.events.append(
        Event(
            "enter", pokemon.side, pokemon.name, pokemon.species, hp, 0, "", cause, None,
            real_name, pokemon.ref, Ref("species", pokemon.species), source, None,
            (pokemon.hp, pokemon.max_hp), 0, details,
        )
    )  # fmt: skip


def arrive(battle: BattleState, pokemon: Pokemon) -> None:
    """What happens to a Pokémon that has just entered, and what it sets off."""
    tread_on_spikes(battle, pokemon)
    if pokemon.status:
        pokemon.sleep_turns += pokemon.sleep_refund
        pokemon.turns_slept -= pokemon.sleep_refund
        pokemon.sleep_refund = pokemon.toxic_turns = 0
    restore_stages(battle)
    if pokemon.hp:
        pokemon.ability.on_entry(battle, pokemon)
    if battle.perks:
        battle.trigger_perks("entry", pokemon)


def tread_on_spikes(battle: BattleState, pokemon: Pokemon) -> None:
    spikes = battle.sides[pokemon.side].spikes
    if spikes and is_grounded(pokemon):
        hurt(battle, pokemon, pokemon.max_hp // _SPIKES_DIVISORS[spikes], "spikes_damage")


def arrive_together(battle: BattleState) -> None:
    for pokemon in in_order(battle, speed_lead(battle)):
        arrive(battle, pokemon)
        # A faint cancels what is left, even the other's arrival.
        if battle.fainting:
            return


def is_grounded(pokemon: Pokemon) -> bool:
    return "flying" not in pokemon.types and pokemon.ability.immune_to != "ground"


def _leave(battle: BattleState, pokemon: Pokemon) -> None:
    """Frees the foe from its holds, and makes it what it was when the battle began."""
    volatile, foe = pokemon.volatile, battle.actives[1 - pokemon.side].volatile
    foe.attracted, foe.last_hit_by, foe.bound_by = False, "", ""
    if not volatile.passing_baton:
        foe.cornered = False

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


def lose_ability(battle: BattleState, pokemon: Pokemon) -> None:
    lost, pokemon.ability = pokemon.ability, NO_ABILITY
    pokemon.volatile.flash_fire = False
    if lost.suppresses_weather:
        notice_weather(battle)


def settle_faints(battle: BattleState) -> None:
    """A faint cancels the rest of the turn's choices, and may end the battle."""
    while battle.fainting:
        fallen, battle.fainting = battle.actives[battle.fainting[0]], battle.fainting[1:]
        battle.say("faint", fallen)
        if fallen.volatile.felled_by_move:
            _take_revenge(battle, fallen, battle.foe_of(fallen))
        _leave(battle, fallen)
        clear_status(fallen)
        if battle.perks:
            battle.trigger_perks("knockout", battle.foe_of(fallen))
    for side in battle.sides:
        side.pending = ""
    standing = [side.index for side in battle.sides if any(pokemon.hp for pokemon in side.team)]
    if len(standing) < 2:
        battle.finish(Result(standing[0] if standing else None, "knockout"))


def _take_revenge(battle: BattleState, fallen: Pokemon, attacker: Pokemon) -> None:
    if fallen.volatile.destiny_bond:
        hurt(battle, attacker, attacker.hp, "taken_down")
    slug = attacker.volatile.last_move
    if fallen.volatile.grudge and attacker.hp and slug in attacker.pp:
        attacker.pp[slug] = 0
        battle.say("grudge_struck", attacker, battle.catalogue.moves[slug].mention)
