from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from trainers.models import (
    BagItem,
    Engagement,
    Gen3Details,
    HouseRules,
    KnownMove,
    Pokemon,
    Trainer,
)


class BagInline(admin.TabularInline[BagItem, Trainer]):
    model = BagItem
    autocomplete_fields = ["item"]
    extra = 0


class DeckInline(admin.TabularInline[Pokemon, Trainer]):
    model = Pokemon
    verbose_name_plural = "Deck"
    fields = ("species", "level", "position")
    readonly_fields = fields
    show_change_link = True
    can_delete = False
    max_num = 0

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).exclude(position=None).select_related("species")


@admin.register(Trainer)
class TrainerAdmin(admin.ModelAdmin[Trainer]):
    list_display = ["name", "world", "account", "money", "created"]
    list_filter = ["world", "imported"]
    list_select_related = ["account"]
    search_fields = ["name"]
    autocomplete_fields = ["account"]
    inlines = [DeckInline, BagInline]


class KnownMoveInline(admin.TabularInline[KnownMove, Pokemon]):
    model = KnownMove
    autocomplete_fields = ["move"]
    extra = 0


class Gen3Inline(admin.StackedInline[Gen3Details, Pokemon]):
    model = Gen3Details
    autocomplete_fields = ["nature", "ability", "item"]
    can_delete = False


@admin.register(Pokemon)
class PokemonAdmin(admin.ModelAdmin[Pokemon]):
    list_display = ["name", "species", "level", "trainer", "position"]
    list_filter = ["trainer__world"]
    list_select_related = ["species", "trainer"]
    search_fields = ["nickname", "species__name", "trainer__name"]
    autocomplete_fields = ["trainer", "species"]
    inlines = [Gen3Inline, KnownMoveInline]


@admin.register(Engagement)
class EngagementAdmin(admin.ModelAdmin[Engagement]):
    """Read-only: a battle takes and releases these itself."""

    list_display = ["trainer", "battle_id"]
    search_fields = ["trainer__name"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(HouseRules)
class HouseRulesAdmin(admin.ModelAdmin[HouseRules]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return not HouseRules.objects.exists()
