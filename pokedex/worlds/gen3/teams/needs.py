"""The jobs that a team wants done, and who could do those that it lacks.

A job goes by what a move or an ability does, so a host's own count too.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from pokedex.dex.records import Type
from pokedex.worlds.gen3.learning.learnsets import learnable_moves
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Move
from pokedex.worlds.gen3.sets import MAX_MOVES
from pokedex.worlds.gen3.teams.attacks import attacks_of, effects_of, known_moves
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.teams.legality import format_faults
from pokedex.worlds.gen3.teams.metagame import common_sets
from pokedex.worlds.gen3.teams.named_sets import UsualSet
from pokedex.worlds.gen3.teams.weaknesses import damage_taken, matchups

SPECIES_SEARCHED = 80
MOST_FILLERS = 3


class Need(NamedTuple):
    key: str
    name: str
    why: str
    met_by: Callable[[Gen3Dex, Draft], bool]
    effects: tuple[str, ...] = ()
    """The named effects of the moves that meet it, for a member that could learn one."""


def _by_effect(key: str, name: str, why: str, *effects: str) -> Need:
    return Need(
        key, name, why, lambda dex, draft: not effects_of(dex, draft).isdisjoint(effects), effects
    )


def _handles_status(dex: Gen3Dex, draft: Draft) -> bool:
    effects = effects_of(dex, draft)
    return bool(effects & {"heal_bell", "sleep_talk", "insomnia", "natural_cure", "early_bird"})


def _attacks_with(dex: Gen3Dex, draft: Draft, *, physical: bool) -> bool:
    return sum(move.is_physical(dex) == physical for move in attacks_of(dex, draft)) >= 2


def _heals(dex: Gen3Dex, draft: Draft) -> bool:
    return any(move.heals for move in known_moves(dex, draft))


def _blocks_spin(dex: Gen3Dex, draft: Draft) -> bool:
    spins = {move.type for move in dex.moves.values() if move.special == "rapid_spin"}
    return any(damage_taken(dex, draft, kind) == 0 for kind in spins if kind)


_SPIKES = _by_effect("spikes", "Spikes", "Each layer hurts the foe whenever it switches.", "spikes")
_SPINBLOCKER = Need(
    "spinblocker", "A spinblocker", "Without one, Rapid Spin clears your Spikes.", _blocks_spin
)
_JOBS = (
    _SPIKES,
    _by_effect("spinner", "A spinner", "Nothing else clears the foe’s Spikes.", "rapid_spin"),
    _by_effect(
        "phazer",
        "A phazer",
        "It forces out a foe that has raised its stats, or resets them.",
        *("force_switch", "haze", "perish_song"),
    ),
    Need(
        "cleric",
        "A cleric or sleep absorber",
        "It cures the team, or can afford to be put to sleep.",
        _handles_status,
        ("heal_bell",),
    ),
    _SPINBLOCKER,
    Need("recovery", "Recovery", "A wall that cannot heal is worn down.", _heals),
    Need(
        "physical",
        "A physical attacker",
        "One special wall could stop the whole team.",
        partial(_attacks_with, physical=True),
    ),
    Need(
        "special",
        "A special attacker",
        "One physical wall could stop the whole team.",
        partial(_attacks_with, physical=False),
    ),
)


def all_needs(dex: Gen3Dex) -> dict[str, Need]:
    return {need.key: need for need in (*_JOBS, *map(_resistance, dex.types.values()))}


def lacking(dex: Gen3Dex, team: Sequence[Draft]) -> list[Need]:
    unmet = [need for need in _JOBS if not any(need.met_by(dex, draft) for draft in team)]
    if _SPIKES in unmet and _SPINBLOCKER in unmet:
        unmet.remove(_SPINBLOCKER)
    return unmet + [_resistance(each.type) for each in matchups(dex, team) if each.is_gap]


def fillers(dex: Gen3Dex, team: Sequence[Draft], rules: TeamRules, need: Need) -> list[UsualSet]:
    """Of the most used species that are not on the team, each one's most used set for the job."""
    found: dict[str, UsualSet] = {}
    taken = {draft.species for draft in team}
    for usual in common_sets(dex, rules, SPECIES_SEARCHED):
        if usual.draft.species not in taken and need.met_by(dex, usual.draft):
            found.setdefault(usual.draft.species, usual)
        if len(found) == MOST_FILLERS:
            break
    return list(found.values())


def learners(
    dex: Gen3Dex, team: Sequence[Draft], rules: TeamRules, need: Need
) -> dict[int, Gen3Move]:
    """By slot, a move for the job that the member could know in place of one of its own."""
    moves = [move for each in need.effects for move in dex.moves.values() if move.special == each]
    found: dict[int, Gen3Move] = {}
    for slot, draft in enumerate(team):
        for move in moves if draft.species in dex.species else ():
            if move.slug in learnable_moves(dex, draft.species) and _fits(dex, draft, rules, move):
                found.setdefault(slot, move)
    return found


def _fits(dex: Gen3Dex, draft: Draft, rules: TeamRules, move: Gen3Move) -> bool:
    alone = TeamRules(clauses=rules.clauses, bans=rules.bans)
    trials = (
        replace(draft, moves=(*draft.moves[:place], move.slug, *draft.moves[place + 1 :]))
        for place in range(MAX_MOVES)
    )
    return any(not format_faults(dex, [trial], alone) for trial in trials)


def _resistance(kind: Type) -> Need:
    return Need(
        f"resists-{kind.slug}",
        f"A resistance to {kind.name}",
        "More of the team are weak to it than resist it.",
        lambda dex, draft: damage_taken(dex, draft, kind.slug) < 1,
    )
