"""What the game records of trainers, and the host's rules for them."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from pokedex.admin.thumbnails import species_thumbnail
from trainers.admin.guards import NotAdded
from trainers.models import Engagement, HouseRules, Sighting, Triumph


@admin.register(Sighting)
class SightingAdmin(NotAdded, admin.ModelAdmin[Sighting]):
    list_display = ["picture", "species", "trainer", "caught"]
    list_display_links = ["species"]
    list_filter = ["trainer__world", "caught"]
    list_select_related = ["species", "trainer"]
    search_fields = ["species__name", "trainer__name"]
    readonly_fields = ["trainer", "species"]

    def picture(self, sighting: Sighting) -> str:
        return species_thumbnail(sighting.species)


@admin.register(Triumph)
class TriumphAdmin(NotAdded, admin.ModelAdmin[Triumph]):
    list_display = ["trainer", "won", "winning_team"]
    list_filter = ["trainer__world"]
    list_select_related = ["trainer"]
    search_fields = ["trainer__name"]
    readonly_fields = ["trainer", "winning_team"]

    def winning_team(self, triumph: Triumph) -> str:
        return ", ".join(f"{each['name']} (level {each['level']})" for each in triumph.team)


@admin.register(Engagement)
class EngagementAdmin(NotAdded, admin.ModelAdmin[Engagement]):
    """Read-only: a battle takes and releases these itself."""

    list_display = ["trainer", "battle_id"]
    list_filter = ["trainer__world"]
    search_fields = ["trainer__name"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(HouseRules)
class HouseRulesAdmin(admin.ModelAdmin[HouseRules]):
    """There is one row, so its form stands in for the list."""

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if rules := HouseRules.objects.first():
            return redirect("admin:trainers_houserules_change", rules.pk)
        return redirect("admin:trainers_houserules_add")

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **options: Any
    ) -> Any:
        context |= {"title": "House rules", "subtitle": None, "show_save_and_continue": False}
        context |= {"show_save_and_add_another": False, "show_delete": False}
        return super().render_change_form(request, context, *args, **options)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return not HouseRules.objects.exists() and super().has_add_permission(request)
