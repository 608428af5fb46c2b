"""The drawings in `static/art/` that data may name. Each word is a file's name."""

from typing import Literal

Terrain = Literal[
    "grass", "forest", "cave", "water", "mountain", "ruins", "tower", "volcano", "snow", "desert"
]
Arena = Literal[
    "arena", "rockgym", "watergym", "electricgym", "grassgym", "poisongym", "psychicgym", "firegym",
    "groundgym", "iceroom", "fightingroom", "ghostroom", "dragonroom", "championroom",
]  # fmt: skip
Backdrop = Literal[Terrain, Arena]

Badge = Literal["boulder", "cascade", "thunder", "rainbow", "soul", "marsh", "volcano", "earth"]

PlayerPortrait = Literal[
    "cap", "ponytail", "puffs", "headphones", "beanie", "glasses", "headscarf", "goggles"
]
ComputerPortrait = Literal["dice", "sprout", "cog", "visor"]
CharacterPortrait = Literal[
    "brock", "misty", "ltsurge", "erika", "koga", "sabrina", "blaine", "giovanni", "lorelei",
    "bruno", "agatha", "lance", "blue", "rival", "professor",
]  # fmt: skip
ClassPortrait = Literal[
    "youngster", "lass", "bugcatcher", "camper", "picnicker", "schoolkid", "hiker", "tuber",
    "sailor", "fisherman", "aromalady", "guitarist", "birdkeeper", "beauty", "collector",
    "ruinmaniac", "battlegirl", "juggler", "psychic", "swimmer", "ranger", "blackbelt", "scientist",
    "gentleman", "dragontamer", "expert", "hexmaniac", "acetrainer", "veteran",
]  # fmt: skip
Portrait = Literal[CharacterPortrait, ClassPortrait, PlayerPortrait, ComputerPortrait]
