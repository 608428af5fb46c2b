"""The Dex that the game plays with: the database's content, frozen.

The database says which snapshot is current, and a process caches only by hash. So an edit reaches
every process, and a transaction that rolls back leaves no cache wrong.
"""

from functools import lru_cache
from threading import Lock

from django.db import transaction

from common.database.prepared import Prepared
from pokedex.dex import AnyDex, build_dex
from pokedex.mapping import read_document
from pokedex.models import Revision, Snapshot
from pokedex.worlds import WORLDS

_building = Lock()
_current = Prepared(lambda world: Revision.objects.filter(world=world).values_list("current"), str)


def current_snapshot(world: str) -> str:
    """The hash of the world's content as it is now. Raises `DexError` if it cannot be played."""
    return next((current for (current,) in _current(world)), None) or _take_snapshot(world)


def shipped_snapshot(world: str) -> str:
    """The hash of the world's bundled data, whatever the host has made of it."""
    shipped = Revision.objects.filter(world=world).values_list("shipped", flat=True).first()
    return shipped or current_snapshot(world)


@lru_cache(maxsize=12)
def dex_at(snapshot_hash: str) -> AnyDex:
    snapshot = Snapshot.objects.get(hash=snapshot_hash)
    # A crowd that arrives together waits for one build, and does not make one each.
    with _building:
        return _build(snapshot)


@lru_cache(maxsize=len(WORLDS))
def _build(snapshot: Snapshot) -> AnyDex:
    return build_dex(WORLDS[snapshot.world], snapshot.document())


def current_dex(world: str) -> AnyDex:
    return dex_at(current_snapshot(world))


@transaction.atomic
def _take_snapshot(key: str) -> str:
    world = WORLDS[key]
    revision = Revision.locked(key)
    if revision.current_id is None:
        revision.current_id = Snapshot.of(key, read_document(world)).hash
        dex_at(revision.current_id)  # Refuses, and so rolls back, what cannot be played.
        revision.save(update_fields=["current"])
    return revision.current_id
