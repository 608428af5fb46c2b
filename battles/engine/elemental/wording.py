"""Elemental's log lines and badges."""

from battles.engine.elemental.state import AILMENTS, Effect
from battles.engine.small.context import SHARED_LINES
from battles.engine.views import Badge
from pokedex.worlds.small import counted

LINES = {
    **SHARED_LINES,
    "damage": "{who} lost {amount} life.",
    "heal": "{who} regained {amount} life.",
    "energy": "{who} regained {amount} energy.",
    "pass": "{who} is biding its time.",
    "frozen": "{who} is frozen and loses its turn.",
    "no_effect": "But nothing happened.",
    "laid": "{what} waits for the next Pokémon of {team}.",
    "sprung": "{what} was waiting for {who}!",
    "burn_begins": "{who} was burned!",
    "burn_damage": "{who} lost {amount} life to its burn.",
    "burn_ends": "{who} is no longer burned.",
    "poison_begins": "{who} was poisoned!",
    "poison_damage": "{who} lost {amount} life to poison.",
    "poison_ends": "{who} is no longer poisoned.",
    "freeze_begins": "{who} was frozen solid!",
    "freeze_ends": "{who} thawed out.",
    "life_begins": "{who} began to mend.",
    "life_ends": "{who} stopped mending.",
    "energy_begins": "{who} began to gather energy.",
    "energy_ends": "{who} stopped gathering energy.",
    "resistance_begins": "{who} gained {amount} resistance.",
    "resistance_ends": "{who} lost its extra resistance.",
}
CALLOUTS = {
    "burn_begins": "Burned",
    "poison_begins": "Poisoned",
    "freeze_begins": "Frozen",
    "resistance_begins": "Resistance ▲",
    "no_effect": "No effect",
}

_BADGES = {
    "burn": "Burn −{amount}",
    "poison": "Poison −{amount}",
    "freeze": "Frozen",
    "life": "Life +{amount}",
    "energy": "Energy +{amount}",
    "resistance": "Resistance +{amount}",
}


def badge_of(effect: Effect) -> Badge:
    text = f"{_BADGES[effect.kind].format(amount=effect.amount)}, {counted(effect.turns, 'turn')}"
    return Badge(text, "bad" if effect.kind in AILMENTS else "good")
