"""The drawings in `static/art/` that data may name. Each word is a file's name."""

import zlib
from typing import Literal, get_args

from pokedex.dex.names import slug_of

Terrain = Literal[
    "grass", "forest", "cave", "water", "mountain", "ruins", "tower", "volcano", "snow", "desert"
]
Arena = Literal[
    "arena", "rockgym", "watergym", "electricgym", "grassgym", "poisongym", "psychicgym", "firegym",
    "groundgym", "iceroom", "fightingroom", "ghostroom", "dragonroom", "championroom",
]  # fmt: skip
Backdrop = Literal[Terrain, Arena]

Badge = Literal["boulder", "cascade", "thunder", "rainbow", "soul", "marsh", "volcano", "earth"]

Find = Literal[
    "satchel", "berries", "chest", "crystal", "bottle", "campfire", "nest", "stall", "hive",
    "fossil", "well", "shrine", "machine", "spring", "signpost",
]  # fmt: skip

PlayerPortrait = Literal[
    "cap", "ponytail", "puffs", "headphones", "beanie", "glasses", "headscarf", "goggles"
]
ComputerPortrait = Literal["dice", "sprout", "cog", "visor", "prism"]
CharacterPortrait = Literal[
    "brock", "misty", "ltsurge", "erika", "koga", "sabrina", "blaine", "giovanni", "lorelei",
    "bruno", "agatha", "lance", "blue", "rival", "professor",
]  # fmt: skip
ClassPortrait = Literal[
    "youngster", "lass", "bugcatcher", "camper", "picnicker", "schoolkid", "hiker", "tuber",
    "sailor", "fisherman", "aromalady", "guitarist", "birdkeeper", "beauty", "collector",
    "ruinmaniac", "battlegirl", "juggler", "psychic", "swimmer", "ranger", "blackbelt", "scientist",
    "gentleman", "dragontamer", "expert", "hexmaniac", "acetrainer", "veteran", "twins", "couple",
]  # fmt: skip
Portrait = Literal[CharacterPortrait, ClassPortrait, PlayerPortrait, ComputerPortrait]

PLAYER_PORTRAITS: tuple[str, ...] = get_args(PlayerPortrait)


def player_portrait_for(name: str) -> str:
    """For a player who has picked none. A name always gives the same."""
    return PLAYER_PORTRAITS[zlib.crc32(name.encode()) % len(PLAYER_PORTRAITS)]


def character_portrait_for(name: str) -> str:
    """For an opponent who was given none: `Brock` has his own, and `Hiker Joan` is a hiker."""
    slug = slug_of(name)
    if slug in get_args(CharacterPortrait):
        return slug
    classes = (each for each in get_args(ClassPortrait) if slug.startswith(each))
    return next(classes, player_portrait_for(name))
