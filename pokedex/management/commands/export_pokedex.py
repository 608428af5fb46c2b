from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from pokedex.dex.exports import export_files
from pokedex.importing.bundled import prepare_database
from pokedex.management.refusals import refusals
from pokedex.snapshots import current_dex
from pokedex.worlds import DEFAULT_WORLD, WORLDS


class Command(BaseCommand):
    help = "Write a world's content as files that import_pokedex reads back."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path)
        parser.add_argument("--world", choices=WORLDS, default=DEFAULT_WORLD)
        parser.add_argument(
            "--overwrite", action="store_true", help="replace files of the same name"
        )

    def handle(self, *args: Any, folder: Path, world: str, overwrite: bool, **options: Any) -> None:
        with refusals("The export failed."):
            prepare_database()
            files = export_files(WORLDS[world], current_dex(world))
            if not overwrite and (taken := [name for name in files if (folder / name).exists()]):
                raise CommandError(f"{folder} has {', '.join(taken)}. To overwrite: --overwrite.")
            folder.mkdir(parents=True, exist_ok=True)
            for name, content in files.items():
                (folder / name).write_bytes(content)
        self.stdout.write(f"Wrote {', '.join(files)} to {folder}.")
