"""Each section's list and form."""

from functools import cache
from typing import Any, ClassVar

from django.contrib import admin
from django.db.models import Case, Count, Max, QuerySet, When
from django.db.models.functions import Coalesce
from django.http import HttpRequest
from django.urls import URLPattern, path

from pokedex.admin import chart, transfer
from pokedex.admin.content import EntryAdmin, SectionAdmin
from pokedex.admin.fields import Editing, editing_in
from pokedex.admin.forms import OpponentForm, SpeciesForm, TypeForm
from pokedex.admin.thumbnails import ArtPreviews, art_thumbnail, species_thumbnail
from pokedex.catalogue import Card
from pokedex.models import (
    Ability,
    Area,
    Item,
    Move,
    Nature,
    Opponent,
    Picture,
    Species,
    Stock,
    Type,
)
from pokedex.worlds import WORLDS


class TypeFilter(admin.SimpleListFilter):
    """By slug, since each world has its own Fire."""

    title = "type"
    parameter_name = "of_type"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return sorted(dict(Type.objects.values_list("slug", "name")).items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if not self.value():
            return queryset
        columns = (each.name for each in queryset.model._meta.fields if each.related_model is Type)
        found = queryset.none()
        for column in columns:
            found |= queryset.filter(**{f"{column}__slug": self.value()})
        return found


class DescribedAdmin(EntryAdmin):
    """Shows what the game will say of each row."""

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        editing = cache(lambda world: Editing(WORLDS[world]))

        def description(row: Any) -> str:
            dex = editing(row.world).dex
            known = row.slug in getattr(dex, self.section)
            return Card(dex, self.section, row.slug).description if known else ""

        return [*self.list_display, description]


class NumberedAdmin(EntryAdmin):
    """Suggests the next number for a new row."""

    numbered_by = "order"
    follows: ClassVar[dict[str, str]] = {}
    """The kind of row that a new one is taken to be, and so comes after."""

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        rows = self.model.objects.filter(world=editing_in(request).world.key, **self.follows)
        last = rows.aggregate(last=Max(self.numbered_by))["last"] or 0
        suggested = {self.numbered_by: last + 1, **self.follows}
        return suggested | super().get_changeform_initial_data(request)


@admin.register(Species)
class SpeciesAdmin(NumberedAdmin):
    form = SpeciesForm
    numbered_by = "number"
    ordering = ["pk"]
    list_display = ["thumbnail", "name", "number", "world", "types_1", "types_2", "starter"]
    list_display_links = ["name"]
    list_filter = ["world", "starter", TypeFilter]
    list_select_related = ["types_1", "types_2"]
    readonly_fields = ["thumbnail"]

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        types = [("types_1", "types_2")] if editing_in(request).dex.types else []
        picture = ["thumbnail", "upload"] if obj else ["upload"]
        if obj and hasattr(obj, "picture"):
            picture.append("remove_upload")
        return ["name", "number", *types, "starter", ("shape", "colour"), *picture]

    @admin.display(description="Picture")
    def thumbnail(self, species: Species) -> str:
        # The form must show an upload at once, so its address differs from any that is cached.
        upload = species._state.fields_cache.get("picture")
        return species_thumbnail(species, f"?upload={upload.pk}" if upload else "")

    def save_model(self, request: HttpRequest, obj: Species, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        png = form.cleaned_data["upload"]
        if png or form.cleaned_data.get("remove_upload"):
            Picture.objects.filter(species=obj).delete()
        if png:
            Picture.objects.create(species=obj, png=png)

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("import/", guarded(transfer.import_page), name="pokedex_import"),
            path("export/<slug:world>/", guarded(transfer.export), name="pokedex_export"),
            *super().get_urls(),
        ]


@admin.register(Move)
class MoveAdmin(DescribedAdmin):
    fields = ["name", "type"]
    list_display = ["name", "world", "type", "power"]
    list_filter = ["world", TypeFilter]
    list_select_related = ["type"]

    def get_queryset(self, request: HttpRequest) -> Any:
        power = Coalesce("gen3__power", "classic__power", "elemental__power", "supemon__damage")
        return super().get_queryset(request).annotate(power=power)

    @admin.display(ordering="power")
    def power(self, move: Any) -> int | None:
        return move.power or None


@admin.register(Item)
class ItemAdmin(DescribedAdmin):
    list_display = ["name", "world", "price"]
    list_filter = ["world", "gen3__pocket"]


@admin.register(Ability)
class AbilityAdmin(DescribedAdmin):
    list_display = ["name", "world"]


@admin.register(Nature)
class NatureAdmin(EntryAdmin):
    list_display = ["name", "world", "raises", "lowers"]
    list_filter = ["world", "raises", "lowers"]


@admin.register(Type)
class TypeAdmin(EntryAdmin):
    form = TypeForm
    list_display = ["name", "world", "colour", "special"]
    list_filter = ["world", "special"]

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(chart.chart_page)
        return [path("chart/", view, name="pokedex_type_chart"), *super().get_urls()]


@admin.register(Area)
class AreaAdmin(ArtPreviews, NumberedAdmin):
    ordering = ["world", "order"]
    list_display = [
        "picture", "name", "world", "order", "terrain", "badges_needed", "encounter_count",
    ]  # fmt: skip
    list_display_links = ["name"]
    list_filter = ["world", "terrain", "badges_needed"]

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).annotate(encounter_count=Count("encounters"))

    def picture(self, area: Area) -> str:
        return art_thumbnail("backdrops", area.terrain)

    @admin.display(description="Encounters", ordering="encounter_count")
    def encounter_count(self, area: Any) -> int:
        return int(area.encounter_count)


@admin.register(Opponent)
class OpponentAdmin(ArtPreviews, NumberedAdmin):
    form = OpponentForm
    follows = {"rank": "leader"}
    ordering: ClassVar[Any] = [
        "world",
        Case(When(rank="rival", then=1), When(rank="roaming", then=2), default=0).asc(),
        "order",
        "badges_needed",
    ]
    fields = [
        "name", "rank", "order", "badges_needed", "skill", "doubles", "prize", "badge",
        "badge_picture", "reward", "portrait", "backdrop", "greeting", "when_beaten",
        "when_winning",
    ]  # fmt: skip
    list_display = [
        "picture", "name", "world", "rank", "order", "badges_needed", "skill", "prize", "gives",
        "arena",
    ]  # fmt: skip
    list_display_links = ["name"]
    list_filter = ["world", "rank", "skill"]

    def picture(self, opponent: Opponent) -> str:
        return art_thumbnail("people", opponent.portrait)

    def gives(self, opponent: Opponent) -> str:
        return art_thumbnail("badges", opponent.badge_picture)

    def arena(self, opponent: Opponent) -> str:
        return art_thumbnail("backdrops", opponent.backdrop)


@admin.register(Stock)
class StockAdmin(SectionAdmin):
    list_display = ["item", "world", "item__price", "badges_needed"]
    list_filter = ["world", "badges_needed"]
    list_select_related = ["item"]
    search_fields = ["item__name"]
