"""A trainer's choices as buttons, judged only by what that trainer knows."""

from functools import lru_cache

from msgspec.structs import replace

from battles.engine.gen3.bag import full_pp, item_choices
from battles.engine.gen3.choices import (
    SWITCHES,
    aims_of,
    is_held,
    jailers_of,
    must_leave,
    restriction_on,
    trappers_of,
)
from battles.engine.gen3.damage import effectiveness
from battles.engine.gen3.definitions import NO_ABILITY, Ability, Move
from battles.engine.gen3.state import BattleState, Pokemon, Side
from battles.engine.gen3.targeting import targets_of
from battles.engine.gen3.viewing.knowledge import is_known, known_moves
from battles.engine.gen3.wild import capture_chance
from battles.engine.views import PLACE_NAMES, Option, percent_of
from pokedex.worlds.gen3.descriptions import describe_item, describe_move
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.vocabulary.moves import UNSCALED_DAMAGE


def prompt_for(battle: BattleState, side: int) -> str:
    own = battle.actives[side::2]
    if battle.phase == "choosing":
        return f"What will {' and '.join(each.name for each in own if each.hp)} do?"
    is_passing = any(each.volatile.passing_baton for each in own)
    return "Who takes the baton?" if is_passing else "Who goes out next?"


def options_for(battle: BattleState, side: int) -> tuple[Option, ...]:
    options = _options_of(battle, battle.actives[side])
    if battle.doubles:
        second = _options_of(battle, battle.actives[side + 2])
        options += [replace(each, position=1) for each in second]
    return tuple(options)


def _options_of(battle: BattleState, own: Pokemon) -> list[Option]:
    side = battle.sides[own.side]
    if battle.phase == "replacing":
        return _switches(side, "") if must_leave(battle, own) else []
    if not own.hp:
        return []
    if lock := own.volatile.lock:
        label = "Recharge" if own.volatile.recharging else f"Continue {lock.name}"
        return [Option(choice="continue", kind="move", label=label, type=lock.type, id=lock.slug)]

    trap = f"{own.name} can’t escape" if is_held(own) else ""
    for trapper in () if trap else trappers_of(battle, own):
        if is_known(trapper, trapper.ability, own.side):
            trap = f"Trapped by {trapper.ability.name}"
    options = [*_moves(battle, own), *_switches(side, trap)]
    if side.bag:
        options += (_from_bag(battle, side, choice) for choice in item_choices(battle, side))
    if battle.wild and own.side == 0:
        blocked = "" if own.ability.always_escapes else trap
        options.append(Option(choice="run", kind="other", label="Run", blocked=blocked))
    return options


def _switches(side: Side, trap: str) -> list[Option]:
    out = side.active, (side.second or side).active
    return [
        _switch(each.slot, each.name, each.hp, each.max_hp, trap)
        for each in side.team
        if each.slot not in out
    ]


@lru_cache(maxsize=4096)
def _switch(slot: int, name: str, hp: int, max_hp: int, trap: str) -> Option:
    return Option(
        choice=SWITCHES[slot],
        kind="switch",
        label=name,
        detail=f"HP {hp}/{max_hp}",
        slot=slot,
        blocked=trap if hp else "Fainted",
    )


def _moves(battle: BattleState, own: Pokemon) -> list[Option]:
    sealed = [m for foe in jailers_of(battle, own) for m in known_moves(battle, foe, own.side)]
    weather = battle.weather and _apparent_weather(battle, own)
    uses: list[tuple[Move, tuple[int, int] | None, str]] = [
        (
            move,
            (own.pp[move.slug], most),
            restriction_on(own, move) or ("Sealed by Imprison" if move in sealed else ""),
        )
        for move, most in zip(own.moves, full_pp(own).values(), strict=True)
    ]
    if all(blocked for *_, blocked in uses):
        uses = [each for each in uses if each[0].slug != "struggle"]
        uses.append((battle.catalogue.struggle, None, ""))
    foe, options = battle.foe_of(own), list[Option]()
    ability = _likely_ability(battle, foe, own.side)
    for move, pp, blocked in uses:
        shown = move.as_used_by(own, weather)
        multiplier = None if battle.doubles else _effectiveness(shown, foe, ability)
        option = _move(move, shown.type or move.type, multiplier, pp, blocked)
        options += _ways(battle, own, move, shown, option) if battle.doubles else (option,)
    return options


