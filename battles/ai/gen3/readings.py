"""What changes from turn to turn, as a row of numbers for each position."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from battles.ai.gen3.lineups import WEATHERS, Array
from battles.engine.gen3.choices import MAX_TEAM, is_held, usable_moves
from battles.engine.gen3.definitions import NO_ITEM
from battles.engine.gen3.state import BattleState, Pokemon, Side
from pokedex.worlds.gen3.sets import MAX_MOVES

STATUSES = ("", "brn", "frz", "par", "psn", "tox", "slp", "rest")
STAGES = ("atk", "def", "spa", "spd", "spe", "accuracy", "evasion")

_STATUS_NUMBERS = {status: number for number, status in enumerate(STATUSES)}
_MEMBER_COLUMNS = 5
_NO_STAGES, _ALL_USABLE = (0,) * len(STAGES), (1,) * MAX_MOVES


class Readings(NamedTuple):
    """Indexed as `Lineups` are."""

    hp: Array
    """As a share of the most. 0 for an empty slot."""
    status: Array
    sleep_turns: Array
    has_item: Array
    least_pp: Array

    # By side alone.
    active: Array
    weather: Array
    spikes: Array
    reflect: Array
    light_screen: Array
    substitute: Array
    drain: Array
    """The share of its HP that the active Pokémon loses each turn to what it leaves behind."""
    usable: Array
    """By move first."""
    stages: Array
    """By stat first."""
    others: Array
    """What only the network makes anything of."""


def readings_of(battles: Sequence[BattleState]) -> Readings:
    row: list[float] = []
    for battle in battles:
        weather = WEATHERS.index(battle.weather and battle.felt_weather())
        for side in battle.sides:
            _read_side(row, side, weather, battle.weather_turns)
    table = np.array(row, np.float32).reshape(len(battles), 2, -1).T.copy()
    members, sides = np.split(table, [MAX_TEAM * _MEMBER_COLUMNS])
    by_column = members.reshape(MAX_TEAM, _MEMBER_COLUMNS, 2, -1).transpose(1, 2, 0, 3).copy()
    singles, *blocks = np.split(sides, np.cumsum([7, MAX_MOVES, len(STAGES)]))
    return Readings(*by_column, *singles, *blocks)


def _read_side(row: list[float], side: Side, weather: int, weather_turns: int) -> None:
    for each in side.team:
        status = _STATUS_NUMBERS[each.status] + (each.sleep_turns > 0 and not each.slept_by_foe)
        least_pp = min(each.pp.values(), default=0)
        row += each.hp / each.max_hp, status, each.sleep_turns, each.item is not NO_ITEM, least_pp
    row += (0,) * _MEMBER_COLUMNS * (MAX_TEAM - len(side.team))

    active, screens = side.team[side.active], side.screens
    volatile, stages = active.volatile, active.volatile.stages
    drain = volatile.seeded / 8 + (volatile.cursed + volatile.nightmare) / 4
    row += (
        side.active,
        weather,
        side.spikes,
        screens.get("reflect", 0),
        screens.get("light_screen", 0),
        volatile.substitute / active.max_hp,
        drain + active.toxic_turns / 16,
    )
    row += _usable(active)
    row += [stages.get(stat, 0) for stat in STAGES] if stages else _NO_STAGES
    row += (
        weather_turns / 4,
        "safeguard" in screens,
        side.wish_turns,
        side.foreseen is not None,
        volatile.seeded,
        volatile.confusion_turns > 0 or volatile.attracted,
        volatile.perish_turns and (4 - volatile.perish_turns) / 2,
        volatile.yawn_turns,
        volatile.encore_turns > 0,
        volatile.taunt_turns > 0,
        is_held(active),
        volatile.lock is not None,
        volatile.recharging or (active.loafing and active.ability.loafs),
        volatile.choice_lock != "",
        volatile.guard_turns > 0,
        volatile.destiny_bond,
        volatile.passing_baton,
    )


def _usable(pokemon: Pokemon) -> Sequence[float]:
    usable = usable_moves(pokemon, ())
    if len(usable) == len(pokemon.moves):
        return _ALL_USABLE
    flags = [move in usable for move in pokemon.moves]
    return (flags + [False] * MAX_MOVES)[:MAX_MOVES]
