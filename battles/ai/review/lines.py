"""Why one choice beats another: how each would likely go, and how things would then stand."""

from typing import Any

from msgspec import Struct

from battles.ai.matchups import MatchupTable, outspeeds
from battles.engine.contract import Choices, Ruleset
from battles.engine.events import Event, visible_to
from battles.engine.luck import UsualLuck
from pokedex.dex import AnyDex


class Threat(Struct, frozen=True):
    """A Pokémon's best attack on the one that it faces. Damage is in percent of full HP, to 100."""

    user: str
    percent: int
    """Of its own HP."""
    move: str = ""
    low: int = 0
    high: int = 0
    is_faster: bool = False


class Line(Struct, frozen=True, omit_defaults=True):
    chance: float
    """Of winning, on what the player knew."""
    events: list[Event]
    threats: tuple[Threat, ...] = ()
    """The player's and the foe's, in a single battle in which both then still stand."""


def line_of(
    ruleset: Ruleset[Any], dex: AnyDex, guess: Any, side: int, choices: Choices, chance: float
) -> Line:
    state = ruleset.clone(guess)
    events = visible_to(side, ruleset.step(state, choices, UsualLuck()))
    while ruleset.estimator.is_doubles(state) and _is_paused(ruleset, guess, state):
        # A faint only pauses the turn, and the partner's move may be still to come.
        firsts = [next(iter(ruleset.choices(state, each)), None) for each in (0, 1)]
        events += visible_to(side, ruleset.step(state, firsts, UsualLuck()))
    table = MatchupTable(ruleset, state)
    if table.estimator.is_doubles(state) or not all(
        squad.team[squad.active].hp for squad in table.squads
    ):
        return Line(chance, events)
    return Line(chance, events, tuple(_threat(ruleset, dex, table, n) for n in (side, 1 - side)))


def _is_paused(ruleset: Ruleset[Any], before: Any, now: Any) -> bool:
    return ruleset.turn(now) == ruleset.turn(before) and not ruleset.result(now)


def _threat(ruleset: Ruleset[Any], dex: AnyDex, table: MatchupTable, side: int) -> Threat:
    own, foes = table.squads[side], table.squads[1 - side]
    seen = ruleset.view(table.state, side).sides[side].team[own.active]
    assert seen is not None
    mine = table.arsenal(side, own.active, foes.active)
    best = next((attack for attack in mine.attacks if attack.usable), None)
    if best is None:
        return Threat(seen.name, seen.percent)
    full = foes.team[foes.active].max_hp
    return Threat(
        seen.name,
        seen.percent,
        dex.moves[best.choice.removeprefix("move ")].name,
        min(100, round(100 * best.low / full)),
        min(100, round(100 * best.high / full)),
        mine.speed is not None
        and outspeeds(mine, table.arsenal(1 - side, foes.active, own.active)),
    )
