"""The bundled formats, where no server says what they are."""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from battles.engine.contract import SetupError
from battles.engine.scouting import TeamOrigin
from pokedex.worlds.gen3.teams.clauses import TeamRules

SHOWDOWN_NAMES = {"gen3randombattle": "random", "gen3randomdoublesbattle": "randomdoubles"}


class BundledFormat(msgspec.Struct, frozen=True):
    world: str
    slug: str
    name: str
    team_source: Literal["deck", "random", "built"]
    team_size: int | None = None
    doubles: bool = False
    level: int | None = None
    clauses: tuple[str, ...] = ()
    bans: tuple[str, ...] = ()

    @property
    def team_rules(self) -> TeamRules:
        return msgspec.convert(self, TeamRules, from_attributes=True)

    def origin(self, fixtures: Path) -> TeamOrigin:
        return TeamOrigin(self.team_source, self.clauses, self.bans, fixtures)


@cache
def _formats(fixtures: Path) -> list[BundledFormat]:
    return msgspec.json.decode((fixtures / "formats.json").read_bytes(), type=list[BundledFormat])


def bundled_format(fixtures: Path, slug: str, world: str = "gen3") -> BundledFormat:
    formats = {each.slug: each for each in _formats(fixtures) if each.world == world}
    slug = SHOWDOWN_NAMES.get(slug, slug)
    if slug not in formats:
        raise SetupError(f"there is no format “{slug}”; use {', '.join(formats)}")
    return formats[slug]


@cache
def bundled_formats(fixtures: Path, world: str) -> dict[str, TeamOrigin]:
    """Which sets a searching player expects, by slug."""
    return {each.slug: each.origin(fixtures) for each in _formats(fixtures) if each.world == world}
