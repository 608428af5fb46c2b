"""Which sets a searching player expects, where no server says what the format is."""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from battles.engine.scouting import Provenance


class _Format(msgspec.Struct):
    world: str
    slug: str
    team_source: Literal["deck", "random", "built"]
    clauses: tuple[str, ...] = ()
    bans: tuple[str, ...] = ()


@cache
def bundled_formats(fixtures: Path, world: str) -> dict[str, Provenance]:
    """By slug."""
    formats = msgspec.json.decode((fixtures / "formats.json").read_bytes(), type=list[_Format])
    return {
        each.slug: Provenance(each.team_source, each.clauses, each.bans, fixtures)
        for each in formats
        if each.world == world
    }
