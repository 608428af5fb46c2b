"""The list and form of what exploring may turn up."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db import models
from django.http import HttpRequest

from pokedex.admin.content import EntryAdmin, PartInline
from pokedex.admin.thumbnails import ArtPreviews, art_thumbnail
from pokedex.dex.discoveries import MOST_OPTIONS
from pokedex.models import Discovery
from pokedex.models.discoveries import DiscoveryOption


class PassageField(forms.CharField):
    """One paragraph, however it was broken while being typed."""

    def __init__(self, **options: Any) -> None:
        options["widget"] = forms.Textarea({"rows": 3, "cols": 70})
        super().__init__(**options)

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class WritesPassages:
    def formfield_for_dbfield(
        self, db_field: models.Field[Any, Any], request: HttpRequest, **options: Any
    ) -> Any:
        if db_field.name in ("text", "success", "failure"):
            return db_field.formfield(form_class=PassageField)
        return super().formfield_for_dbfield(db_field, request, **options)  # type: ignore[misc]


class OptionInline(WritesPassages, PartInline, admin.StackedInline[Any, Any]):
    model = DiscoveryOption
    min_num, max_num = 1, MOST_OPTIONS
    fields = [
        "label",
        ("cost", "cost_item"),
        "chance",
        "success",
        "failure",
        ("item", "quantity"),
        ("money", "experience"),
        ("species", "opponent"),
    ]


@admin.register(Discovery)
class DiscoveryAdmin(ArtPreviews, WritesPassages, EntryAdmin):
    list_display = [
        "thumbnail", "name", "world", "found_in", "badges_needed", "most_badges", "weight", "once",
    ]  # fmt: skip
    list_display_links = ["name"]
    list_filter = ["world", "badges_needed", "once"]

    def get_inlines(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        return [OptionInline]

    @admin.display(description="Picture")
    def thumbnail(self, discovery: Discovery) -> str:
        return art_thumbnail("finds", discovery.picture)

    @admin.display(description="Terrains")
    def found_in(self, discovery: Discovery) -> str:
        return ", ".join(discovery.terrains) or "all"
