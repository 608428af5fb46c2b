"""Choosing IVs for a type of Hidden Power."""

from collections.abc import Mapping
from itertools import combinations, product

from pokedex.dex.growth import STAT_NAMES, Stats
from pokedex.worlds.gen3.hidden_power import hidden_power_of

HIDDEN_POWER = "hiddenpower"


def ivs_for(power_type: str, fixed: Mapping[str, int]) -> Stats | None:
    """The best IVs of this type that keep the fixed ones, if there are any."""
    choices = [(fixed[stat],) if stat in fixed else (31, 30) for stat in STAT_NAMES]
    spreads = (Stats(*values) for values in product(*choices))
    fitting = [ivs for ivs in spreads if hidden_power_of(ivs).type == power_type]
    return max(
        fitting, key=lambda ivs: (ivs.spe, ivs.hp, sum(ivs.values()), ivs.def_), default=None
    )


def ivs_near(power_type: str, ivs: Stats) -> Stats:
    """IVs of this type that keep those set low on purpose, or move the fewest of them by one."""
    if hidden_power_of(ivs).type == power_type:
        return ivs
    low = {stat: iv for stat, iv in ivs.by_id().items() if iv < 30}
    tries = (
        ivs_for(power_type, low | {stat: low[stat] ^ 1 for stat in moved})
        for count in range(len(low) + 1)
        for moved in combinations(low, count)
    )
    return next(filter(None, tries))
