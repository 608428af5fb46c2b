"""The value model's input: how each Pokémon stands, alone and against each of the other team."""

from typing import NamedTuple

import numpy as np

from battles.ai.gen3.lineups import WEATHERS, Array, Lineups
from battles.ai.gen3.readings import STATUSES, Readings
from battles.ai.gen3.traits import TRAITS
from battles.engine.gen3.choices import MAX_TEAM


def _floats(*values: float) -> Array:
    return np.array(values, np.float32)


_SLOTS = _floats(*range(MAX_TEAM))[:, None]
_SPIKES_TOLL = _floats(0, 1 / 8, 1 / 6, 1 / 4)
# By status.
_SHARE_OF_TURNS = _floats(1, 1, 0.3, 0.75, 1, 1, 0.45, 0.55)
_STATUS_DRAIN = _floats(0, 1 / 8, 0, 0, 1 / 8, 1 / 8, 0, 0)
_LONGEST_DUEL = 8


class Features(NamedTuple):
    """Each by feature first. The first of `members` is whether it stands, then if it is active."""

    members: Array
    sides: Array


class _Form(NamedTuple):
    """How each Pokémon would fight, were it on the field now."""

    hp: Array
    """What a foe has to get through: less for Spikes, and more for a substitute."""
    upkeep: Array
    speed: Array
    pace: Array
    """The share of its turns in which it can move."""
    recovery: Array


def features_of(lineups: Lineups, now: Readings, passing: float = 0) -> Features:
    """`passing` is the share of its boosts that a Pokémon with Baton Pass lends to its reserves."""
    alive = (now.hp > 0).astype(np.float32)
    active = (now.active[:, None] == _SLOTS) * alive
    heirs = passing * (alive - active) * (active * _trait(lineups, "passes")).sum(1, keepdims=True)
    stages = now.stages[:5, :, None]
    stages = stages * active + np.maximum(stages, 0) * heirs
    factors = (2 + np.maximum(stages, 0)) / (2 - np.minimum(stages, 0))
    form = _form_of(lineups, now, active, factors[4])
    damage, quick, explosion = _damage(lineups, now, active, factors)
    members = np.concatenate(
        [
            [alive, active, now.hp, np.sqrt(now.hp), now.hp <= 0.25, form.hp, 8 * form.upkeep],
            [now.sleep_turns / 3, now.has_item, 1 - np.minimum(now.least_pp, 8) / 8],
            [now.status == number for number in range(1, len(STATUSES))],
            _matchups(lineups, form, alive, active, damage, quick, explosion),
            np.broadcast_to(lineups.traits, (len(TRAITS), *alive.shape)),
        ],
        dtype=np.float32,
    )
    sides = np.concatenate(
        [
            [alive.sum(1) / 3, now.hp.sum(1) / 3, alive.sum(1) == 1, 1 - active.sum(1)],
            [now.reflect / 4, now.light_screen / 4, 4 * now.substitute, 4 * now.drain],
            [now.spikes >= layers for layers in (1, 2, 3)],
            [now.weather == number for number in range(1, len(WEATHERS))],
            np.tanh(now.stages / 3) * 2,
            now.others,
        ],
        dtype=np.float32,
    )
    return Features(members, sides)


def _trait(lineups: Lineups, name: str) -> Array:
    trait: Array = lineups.traits[TRAITS.index(name)]
    return trait


def _in_weather(by_weather: Array, now: Readings) -> Array:
    return np.moveaxis(by_weather[now.weather[0].astype(np.intp), ..., 0], 0, -1)


def _form_of(lineups: Lineups, now: Readings, active: Array, haste: Array) -> _Form:
    status, weather = now.status.astype(np.intp), now.weather[:, None]
    toll = _SPIKES_TOLL[now.spikes.astype(np.intp)][:, None] * _trait(lineups, "grounded")
    hp = now.hp - toll * (1 - active) + now.substitute[:, None] * active
    stung = (weather == WEATHERS.index("sand")) * (1 - _trait(lineups, "sandproof"))
    upkeep = (_trait(lineups, "leftovers") * now.has_item - stung) / 16
    upkeep -= _STATUS_DRAIN[status] + now.drain[:, None] * active
    slowed = (status == STATUSES.index("par")).astype(np.float32)
    speed = _in_weather(lineups.speed, now) * haste * (1 - 0.75 * slowed)
    recovery = np.maximum(0.25 * _trait(lineups, "recovers"), 0.12 * _trait(lineups, "rests"))
    return _Form(np.maximum(hp, 0.01), upkeep, speed, _SHARE_OF_TURNS[status], recovery)