@lru_cache(maxsize=8192)
def _move(
    move: Move,
    type_: str | None,
    multiplier: float | None,
    pp: tuple[int, int] | None,
    blocked: str,
) -> Option:
    return Option(
        choice=move.choice,
        kind="move",
        label=move.name,
        detail=f"PP {pp[0]}/{pp[1]}" if pp else "",
        description=_move_description(move),
        type=type_,
        effectiveness=multiplier,
        blocked=blocked,
        id=move.slug,
        power=move.power or None,
        accuracy=move.accuracy,
        pp=pp[0] if pp else None,
        max_pp=pp[1] if pp else None,
    )


def _ways(
    battle: BattleState, own: Pokemon, move: Move, shown: Move, option: Option
) -> list[Option]:
    """In doubles, one for each target that can be named."""

    def against(target: Pokemon) -> float | None:
        return _effectiveness(shown, target, _likely_ability(battle, target, own.side))

    if move.spread:
        struck = targets_of(battle, own, move, None)
        return [replace(option, reaches=tuple((PLACE_NAMES[e.place], against(e)) for e in struck))]
    return [
        replace(option, choice=choice, aim=choice[-2:], target=at.name, effectiveness=against(at))
        if at
        else option
        for choice, at in aims_of(battle, own, move)
    ]


def _apparent_weather(battle: BattleState, own: Pokemon) -> str:
    abilities = (_likely_ability(battle, each, own.side) for each in battle.actives if each.hp)
    return "" if any(each.suppresses_weather for each in abilities) else battle.weather


def _likely_ability(battle: BattleState, pokemon: Pokemon, viewer: int) -> Ability:
    """The one that it has shown, or else the only one that its species can have."""
    if is_known(pokemon, pokemon.ability, viewer):
        return pokemon.ability
    possible = battle.catalogue.dex.species[pokemon.build.species].abilities
    return battle.catalogue.abilities[possible[0]] if len(possible) == 1 else NO_ABILITY


def _effectiveness(move: Move, foe: Pokemon, ability: Ability) -> float | None:
    if not move.aims_at_foe:
        return None
    if ability.blocks(foe, move):
        return 0
    multiplier = effectiveness(move, foe)
    if not move.is_attack:
        return 0 if not multiplier and "checks_type" in move.flags else None
    if move.record.special == "future_sight":
        return 1
    unscaled = move.record.fixed_damage or move.record.special in UNSCALED_DAMAGE
    return 1 if unscaled and multiplier else multiplier


@lru_cache(maxsize=2048)
def _move_description(move: Move) -> str:
    category = "physical" if move.physical else "special"
    figures = [f"power {move.power}"] if move.power else []
    if move.accuracy and move.aims_at_foe:
        figures.append(f"accuracy {move.accuracy}%")
    if move.record.special != "hidden_power":
        figures.insert(0, category if move.is_attack else "status")
    return f"{', '.join(figures).capitalize()}. {describe_move(move.record)}".removeprefix(". ")


@lru_cache(maxsize=1024)
def _item_description(dex: Gen3Dex, slug: str) -> str:
    return describe_item(dex, dex.items[slug])


def _from_bag(battle: BattleState, side: Side, choice: str) -> Option:
    verb, slug, *aimed_at = choice.split()
    item, count = battle.catalogue.items[slug], f"×{side.bag[slug]}"
    description = _item_description(battle.catalogue.dex, slug)
    if verb == "ball":
        # From the HP bar, since the exact chance would give the exact HP away.
        wild = battle.actives[1]
        chance = capture_chance(battle, item.record, percent_of(wild.hp, wild.max_hp), 100)
        percent = 100 if chance == 1 else min(99, round(100 * chance))
        detail = f"{percent or '<1'}% chance · {count}"
        return Option(
            choice=choice,
            kind="capture",
            label=item.name,
            detail=detail,
            description=description,
            id=slug,
        )
    pokemon = side.team[int(aimed_at[0]) - 1]
    names = [pokemon.name, *(battle.catalogue.moves[move].name for move in aimed_at[1:])]
    return Option(
        choice=choice,
        kind="item",
        label=item.name,
        detail=count,
        target=": ".join(names),
        description=description,
        id=slug,
        slot=pokemon.slot,
    )
