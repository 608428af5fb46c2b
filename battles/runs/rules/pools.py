"""What a run draws from. Each pool is a rule over the Dex, so it follows a host's edits."""

from functools import lru_cache
from random import Random

from battles.runs.rules.state import LEVELS
from pokedex.dex.families import later_forms
from pokedex.worlds.gen3.generation.run_pokemon import (
    force_of,
    grown_form,
    run_moves,
    strongest_power_at,
    support_of,
)
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Species

BALL, SURE_BALL = "ultraball", "masterball"
_STAT_TOTALS = ((290, 420), (410, 505), (470, 560))
"""Of the species met in each act."""
_PROMISE = (480, 540)
"""What a species that is drafted must grow into."""
_HELD_EFFECTS = {
    "leftovers": 6, "choice_band": 4, "shell_bell": 5, "scope_lens": 3, "quick_claw": 3,
    "focus_band": 2, "kings_rock": 2, "bright_powder": 2, "pinch_stat": 1,
}  # fmt: skip
_BERRIES = {"lumberry": 4}


def _total(species: Gen3Species) -> int:
    return sum(species.stats.values())


@lru_cache(maxsize=32)
def species_of(dex: Gen3Dex, act: int) -> list[str]:
    """Those of the act's strength that can fight, and that its level would not have evolved."""
    (least, most), level = _STAT_TOTALS[act], LEVELS[act]
    return [
        slug
        for slug, species in dex.species.items()
        if least <= _total(species) <= most
        and not species.form_of
        and grown_form(dex, slug, level, Random(0)) == slug
        and any(force_of(dex.moves[move]) >= 35 for move in run_moves(dex, slug, level, False))
    ]


@lru_cache(maxsize=8)
def draftable(dex: Gen3Dex) -> list[str]:
    def grows_well(slug: str) -> bool:
        best = max((_total(dex.species[each]) for each in later_forms(dex, slug)), default=0)
        return _PROMISE[0] <= best <= _PROMISE[1]

    return list(filter(grows_well, species_of(dex, 0)))


@lru_cache(maxsize=32)
def moves_of(dex: Gen3Dex, act: int) -> list[str]:
    """Attacks a step ahead of what the party knows by itself, and the best status moves."""
    usual = strongest_power_at(LEVELS[act])
    # The strongest of each type, and of status moves that do the same, one.
    best: dict[object, str] = {}
    for move in sorted(dex.moves.values(), key=lambda move: (-force_of(move), -move.pp)):
        if support_of(move) >= 3:
            best.setdefault((support_of(move), move.effects), move.slug)
        elif force_of(move) >= 60 and move.power <= usual + 25:
            best.setdefault(move.type, move.slug)
    return list(best.values())


@lru_cache(maxsize=8)
def held_items(dex: Gen3Dex) -> dict[str, int]:
    """With the weight of each."""
    weights = {
        slug: _BERRIES.get(slug) or _HELD_EFFECTS.get(item.held_effect)
        for slug, item in dex.items.items()
    }
    return {slug: weight for slug, weight in weights.items() if weight}


def what_is_missing(dex: Gen3Dex) -> str:
    """What a run cannot do without, if this Dex lacks it."""
    for act in range(len(LEVELS)):
        if not any(boss.act == act + 1 for boss in dex.bosses.values()):
            return f"a boss for act {act + 1}"
        if not (species_of(dex, act) and moves_of(dex, act)):
            return f"species and moves strong enough for act {act + 1}"
    if len(draftable(dex)) < 6:
        return "six species to draft"
    return "" if held_items(dex) else "held items"
