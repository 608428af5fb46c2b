from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from django.db import transaction

from pokedex.dex import World
from pokedex.dex.documents import Change
from pokedex.importing.bundled import (
    load_bundled_world,
    migrate_if_needed,
    outdated_worlds,
    prepare_database,
)
from pokedex.importing.files import apply_document, plan_import
from pokedex.importing.preview import describe_change
from pokedex.management.refusals import printable, refusals
from pokedex.snapshots import current_dex
from pokedex.worlds import WORLDS
from pokedex.worlds.files import sources_at


class Command(BaseCommand):
    help = "Add to and change a world's content from files, or load the bundled data."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "paths", nargs="*", type=Path, metavar="PATH", help="a file, a folder or a zip"
        )
        parser.add_argument("--world", choices=WORLDS, help="by default, the files' own")
        parser.add_argument("--dry-run", action="store_true", help="only list what would change")

    def handle(
        self, *args: Any, paths: list[Path], world: str | None, dry_run: bool, **options: Any
    ) -> None:
        with refusals("Nothing was imported."):
            if paths:
                self.import_files([Path(path) for path in paths], world, dry_run)
            else:
                self.import_bundled([world] if world else list(WORLDS), dry_run)

    def import_files(self, paths: list[Path], world: str | None, dry_run: bool) -> None:
        sources = sources_at(paths)
        prepare_database()
        plan = plan_import(sources, world)
        if not dry_run:
            apply_document(plan.world, plan.base, plan.result)
        for warning in plan.reading.warnings:
            self.stderr.write(f"Warning: {printable(warning)}", self.style.WARNING)
        self.report(plan.world, plan.changes, dry_run)
        self.stdout.write(plan.summary())

    def import_bundled(self, worlds: list[str], dry_run: bool) -> None:
        migrate_if_needed()
        # Every game waits for this transaction, so it holds only what has changed.
        outdated = [world for world in outdated_worlds() if world.key in worlds]
        with transaction.atomic() if outdated else nullcontext():
            loaded = {world.key: load_bundled_world(world) for world in outdated}
            dexes = [current_dex(key) for key in worlds]
            if outdated:
                transaction.set_rollback(dry_run)
        for key in worlds:
            self.report(WORLDS[key], loaded.get(key, []), dry_run)
        species = sum(len(dex.species) for dex in dexes)
        moves = sum(len(dex.moves) for dex in dexes)
        self.stdout.write(f"There are {species} species and {moves} moves.")

    def report(self, world: World, changes: list[Change], dry_run: bool) -> None:
        added = sum(change.before is None for change in changes)
        counts = f"{added} added, {len(changes) - added} changed"
        if dry_run:
            for change in changes:
                self.stdout.write(printable(describe_change(world, change)))
            counts = f"{added} to add, {len(changes) - added} to change (a dry run saves nothing)"
        self.stdout.write(printable(f"{world.name}: {counts}."))
