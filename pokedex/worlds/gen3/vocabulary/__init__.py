"""The names that Gen 3's records may use, each with the sentence that describes it.

The engine has one definition for every name, and a test holds the two lists together.
"""

from pokedex.dex.growth import STAT_NAMES
from pokedex.worlds.gen3.vocabulary.abilities import ABILITY_EFFECTS
from pokedex.worlds.gen3.vocabulary.items import HELD_EFFECTS
from pokedex.worlds.gen3.vocabulary.moves import MOVE_FLAGS, SPECIAL_MOVES

STAGED_STATS = {stat: name for stat, name in STAT_NAMES.items() if stat != "hp"} | {
    "accuracy": "accuracy",
    "evasion": "evasion",
}
STATUS_WORDS = {
    "brn": "Burned",
    "frz": "Frozen",
    "par": "Paralysed",
    "psn": "Poisoned",
    "slp": "Asleep",
    "tox": "Badly poisoned",
}

__all__ = [
    "ABILITY_EFFECTS",
    "HELD_EFFECTS",
    "MOVE_FLAGS",
    "SPECIAL_MOVES",
    "STAGED_STATS",
    "STATUS_WORDS",
]
