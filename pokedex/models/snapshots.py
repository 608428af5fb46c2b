"""Frozen copies of a world's content, and which of them is current."""

import hashlib
import zlib
from typing import Any

import msgspec
from django.db import models

from pokedex.dex import Document


class Snapshot(models.Model):
    """A world's whole content at one moment, keyed by its hash. It never changes."""

    hash = models.CharField(primary_key=True, max_length=64)
    world = models.CharField(max_length=20)
    content = models.BinaryField()
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.world} {self.hash[:12]}"

    def save(self, **options: Any) -> None:
        if not self._state.adding:
            raise ValueError("A snapshot cannot be changed: battles point at it.")
        super().save(**options)

    @classmethod
    def of(cls, world: str, document: Document) -> "Snapshot":
        encoded = msgspec.json.encode(document, order="deterministic")
        digest = hashlib.sha256(world.encode() + encoded).hexdigest()
        defaults = {"world": world, "content": zlib.compress(encoded)}
        return cls.objects.get_or_create(hash=digest, defaults=defaults)[0]

    def document(self) -> Document:
        return msgspec.json.decode(zlib.decompress(self.content), type=Document)


class Revision(models.Model):
    """Where a world's content stands. Writers and the snapshot builder take turns on this row."""

    world = models.CharField(primary_key=True, max_length=20)
    # Cleared by every edit, in the edit's own transaction.
    current = models.ForeignKey(Snapshot, models.PROTECT, null=True, related_name="+")
    # The bundled data as last loaded: what differs from it is the host's own work.
    shipped = models.ForeignKey(Snapshot, models.PROTECT, null=True, related_name="+")
    shipped_files = models.CharField(max_length=64, default="")

    def __str__(self) -> str:
        return self.world

    @classmethod
    def locked(cls, world: str) -> "Revision":
        return cls.objects.select_for_update().get_or_create(world=world)[0]
