"""The lists and forms of a run's perks, events and bosses."""

from functools import cache
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from pokedex.admin.content import EntryAdmin, PartInline
from pokedex.admin.discoveries import WritesPassages
from pokedex.admin.fields import Editing
from pokedex.admin.forms import EntryForm
from pokedex.admin.thumbnails import ArtPreviews, art_thumbnail
from pokedex.dex.discoveries import MOST_OPTIONS
from pokedex.dex.runs.perks import MOST_EFFECTS
from pokedex.models.runs import Boss, BossPokemon, EventOption, Perk, PerkEffect, RunEvent
from pokedex.worlds import WORLDS


class EffectInline(PartInline, admin.StackedInline[Any, Any]):
    model = PerkEffect
    min_num, max_num = 1, MOST_EFFECTS
    fields = [("action", "amount"), ("moment", "condition"), ("type", "stat")]


@admin.register(Perk)
class PerkAdmin(EntryAdmin):
    list_filter = ["effects__action"]

    def get_inlines(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        return [EffectInline]

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        dex_of = cache(lambda world: Editing(WORLDS[world]).dex)

        def description(row: Perk) -> str:
            perk = (dex := dex_of(row.world)).perks.get(row.slug)
            return perk.describe(dex.types) if perk else ""

        return ["name", "weight", description]


class OptionInline(WritesPassages, PartInline, admin.StackedInline[Any, Any]):
    model = EventOption
    min_num, max_num = 1, MOST_OPTIONS
    fields = [
        "label",
        ("cost", "toll"),
        ("chance", "mishap"),
        "success",
        "failure",
        ("coins", "heal", "levels"),
        ("item", "move"),
        ("perk", "species"),
        "surprise",
    ]


@admin.register(RunEvent)
class RunEventAdmin(ArtPreviews, WritesPassages, EntryAdmin):
    list_display = ["thumbnail", "name", "first_act", "last_act", "text"]
    list_display_links = ["name"]
    list_filter = ["first_act", "last_act"]

    def get_inlines(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        return [OptionInline]

    @admin.display(description="Picture")
    def thumbnail(self, event: RunEvent) -> str:
        return art_thumbnail("finds", event.picture)


class TeamInline(PartInline, admin.StackedInline[Any, Any]):
    model = BossPokemon
    min_num, max_num = 1, 6
    fields = ["species", "level", "item", "ability", "moves_1", "moves_2", "moves_3", "moves_4"]
    classes = ["side-by-side", "team"]


class BossForm(EntryForm):
    class Meta:
        widgets = dict.fromkeys(
            ["plan", "greeting", "when_beaten", "when_winning"], forms.TextInput({"size": 80})
        )


@admin.register(Boss)
class BossAdmin(ArtPreviews, EntryAdmin):
    form = BossForm
    ordering = ["act", "pk"]
    fields = [
        "name", "act", "plan", "doubles", "perk", "portrait", "backdrop", "greeting",
        "when_beaten", "when_winning",
    ]  # fmt: skip
    list_display = ["picture", "name", "act", "plan"]
    list_display_links = ["name"]
    list_filter = ["act"]

    def get_inlines(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        return [TeamInline]

    def picture(self, boss: Boss) -> str:
        return art_thumbnail("people", boss.portrait)
