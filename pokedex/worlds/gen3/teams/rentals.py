"""The ready-made teams that anyone may bring."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pokedex.dex import slug_of
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.teams.paste import read_paste


class Rental(NamedTuple):
    slug: str
    name: str
    drafts: tuple[Draft, ...]
    doubles: bool = False


@lru_cache(maxsize=4)
def read_rentals(dex: Gen3Dex, fixtures: Path, file: str = "rentals.txt") -> tuple[Rental, ...]:
    text = (fixtures / "teams" / file).read_text(encoding="utf-8")
    return tuple(
        Rental(slug_of(team.name), team.name, tuple(team.drafts)) for team in read_paste(dex, text)
    )


def all_rentals(dex: Gen3Dex, fixtures: Path) -> list[Rental]:
    doubles = read_rentals(dex, fixtures, "doubles_rentals.txt")
    return [*read_rentals(dex, fixtures), *(each._replace(doubles=True) for each in doubles)]