def _damage(
    lineups: Lineups, now: Readings, active: Array, factors: Array
) -> tuple[Array, Array, Array]:
    """By foe: of its best attack, of its best with priority, and of exploding."""
    attack, defence, special_attack, special_defence, _ = factors
    burned = (now.status == STATUSES.index("brn")) * (1 - _trait(lineups, "burnproof"))
    defence = defence * (1 + np.minimum(now.reflect, 2) / 2)[:, None]
    special_defence = special_defence * (1 + np.minimum(now.light_screen, 2) / 2)[:, None]
    physical = (attack * (1 - burned / 2))[:, :, None] / _of_foe(defence)
    special = special_attack[:, :, None] / _of_foe(special_defence)
    usable = 1 - active[:, :, None] * (1 - now.usable.swapaxes(0, 1)[:, None])
    by_move = (usable * _in_weather(lineups.in_weather, now))[:, :, :, None] * lineups.damage
    by_move *= (
        1
        + lineups.physical[..., None] * (physical - 1)[:, :, None]
        + lineups.special[..., None] * (special - 1)[:, :, None]
    )
    quick = (by_move * lineups.priority[..., None]).max(2)
    return by_move.max(2), quick, lineups.explosion * physical


def _of_foe(by_slot: Array) -> Array:
    """What is indexed by slot, as seen from the other side: by the foe's slot."""
    return by_slot[::-1, None]


def _reversed(by_pair: Array) -> Array:
    """What the foe does in each pair."""
    return by_pair[::-1].swapaxes(1, 2)


def _hits(damage: Array, form: _Form) -> Array:
    """The turns that it needs to fell each foe."""
    hp, rate = _of_foe(form.hp), damage * form.pace[:, :, None]
    # A foe has time to recover only from what takes less than half of its HP.
    regained = _of_foe(form.upkeep) + _of_foe(form.recovery) * (rate < 0.5)
    later = np.ceil(np.maximum(hp - rate, 0) / np.maximum(rate - regained, 0.01))
    hits: Array = np.minimum(1 + later, _LONGEST_DUEL)
    return hits


def _matchups(
    lineups: Lineups,
    form: _Form,
    alive: Array,
    active: Array,
    damage: Array,
    quick: Array,
    explosion: Array,
) -> list[Array]:
    hp, standing, facing = _of_foe(form.hp), _of_foe(alive), _of_foe(active)
    among = standing / np.maximum(standing.sum(2, keepdims=True), 1)
    faster = np.sign(form.speed[:, :, None] - _of_foe(form.speed))
    pounces = quick >= hp
    first = np.clip(faster + np.float32(2) * pounces - np.float32(2) * _reversed(pounces), -1, 1)
    hits = _hits(damage, form)
    margin = _reversed(hits) - hits + first / 2
    # The longer a duel, the less one turn's lead decides it.
    sureness = 2.5 / np.minimum(hits, _reversed(hits))
    wins, wins_entering = np.tanh(margin * sureness), np.tanh((margin - 1) * sureness)
    dealt = np.minimum(damage / hp, 1)
    fells = np.clip((damage / hp - 0.92) / 0.16, 0, 1)
    sweeps = fells * (1 + first) / 2 * form.pace[:, :, None]
    answers = (1 + wins) / 2 * alive[:, :, None]

    power = np.maximum(_trait(lineups, "atk"), _trait(lineups, "spa")) / 2
    power = (1 + power + 2 * _trait(lineups, "drums"))[:, :, None]
    speed = (form.speed * (1 + _trait(lineups, "spe") / 2))[:, :, None]
    lead = np.sign(speed - _of_foe(form.speed)) / 2
    wins_boosted = np.tanh((_reversed(hits) - _hits(damage * power, form) + lead) * sureness)

    on_average_and_now = (
        wins,
        wins_entering,
        wins_boosted,
        dealt,
        _reversed(dealt),
        np.minimum(damage, 1),
        np.minimum(_reversed(damage), 1),
        faster,
        sweeps,
        _reversed(sweeps),
        np.minimum(explosion / hp, 1),
        lineups.afflicts,
        _reversed(lineups.afflicts),
        lineups.traps * (1 + wins),
        _reversed(lineups.traps * (1 + wins)),
        # How much of its team's answer to each foe it is.
        2 * answers / (0.3 + answers.sum(1, keepdims=True)),
    )
    at_worst = wins, wins_boosted, -_reversed(wins_entering), dealt, sweeps
    return [
        *((each * among).sum(2) for each in on_average_and_now),
        *((each * facing).sum(2) for each in on_average_and_now),
        *(1 - ((1 - each) * standing).max(2) for each in at_worst),
    ]
