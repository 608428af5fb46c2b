"""The whole server in one zip file, which either kind of database can write and read.

manifest.json       a `Manifest`
tables/NAME.jsonl   one JSON array a row
secret-key          the signing key

Uploaded pictures are rows, like everything else.
"""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec
from django.conf import settings
from django.utils import timezone

FORMAT, VERSION = "pokebattle-backup", 1
MANIFEST = "manifest.json"
KEY = "secret-key"


class Header(msgspec.Struct):
    """What every version of the format begins with."""

    format: str
    version: int


class Table(msgspec.Struct):
    columns: list[str]
    rows: int


class Manifest(Header):
    created: datetime
    migrations: Annotated[list[tuple[str, str]], msgspec.Meta(min_length=1)]
    """The applied ones, by app and name. They give the tables their shape."""
    tables: dict[str, Table]

    @property
    def summary(self) -> str:
        counts = {
            "account": self._rows("trainers_account"),
            "trainer": self._rows("trainers_trainer"),
            "battle": self._rows("battles_battle"),
            "upload": self._rows("pokedex_picture"),
        }
        return ", ".join(f"{n:,} {thing}{'s' * (n != 1)}" for thing, n in counts.items())

    def _rows(self, table: str) -> int:
        return self.tables[table].rows if table in self.tables else 0


def dated_path(name: str, suffix: str = "") -> Path:
    """A new place in the data folder for something that is kept just in case."""
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    return folder / f"{name}-{timezone.now():%Y%m%d-%H%M%S-%f}{suffix}"
