"""Getting a database ready to play on."""

import hashlib
import logging

from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from pokedex.dex import DexError, World, bundled_dex
from pokedex.dex.documents import Change, document_of
from pokedex.importing.upgrades import playable_changes, upgrade_changes
from pokedex.mapping import read_document, write_changes
from pokedex.models import TABLES, Revision, Snapshot
from pokedex.snapshots import current_snapshot
from pokedex.usage import is_owned
from pokedex.worlds import WORLDS

logger = logging.getLogger(__name__)


def prepare_database() -> None:
    migrate_if_needed()
    load_bundled_data()


def migrations_pending() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def migrate_if_needed() -> None:
    # With no world loaded, the first start may have ended before `post_migrate` did its part.
    if migrations_pending() or not Revision.objects.exists():
        call_command("migrate", interactive=False, verbosity=0, shortcut=True)


def outdated_worlds() -> list[World]:
    loaded = dict(Revision.objects.values_list("world", "shipped_files"))
    return [world for world in WORLDS.values() if loaded.get(world.key) != _fingerprint(world)]


def load_bundled_data() -> None:
    """Load each world's bundled data if it is absent or has changed, keeping the host's edits."""
    if outdated := outdated_worlds():
        with transaction.atomic():
            for world in outdated:
                load_bundled_world(world)
            for world in WORLDS.values():
                try:
                    current_snapshot(world.key)
                except DexError as error:
                    # The server must still start, since the admin is where this gets mended.
                    logger.error("%s cannot be played until this is mended:\n%s", world.name, error)


@transaction.atomic
def load_bundled_world(world: World) -> list[Change]:
    revision = Revision.locked(world.key)
    stored = read_document(world)
    shipped = revision.shipped.document() if revision.shipped else {}
    bundled = document_of(bundled_dex(world, settings.FIXTURES_DIR))
    wanted = [
        change
        for change in upgrade_changes(stored, shipped, bundled)
        if change.after or not _owned(world, change)
    ]
    try:
        changes = playable_changes(world, stored, wanted)
    except DexError:
        return []  # Tried again at the next start.
    if len(changes) < len(wanted):
        names = ", ".join(change.name for change in wanted if change not in changes)
        logger.warning("%s: not updated, so as to keep your edits: %s", world.name, names)
    write_changes(world, changes)
    revision.shipped = Snapshot.of(world.key, bundled)
    revision.shipped_files = _fingerprint(world)
    revision.save(update_fields=["shipped", "shipped_files"])
    return changes


def _owned(world: World, change: Change) -> bool:
    table = TABLES[change.section]
    return is_owned(table.objects.get(world=world.key, **{table.key: change.key}))


def _fingerprint(world: World) -> str:
    digest = hashlib.sha256()
    for path in sorted((settings.FIXTURES_DIR / world.key).glob("*.*")):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()
