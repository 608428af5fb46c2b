"""How a position stands, in Pokémon: a healthy one is worth 1."""

from battles.engine.gen3.state import BattleState, Pokemon, Side

_FOR_STANDING = 0.3
"""The share of a Pokémon's worth that it keeps down to its last HP."""
_STATUS_SHARE = {"": 1, "psn": 0.9, "brn": 0.8, "par": 0.8, "tox": 0.8, "slp": 0.72, "frz": 0.55}
_STAGE_WORTH = {"atk": 0.13, "spa": 0.13, "spe": 0.1, "def": 0.07, "spd": 0.07}
_OTHER_STAGE_WORTH = 0.08
_WEIGHT_OF_STAGES = (0, 1, 1.9, 2.5, 3, 3.3, 3.5)
_SCREEN_TURN_WORTH = {"reflect": 0.03, "light_screen": 0.03, "safeguard": 0.01, "mist": 0.003}
_SPIKES_WORTH = (0, 0.07, 0.1, 0.14)
_PERISH_COST = (0, 0.35, 0.15, 0.05, 0)


def lead_of_first_side(battle: BattleState) -> float:
    if battle.result and battle.result.winner is None:
        return 0
    if battle.result and battle.result.ending != "knockout":
        winner = battle.sides[battle.result.winner or 0]
        return -len(winner.team) if winner.index else len(winner.team)
    return _worth(battle.sides[0]) - _worth(battle.sides[1])


def _worth(side: Side) -> float:
    worth, standing = 0.0, 0
    for pokemon in side.team:
        if pokemon.hp:
            health = _FOR_STANDING + (1 - _FOR_STANDING) * pokemon.hp / pokemon.max_hp
            worth += health * _STATUS_SHARE[pokemon.status]
            standing += 1
    if not standing:
        return 0
    extras = -_SPIKES_WORTH[side.spikes] * (standing - 1)
    for screen, turns in side.screens.items():
        extras += _SCREEN_TURN_WORTH[screen] * turns
    for spot in side.spots:
        extras += 0.1 * spot.wish_turns - 0.1 * bool(spot.foreseen)
        if (active := side.team[spot.active]).hp:
            extras += _worth_on_the_field(active)
    # However bad its troubles, a team that stands is worth more than one that does not.
    return max(worth + extras, worth / 4)


def _worth_on_the_field(pokemon: Pokemon) -> float:
    volatile, worth = pokemon.volatile, 0.0
    for stat, stage in volatile.stages.items():
        weight = _WEIGHT_OF_STAGES[stage] if stage > 0 else -_WEIGHT_OF_STAGES[-stage]
        worth += weight * _STAGE_WORTH.get(stat, _OTHER_STAGE_WORTH)
    # Stages are worth less to a Pokémon that will not last to use them.
    worth *= 0.4 + 0.6 * pokemon.hp / pokemon.max_hp
    if volatile.substitute:
        worth += 0.22
    if volatile.seeded:
        worth -= 0.14
    if volatile.cursed or volatile.nightmare:
        worth -= 0.2
    if volatile.confusion_turns or volatile.attracted:
        worth -= 0.1
    if volatile.yawn_turns:
        worth -= 0.12
    if volatile.recharging:
        worth -= 0.15
    return worth - _PERISH_COST[volatile.perish_turns]
