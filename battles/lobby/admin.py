import re
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from battles.lobby.formats.bans import UnknownBanError, ban_in_words, bannable, read_ban
from battles.lobby.formats.rulebook import clauses_of, in_words
from battles.lobby.models import Block, Challenge, Format, Rating
from pokedex.dex import World
from pokedex.snapshots import current_dex
from pokedex.worlds import WORLDS


def _every_clause() -> list[tuple[str, str]]:
    return list(
        {key: words for world in WORLDS for key, words in clauses_of(world).items()}.items()
    )


class FormatForm(forms.ModelForm[Format]):
    clauses = forms.MultipleChoiceField(
        choices=_every_clause, widget=forms.CheckboxSelectMultiple, required=False
    )
    bans = forms.CharField(
        widget=forms.Textarea(attrs={"rows": 5}),
        required=False,
        help_text=(
            "Species, moves, items or abilities by name, between commas or one a line. "
            "Also a tier, as “Uber tier”, and a combination, as “Baton Pass + Block”."
        ),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        known = bannable(current_dex(self.instance.world)) if self.instance.bans else {}
        self.initial["bans"] = ", ".join(ban_in_words(known, ban) for ban in self.instance.bans)

    def clean(self) -> None:
        super().clean()
        if world := WORLDS.get(self.cleaned_data.get("world", self.instance.world)):
            self._check_fit(world)
            self._read_bans(world)

    def _check_fit(self, world: World) -> None:
        given = self.cleaned_data
        if given.get("team_source", "deck") != "deck" and not world.builds_teams:
            self.add_error("team_source", f"{world.name} is played with the deck only.")
        if given.get("level") and not world.stats_follow_level:
            self.add_error("level", f"In {world.name}, stats don’t follow from the level.")
        if given.get("team_size") and not world.team_size_varies:
            self.add_error("team_size", f"{world.name} fixes the size of a team itself.")
        foreign = set(given.get("clauses", ())) - clauses_of(world.key).keys()
        for key, words in _every_clause():
            if key in foreign:
                self.add_error("clauses", f"{world.name} has no {words.partition(':')[0]}.")

    def _read_bans(self, world: World) -> None:
        dex, bans = current_dex(world.key), []
        typed = filter(None, map(str.strip, re.split(r"[,\n]", self.cleaned_data.pop("bans", ""))))
        for each in typed:
            try:
                bans.append(read_ban(dex, each))
            except UnknownBanError as error:
                self.add_error("bans", str(error))
        self.cleaned_data["bans"] = list(dict.fromkeys(bans))


@admin.register(Format)
class FormatAdmin(admin.ModelAdmin[Format]):
    form = FormatForm
    list_display = ["name", "world", "team_source", "level", "offered", "order"]
    list_editable = ["offered", "order"]
    list_filter = ["world", "offered"]
    fieldsets = [
        (None, {"fields": ["name", "slug", "world", "offered", "order", "as_players_read_it"]}),
        ("Teams", {"fields": ["team_source", "team_size", "doubles", "level", "clauses", "bans"]}),
        ("Clock", {"fields": ["bank_seconds", "turn_seconds", "bank_cap_seconds"]}),
        ("Battles", {"fields": ["hints", "bag"]}),
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: Format | None = None) -> list[str]:
        # Ratings and running battles find their format by these.
        return ["as_players_read_it", *(["slug", "world"] if obj else [])]

    def get_prepopulated_fields(
        self, request: HttpRequest, obj: Format | None = None
    ) -> dict[str, Any]:
        return {} if obj else {"slug": ["name"]}

    @admin.display(description="As players read it")
    def as_players_read_it(self, played: Format) -> str:
        return "\n".join(in_words(played.rules)) if played.pk else "Shown once it is saved."


class _MadeByPlayers(admin.ModelAdmin[Any]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(Rating)
class RatingAdmin(_MadeByPlayers):
    list_display = ["trainer", "format", "elo", "wins", "losses", "draws"]
    list_filter = ["format"]
    list_select_related = ["trainer", "format"]
    search_fields = ["trainer__name"]
    readonly_fields = ["trainer", "format"]
    ordering = ["-elo"]


@admin.register(Challenge)
class ChallengeAdmin(_MadeByPlayers):
    list_display = ["challenger", "target", "format", "state", "rated", "created"]
    list_filter = ["state", "format"]
    list_select_related = ["challenger", "target", "format"]
    search_fields = ["challenger__name", "target__name"]
    ordering = ["-created"]

    def has_change_permission(self, request: HttpRequest, obj: Challenge | None = None) -> bool:
        return False


@admin.register(Block)
class BlockAdmin(_MadeByPlayers):
    list_display = ["by", "blocked"]
    list_select_related = ["by", "blocked"]
    search_fields = ["by__username", "blocked__username"]
    readonly_fields = ["by", "blocked"]
