"""One Supémon."""

from typing import Annotated

from msgspec import Meta

from pokedex.worlds.small import SmallSet

HIGHEST_STAT = 2**63 - 1
Stat = Annotated[int, Meta(ge=1, le=HIGHEST_STAT)]
STATS = {
    "max_hp": "HP",
    "attack": "Attack",
    "defence": "Defence",
    "evasion": "Evasion",
    "accuracy": "Accuracy",
    "speed": "Speed",
}


class SupemonSet(SmallSet, frozen=True, kw_only=True):
    """Its `experience` counts from the start of its level. Its stats need 64 bits."""

    max_hp: Stat
    attack: Stat
    defence: Stat
    evasion: Stat
    accuracy: Stat
    speed: Stat
    hp: Annotated[int, Meta(ge=0)] | None = None
    """None is full health."""

    @property
    def current_hp(self) -> int:
        return self.max_hp if self.hp is None else min(self.hp, self.max_hp)
