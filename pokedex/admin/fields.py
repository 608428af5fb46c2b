"""Form fields that offer only what belongs to the world being edited."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, get_args, get_origin

from django import forms
from django.conf import settings
from django.contrib.admin.options import BaseModelAdmin
from django.contrib.admin.widgets import AutocompleteSelect
from django.db import models
from django.http import HttpRequest, QueryDict

from pokedex.dex import AnyDex, DexError, World, bundled_dex
from pokedex.dex.documents import fields_of
from pokedex.models import Type
from pokedex.models.base import Content
from pokedex.models.columns import label_of
from pokedex.snapshots import current_dex
from pokedex.worlds import DEFAULT_WORLD, WORLDS

_KEY = "pokedex.editing"


@dataclass
class Editing:
    """What the forms of one request share."""

    world: World
    faults: list[str] = field(default_factory=list)
    """Why the Dex refused this same submission a moment ago."""
    old_faults: list[str] = field(default_factory=list)
    """What was wrong before this request; known once `dex` has been read."""

    @cached_property
    def dex(self) -> AnyDex:
        # Content that was broken from a shell must still open here, to be mended.
        try:
            return current_dex(self.world.key)
        except DexError as error:
            self.old_faults = error.faults
            return bundled_dex(self.world, settings.FIXTURES_DIR)


def editing_in(request: HttpRequest, world: str | None = None) -> Editing:
    """Of the world given, else the one that the request names or that its list was filtered by."""
    if _KEY not in request.META:
        filters = QueryDict(request.GET.get("_changelist_filters"))
        named = (world, request.POST.get("world"), request.GET.get("world"), filters.get("world"))
        key = next((each for each in named if each and each in WORLDS), DEFAULT_WORLD)
        request.META[_KEY] = Editing(WORLDS[key])
    editing: Editing = request.META[_KEY]
    return editing


class WorldAutocomplete(AutocompleteSelect):
    def __init__(self, db_field: Any, admin_site: Any, world: str) -> None:
        super().__init__(db_field, admin_site)
        self.world = world

    def get_url(self) -> str:
        return f"{super().get_url()}?world={self.world}"


class WorldFields(BaseModelAdmin[Any]):
    def formfield_for_dbfield(
        self, db_field: models.Field[Any, Any], request: HttpRequest, **options: Any
    ) -> forms.Field | None:
        editing = editing_in(request)
        target: Any = db_field.related_model
        if target:
            if target is not Type:
                options["widget"] = WorldAutocomplete(db_field, self.admin_site, editing.world.key)
            return db_field.formfield(
                queryset=target.objects.filter(world=editing.world.key), **options
            )
        plain = super().formfield_for_dbfield(db_field, request, **options)
        if plain is None or (words := _vocabulary(editing, db_field)) is None:
            return plain
        shared: Any = {"label": plain.label, "help_text": plain.help_text, "required": False}
        if isinstance(db_field, models.JSONField):
            return forms.MultipleChoiceField(
                choices=words, widget=forms.CheckboxSelectMultiple, **shared
            )
        # A phrase is clear by itself; a whole sentence is easier to find under its name.
        choices = {
            name: meaning if meaning[:1].islower() else f"{label_of(name)}: {meaning}"
            for name, meaning in words.items()
        }
        return forms.ChoiceField(choices={"": "---------"} | choices, **shared)


def _vocabulary(editing: Editing, column: models.Field[Any, Any]) -> dict[str, str] | None:
    """The values that a column of text, or of a list of texts, may take."""
    table = column.model
    if not issubclass(table, Content) or not hasattr(table, "record"):
        return None
    vocabularies = editing.world.vocabularies(editing.dex)
    if (table.record, column.name) in vocabularies:
        return dict(vocabularies[table.record, column.name])
    if isinstance(column, models.JSONField):
        kinds = {each.name: each.type for each in fields_of(table.record)}
        if get_origin(element := get_args(kinds[column.name])[0]) is Literal:
            return {value: label_of(value) for value in get_args(element)}
    return None
