"""What the admin of every section shares: a world's own parts, and a check of the whole Dex."""

from functools import cache
from typing import Any, ClassVar

from django.contrib import admin, messages
from django.contrib.admin.options import InlineModelAdmin
from django.contrib.admin.utils import unquote
from django.db import IntegrityError
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse

from pokedex.admin.fields import WorldFields, editing_in
from pokedex.admin.forms import DetailsForm, EntryForm, NamedSetForm, SectionForm
from pokedex.catalogue import PAGE_OF_SECTION, page_url
from pokedex.dex import DexError, slug_of
from pokedex.dex.builder import sections_of
from pokedex.dex.clashes import new_clashes
from pokedex.mapping import Table, parts_of
from pokedex.models import TABLES
from pokedex.models.adventure import TeamMember
from pokedex.models.species import SpeciesEvent, SpeciesSet
from pokedex.snapshots import current_dex
from pokedex.usage import reasons_to_keep
from pokedex.worlds import WORLDS


class PartInline(WorldFields, InlineModelAdmin[Any, Any]):
    """Whoever may edit an entry may edit its parts."""

    fk_name = "owner"
    extra = 0

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        references = [field.name for field in self.opts.fields if field.is_relation]
        return super().get_queryset(request).select_related(*references)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        owner = self.admin_site.get_model_admin(self.parent_model)
        return owner.has_change_permission(request) or owner.has_add_permission(request)

    has_add_permission = has_delete_permission = has_change_permission


class ListInline(PartInline, admin.TabularInline[Any, Any]):
    pass


class TeamInline(PartInline, admin.StackedInline[Any, Any]):
    """A member has too many fields for a table's row."""

    model = TeamMember
    fields = [
        "species",
        "level",
        "item",
        "counters_starter",
        "moves_1",
        "moves_2",
        "moves_3",
        "moves_4",
    ]
    classes = ["side-by-side", "team"]

    def get_extra(self, request: HttpRequest, obj: Any = None, **options: Any) -> int:
        return 0 if obj else 1


class EventInline(PartInline, admin.StackedInline[Any, Any]):
    model = SpeciesEvent
    classes = ["side-by-side", "collapse"]


class SetInline(PartInline, admin.StackedInline[Any, Any]):
    model = SpeciesSet
    form = NamedSetForm
    fields = [("name", "weight"), "paste"]
    classes = ["collapse"]


class DetailsInline(PartInline, admin.StackedInline[Any, Any]):
    form = DetailsForm
    min_num = max_num = 1
    can_delete = False
    classes = ["side-by-side", "details"]


@cache
def _inline_for(part: Table, is_list: bool) -> Any:
    for inline in (TeamInline, EventInline, SetInline):
        if inline.model is part:
            return inline
    return type(
        f"{part.__name__}Inline", (ListInline if is_list else DetailsInline,), {"model": part}
    )


class SectionAdmin(WorldFields, admin.ModelAdmin[Any]):
    form = SectionForm
    exclude = ["world"]
    list_filter: ClassVar[list[Any]] = ["world"]
    list_per_page = 50
    save_on_top = True

    @property
    def section(self) -> str:
        return next(name for name, table in TABLES.items() if table is self.model)

    def get_inlines(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        record = sections_of(editing_in(request).world)[self.section]
        # Details first, and the learnset, which is long, last.
        parts = sorted(parts_of(self.model, record), key=lambda part: (part[0], part[1].__name__))
        return [_inline_for(part, is_list=bool(name)) for name, part in parts]

    def get_form(self, request: HttpRequest, *args: Any, **options: Any) -> Any:
        form: Any = super().get_form(request, *args, **options)  # A new class each time.
        form.editing = editing_in(request)
        return form

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: dict[str, Any] | None = None,
    ) -> HttpResponse:
        row = self.get_object(request, unquote(object_id)) if object_id else None
        editing = editing_in(request, row and row.world)
        context = {"world": editing.world, "worlds": WORLDS.values(), **(extra_context or {})}
        try:
            return super().changeform_view(request, object_id, form_url, context)
        except DexError as error:
            editing.faults = error.faults
        except IntegrityError:
            editing.faults = ["Something is listed twice, or was saved by someone else just now."]
        # The save has rolled back. This time the form fails, and keeps what was typed.
        return super().changeform_view(request, object_id, form_url, context)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        editing = editing_in(request)
        try:
            dex = current_dex(form.instance.world)
        except DexError as error:
            # Faults that were there already can be mended one at a time.
            if new := [each for each in error.faults if each not in editing.old_faults]:
                raise DexError(new) from None
            messages.warning(request, f"Still to mend: {'; '.join(error.faults)}")
        else:
            # `editing.dex` was read before the save. Content that was broken has none to compare.
            clashes = () if editing.old_faults else new_clashes(editing.world, editing.dex, dex)
            if causes := [clash.cause for clash in clashes]:
                raise DexError(causes)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        rows = list(objs)
        counts = {self.opts.verbose_name_plural: len(rows)}
        names = [f"{row} ({row.get_world_display()})" for row in rows]
        return names, counts, set(), reasons_to_keep(rows) if rows else []


class EntryAdmin(SectionAdmin):
    form = EntryForm
    search_fields = ["name"]

    def get_view_on_site_url(self, obj: Any = None) -> str | None:
        has_page = obj and obj.pk and self.section in PAGE_OF_SECTION
        return page_url(obj.world, self.section, obj.slug) if has_page else None

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        """Blind to accents, and kept to one world for an autocomplete."""
        if (world := request.GET.get("world")) in WORLDS:
            queryset = queryset.filter(world=world)
        matches = Q(name__icontains=search_term.strip().replace("\0", ""))
        if slug := slug_of(search_term):
            matches |= Q(slug__contains=slug)
        return queryset.filter(matches), False
