"""The battle engine as a library, with no Django or database: see docs/engine.md.

These names and `pokebattle.env` are the whole of the public Python API.
Every other module may change in any release.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from battles.engine.contract import Entrant, IllegalChoiceError, Result, Ruleset, Setup, SetupError
from battles.engine.events import Details, Event, PokemonRef, Ref, visible_to
from battles.engine.luck import Luck, SeededLuck
from battles.engine.rulesets import RULESETS
from battles.engine.views import Badge, Fact, Gauge, MoveView, Option, PokemonView, SideView, View
from battles.engine.wording import Narrator
from battles.simulation import library
from battles.simulation.formats import bundled_format
from battles.simulation.library import Situation, Tally, damage_range
from pokebattle.hosting.folders import FIXTURES
from pokedex.dex import AnyDex, DexError, bundled_dex
from pokedex.worlds import WORLDS
from pokedex.worlds.files import read_over, sources_at

__all__ = [
    "RULESETS",
    "Badge",
    "Details",
    "Entrant",
    "Event",
    "Fact",
    "Gauge",
    "IllegalChoiceError",
    "Luck",
    "MoveView",
    "Narrator",
    "Option",
    "PokemonRef",
    "PokemonView",
    "Ref",
    "Result",
    "Ruleset",
    "SeededLuck",
    "Setup",
    "SetupError",
    "SideView",
    "Situation",
    "Tally",
    "View",
    "damage_range",
    "load_dex",
    "play_games",
    "random_team",
    "read_team",
    "situation",
    "visible_to",
]


def load_dex(world: str, *, files: Iterable[str | Path] = ()) -> AnyDex:
    """A world's bundled data, and over it any files or folders that `import_pokedex` would take."""
    if world not in WORLDS:
        raise SetupError(f"There is no world {world!r}. The worlds are {', '.join(WORLDS)}.")
    if not files:
        return _bundled(world)
    paths = [files] if isinstance(files, str | Path) else files
    try:
        return read_over(sources_at(map(Path, paths)), world, _bundled)[0]
    except (DexError, OSError) as error:
        raise SetupError(str(error)) from None


def read_team(dex: AnyDex, paste: str, format: str = "gen3ou") -> library.Team:
    """Raises `SetupError` with each line that cannot be read, or is not legal in the format."""
    return library.team_from(dex, paste, bundled_format(FIXTURES, format))


def random_team(dex: AnyDex, seed: int | str | None = None, format: str = "random") -> library.Team:
    """As in a random battle: `random`, or `randomdoubles`."""
    return library.drawn_team(dex, bundled_format(FIXTURES, format), FIXTURES, Random(seed))


def situation(
    dex: AnyDex, state: Any, side: int, log: Sequence[Event], luck: Luck, format: str = "random"
) -> Situation:
    """What one side knows of a battle that you step yourself. The format says what to expect."""
    origin = bundled_format(FIXTURES, format, dex.world).origin(FIXTURES)
    return library.situation_of(dex, state, side, log, luck, origin)


def play_games(
    dex: AnyDex,
    players: tuple[library.Player, library.Player],
    games: int,
    *,
    teams: tuple[library.Team, library.Team] | None = None,
    format: str = "",
    seed: int = 1,
    processes: int | None = None,
) -> Tally:
    """On every core, with the same result on any number. With no teams, each game's are random."""
    played = library.format_for(dex, FIXTURES, format, teams)
    return library.Series(dex, FIXTURES, played, players, teams, seed).play(games, processes)


@cache
def _bundled(world: str) -> AnyDex:
    return bundled_dex(WORLDS[world], FIXTURES)
