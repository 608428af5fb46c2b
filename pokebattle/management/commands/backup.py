from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from pokebattle.hosting.backups.writing import back_up


class Command(BaseCommand):
    help = "Write the whole server to one file, even while games run."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="such as pokebattle.zip")
        parser.add_argument("--overwrite", action="store_true", help="replace the file")

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        if file.exists() and not file.is_file():
            raise CommandError(f"{file} is not a file. Give a name such as pokebattle.zip.")
        if file.exists() and not overwrite:
            raise CommandError(f"{file} exists. Pick another name, or add --overwrite.")
        if not file.parent.is_dir():
            raise CommandError(f"There is no folder {file.parent}.")
        manifest = back_up(file)
        self.stdout.write(
            f"Backed up {manifest.summary} to {file}. Keep it private: it holds the signing key."
        )
