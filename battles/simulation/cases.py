"""Reads one case, plays it, and gives its answer or the reason that it has none."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from battles.engine.contract import Entrant, IllegalChoiceError, Setup, SetupError
from battles.engine.gen3 import Gen3Ruleset
from battles.engine.rulesets import RULESETS
from battles.engine.scouting import TeamOrigin
from battles.simulation.formats import bundled_format
from battles.simulation.games import PLAYERS, play_games
from battles.simulation.scripted import Step, play_script
from pokedex.dex import AnyDex, bundled_dex
from pokedex.worlds import WORLDS

Team = list[dict[str, Any]]


class CaseError(ValueError):
    """A case that asks for what does not exist."""


class Case(Struct, kw_only=True):
    ruleset: str
    teams: tuple[Team, Team]
    active: Literal[1, 2] = 1
    steps: list[Step] | None = None
    players: tuple[str, str] | None = None
    games: Annotated[int, Meta(ge=1)] = 1
    seed: int = 1
    format: str | None = None


class Simulator:
    def __init__(self, fixtures: Path, edited: AnyDex | None = None) -> None:
        self._fixtures = fixtures
        self._dexes = {edited.world: edited} if edited else {}

    def answer(self, line: str) -> dict[str, Any]:
        """Has the key `error` for a case that cannot be played."""
        try:
            given = msgspec.json.decode(line, type=dict[str, Any])
        except (msgspec.DecodeError, RecursionError) as error:
            return {"id": None, "error": f"the line is not a JSON object: {error}"}
        try:
            return {"id": given.get("id"), **self._play(msgspec.convert(given, Case))}
        except (CaseError, IllegalChoiceError, SetupError, msgspec.ValidationError) as error:
            return {"id": given.get("id"), "error": str(error)}

    def _play(self, case: Case) -> dict[str, Any]:
        ruleset = RULESETS.get(case.ruleset)
        if ruleset is None:
            raise CaseError(f"there is no ruleset “{case.ruleset}”; use {', '.join(RULESETS)}")
        if ruleset.key not in self._dexes:
            self._dexes[ruleset.key] = bundled_dex(WORLDS[ruleset.key], self._fixtures)
        dex, setup = (
            self._dexes[ruleset.key],
            Setup((Entrant(case.teams[0]), Entrant(case.teams[1])), doubles=case.active == 2),
        )

        if case.steps is not None:
            if not isinstance(ruleset, Gen3Ruleset):
                raise CaseError("only gen3 battles can be scripted")
            return {"states": play_script(ruleset, dex, setup, case.steps)}
        if case.players is None:
            raise CaseError("a case needs “steps” or “players”")
        for name in case.players:
            if name not in PLAYERS:
                raise CaseError(f"there is no player “{name}”; use {', '.join(PLAYERS)}")
        sides = [PLAYERS[name] for name in case.players]
        return play_games(ruleset, dex, setup, self._origin(case), sides, case.games, case.seed)

    def _origin(self, case: Case) -> TeamOrigin:
        if case.format is None:
            return TeamOrigin("built")
        return bundled_format(self._fixtures, case.format, case.ruleset).origin(self._fixtures)
