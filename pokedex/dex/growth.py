"""Stat and experience formulas, which Gen 3 and Classic share."""

from bisect import bisect_right
from typing import Annotated, Literal

from msgspec import Meta, field

from pokedex.dex.records import Count, Record, Species

MAX_LEVEL = 100
STAT_NAMES = {
    "hp": "HP",
    "atk": "Attack",
    "def": "Defence",
    "spa": "Sp. Atk",
    "spd": "Sp. Def",
    "spe": "Speed",
}

Growth = Literal["erratic", "fast", "medium_fast", "medium_slow", "slow", "fluctuating"]
Points = Annotated[int, Meta(ge=0)]


class Stats(Record, frozen=True):
    """Six numbers, in the order of `STAT_NAMES`: base stats, IVs, EVs or effort points."""

    hp: Points = 0
    atk: Points = 0
    def_: Points = field(default=0, name="def")
    spa: Points = 0
    spd: Points = 0
    spe: Points = 0

    def values(self) -> tuple[int, int, int, int, int, int]:
        return self.hp, self.atk, self.def_, self.spa, self.spd, self.spe

    def by_id(self) -> dict[str, int]:
        return dict(zip(STAT_NAMES, self.values(), strict=True))


class StatSpecies(Species, frozen=True, kw_only=True):
    """A species with the six base stats and a growth curve."""

    stats: Stats
    base_experience: Count = 64
    effort: Stats = Stats()
    growth: Growth = "medium_fast"


def stats_at(level: int, base: Stats, ivs: Stats, evs: Stats) -> Stats:
    """The six stats before any nature."""
    hp, *others = (
        (2 * base_stat + iv + ev // 4) * level // 100
        for base_stat, iv, ev in zip(base.values(), ivs.values(), evs.values(), strict=True)
    )
    return Stats(hp + level + 10, *(stat + 5 for stat in others))


def experience_for(growth: Growth, level: int) -> int:
    """The least experience that a Pokémon of this level has."""
    if level <= 1:
        return 0
    cube = level**3
    match growth:
        case "fast":
            return 4 * cube // 5
        case "medium_fast":
            return cube
        case "medium_slow":
            return 6 * cube // 5 - 15 * level**2 + 100 * level - 140
        case "slow":
            return 5 * cube // 4
        case "erratic":
            if level < 50:
                return cube * (100 - level) // 50
            if level < 68:
                return cube * (150 - level) // 100
            if level < 98:
                return cube * ((1911 - 10 * level) // 3) // 500
            return cube * (160 - level) // 100
        case "fluctuating":
            if level < 15:
                return cube * ((level + 1) // 3 + 24) // 50
            if level < 36:
                return cube * (level + 14) // 50
            return cube * (level // 2 + 32) // 50


def level_at(growth: Growth, experience: int) -> int:
    levels = range(1, MAX_LEVEL + 1)
    return bisect_right(levels, experience, key=lambda level: experience_for(growth, level))


def knockout_experience(species: StatSpecies, level: int) -> int:
    return species.base_experience * level // 7
