"""What every table of content shares: writing to it outdates the current snapshots."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Self, TypeVar

from django.db import models, transaction

from pokedex.dex.records import Record
from pokedex.models.snapshots import Revision
from pokedex.worlds import DEFAULT_WORLD, WORLDS

RowT = TypeVar("RowT", bound=models.Model)


def world_choices() -> dict[str, str]:
    return {key: world.name for key, world in WORLDS.items()}


@contextmanager
def editing() -> Iterator[None]:
    # A queryset may span worlds, so all are marked. An untouched one gets its old hash back.
    with transaction.atomic():
        Revision.objects.update(current=None)
        yield


class ContentQuerySet(models.QuerySet[RowT]):
    def update(self, **values: Any) -> int:
        with editing():
            return super().update(**values)

    def delete(self) -> tuple[int, dict[str, int]]:
        with editing():
            return super().delete()

    def bulk_create(self, *args: Any, **options: Any) -> list[RowT]:
        with editing():
            return super().bulk_create(*args, **options)


class Content(models.Model):
    record: ClassVar[type[Record]]
    """The record whose fields this table holds; `pokedex.mapping` says how."""

    objects: ClassVar[models.Manager[Self]] = ContentQuerySet.as_manager()

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        with editing():
            super().save(**options)

    def delete(self, *args: Any, **options: Any) -> tuple[int, dict[str, int]]:
        with editing():
            return super().delete(*args, **options)


class Section(Content):
    """The table of one section of the Dex."""

    key: ClassVar[str] = "slug"
    world = models.CharField(max_length=20, choices=world_choices, default=DEFAULT_WORLD)

    class Meta:
        abstract = True


class Entry(Section):
    slug = models.CharField(max_length=40, editable=False)
    name = models.CharField(max_length=40)

    class Meta:
        abstract = True
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["world", "slug"], name="one_%(class)s_a_slug")
        ]

    def __str__(self) -> str:
        return self.name


class Part(Content):
    """A table whose rows belong to an `owner`.

    With a one-to-one owner it is a detail table: it holds what its record adds, for the worlds
    that use that record. Otherwise it holds the list that its `related_name` names.
    """

    owner: Any

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return str(self.owner)


def ordered_range(low: str, high: str) -> models.CheckConstraint:
    return models.CheckConstraint(
        condition=models.Q(**{f"{low}__lte": models.F(high)}),
        name=f"%(class)s_{low}_first",
        violation_error_message=f"“{low}” is above “{high}”.".replace("_", " "),
    )
