"""What stands in the way of deleting content."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

from django.apps import apps
from django.db import models

from pokedex.dex import DexError, build_dex
from pokedex.dex.documents import Change, with_changes
from pokedex.mapping import read_document
from pokedex.models import TABLES
from pokedex.models.base import Content, Part, Section
from pokedex.worlds import WORLDS

EXAMPLES = 5


def is_owned(row: Section) -> bool:
    """Whether something outside the pokédex, such as a trainer's Pokémon, needs it."""
    return any(users.exists() for users in _users_of([row]) if not issubclass(users.model, Content))


def reasons_to_keep(rows: Sequence[Section]) -> list[str]:
    """Why these rows of one table cannot be deleted; empty if they can."""
    reasons = [_described(users, count) for users in _users_of(rows) if (count := users.count())]
    return reasons or list(_faults_without(rows))


def _users_of(rows: Sequence[Section]) -> Iterator[models.QuerySet[Any]]:
    table = type(rows[0])
    for model in apps.get_models():
        uses = [
            models.Q(**{f"{field.name}__in": rows})
            for field in model._meta.fields
            if field.related_model is table
            and getattr(field.remote_field, "on_delete", None) in (models.PROTECT, models.RESTRICT)
        ]
        if uses:
            users = model._default_manager.filter(reduce(models.Q.__or__, uses))
            if issubclass(model, Part) and model.owner.field.related_model is table:
                users = users.exclude(owner__in=rows)
            yield users


def _described(users: models.QuerySet[Any], count: int) -> str:
    examples = "; ".join(map(str, users[:EXAMPLES]))
    more = f"; and {count - EXAMPLES} more" if count > EXAMPLES else ""
    use = "In use" if issubclass(users.model, Content) else "Owned by players"
    return f"{use} ({users.model._meta.verbose_name_plural}): {examples}{more}"


def _faults_without(rows: Sequence[Section]) -> Iterator[str]:
    table = type(rows[0])
    section = next(name for name in TABLES if TABLES[name] is table)
    for key in sorted({row.world for row in rows}):
        doomed = table.objects.filter(pk__in=[row.pk for row in rows], world=key)
        slugs = list(doomed.values_list(table.key, flat=True))
        document = read_document(WORLDS[key])
        if section == "types":  # A type takes its column of the chart with it.
            for type_ in document[section]:
                type_["against"] = {
                    slug: each
                    for slug, each in type_.get("against", {}).items()
                    if slug not in slugs
                }
        removals = (Change(section, slug, None, None) for slug in slugs)
        try:
            build_dex(WORLDS[key], with_changes(document, removals))
        except DexError as error:
            yield from (f"Without it, in {WORLDS[key].name}: {fault}" for fault in error.faults)
