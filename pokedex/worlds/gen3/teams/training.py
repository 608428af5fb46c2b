"""Choosing a set's EVs and nature."""

from typing import NamedTuple

from pokedex.dex.growth import STAT_NAMES, Stats
from pokedex.dex.records import Nature
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.attacks import attacks_of, effects_of, known_moves, stages_gained
from pokedex.worlds.gen3.teams.drafts import Draft

FULL_EVS = 252
"""The most that count: a stat gains a point for every four."""
SPARE_EVS = 4
# Base Speeds from which it pays to invest in Speed, and then to give it the nature too.
QUICK, FAST = 80, 95


class Suggestion(NamedTuple):
    role: str
    evs: Stats
    nature: Nature


def suggest_spread(dex: Gen3Dex, draft: Draft) -> Suggestion | None:
    """None until the draft has a move to go by."""
    species, moves = dex.species.get(draft.species), known_moves(dex, draft)
    if species is None or not moves:
        return None
    base, attacks, effects = species.stats, attacks_of(dex, draft), effects_of(dex, draft)
    used = _attacking_stats(dex, draft)
    unused = next((stat for stat in ("atk", "spa") if stat not in used), None)
    heals = any(move.heals for move in moves)
    speeds_up = stages_gained(dex, draft, "spe") > 0
    boosts = "belly_drum" in effects or any(stages_gained(dex, draft, stat) for stat in used)
    offensive = bool(attacks) and (
        len(attacks) >= 3 or "choice_band" in effects or (boosts and not heals)
    )
    quick = species.fixed_hp or speeds_up or (base.spe >= QUICK and "curse" not in effects)
    if offensive:
        kind = "mixed" if len(used) > 1 else "physical" if used == ["atk"] else "special"
        if quick:
            role, full = f"Fast {kind} attacker", (used[0], "spe")
            raised = "spe" if base.spe >= FAST and not speeds_up else used[0]
        else:
            role, full, raised = f"Bulky {kind} attacker", ("hp", used[0]), used[0]
    elif base.spe >= FAST and not heals:
        role, full, raised = "Fast support", ("hp", "spe"), "spe"
    else:
        raised = _softer_side(dex, draft)
        role, full = "Physical wall" if raised == "def" else "Special wall", ("hp", raised)
    lowered = unused or ("spd" if "spe" in full else "spe")
    spare = next(stat for stat in (*used[1:], "hp", "spd", "def") if stat not in full)
    evs = dict.fromkeys(full, FULL_EVS) | {spare: SPARE_EVS}
    nature = nature_with(dex, raised, lowered) or dex.natures.get(draft.nature)
    if nature is None:
        return None
    return Suggestion(role, Stats(*(evs.get(each, 0) for each in STAT_NAMES)), nature)


def nature_with(dex: Gen3Dex, raises: str | None, lowers: str | None) -> Nature | None:
    wanted = (each for each in dex.natures.values() if each.raises == raises)
    return next((each for each in wanted if each.lowers == lowers), None)


def leaning(dex: Gen3Dex, draft: Draft, stat: str, *, up: bool) -> str:
    """The nature after a press of + or − on a stat. A second press makes it neutral.

    The other half is kept if it can be, and is otherwise what the set would miss least or use most.
    """
    now = dex.natures.get(draft.nature)
    raises, lowers = (now.raises, now.lowers) if now else (None, None)
    used = _attacking_stats(dex, draft)
    if stat == (raises if up else lowers):
        nature = nature_with(dex, None, None)
    elif up:
        spare = (lowers, *(each for each in ("atk", "spa") if each not in used), "spd", "def")
        nature = nature_with(dex, stat, next(each for each in spare if each not in (None, stat)))
    else:
        wanted = (raises, *used, "spe", "def")
        nature = nature_with(dex, next(each for each in wanted if each not in (None, stat)), stat)
    return nature.slug if nature else draft.nature


def _attacking_stats(dex: Gen3Dex, draft: Draft) -> list[str]:
    """The one that more of its attacks use comes first, or else the higher."""
    stats = ["atk" if move.is_physical(dex) else "spa" for move in attacks_of(dex, draft)]
    base = dex.species[draft.species].stats.by_id() if draft.species in dex.species else {}
    return sorted(set(stats), key=lambda stat: (-stats.count(stat), -base.get(stat, 0), stat))


def _softer_side(dex: Gen3Dex, draft: Draft) -> str:
    """The defence that its moves do not raise, or else the lower one."""
    if stages_gained(dex, draft, "spd"):
        return "def"
    if stages_gained(dex, draft, "def") or "curse" in effects_of(dex, draft):
        return "spd"
    base = dex.species[draft.species].stats
    return "def" if base.def_ <= base.spd else "spd"
