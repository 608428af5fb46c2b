from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from pokebattle.hosting.backups.restoring import restore


class Command(BaseCommand):
    help = "Bring a server back from a backup."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--overwrite", action="store_true", help="replace the game that is here now"
        )

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        manifest, replaced = restore(file, overwrite=overwrite)
        self.stdout.write(
            f"Restored {manifest.summary}, as of {manifest.created:%Y-%m-%d %H:%M} UTC."
        )
        if replaced:
            self.stdout.write(f"What was here before is in {replaced}")
