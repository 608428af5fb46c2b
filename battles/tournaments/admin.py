from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from battles.tournaments.models import Tournament


@admin.register(Tournament)
class TournamentAdmin(admin.ModelAdmin[Tournament]):
    """A list to look things up in. An event is changed at its desk, which staff may use."""

    list_display = ["name", "kind", "world", "host", "state", "round", "created", "desk"]
    list_filter = ["state", "kind", "world", "venue"]
    list_select_related = ["host"]
    search_fields = ["name", "code"]
    ordering = ["-created"]
    readonly_fields = ["desk"]
    fields = ["name", "kind", "world", "host", "venue", "state", "round", "rounds", "desk"]

    @admin.display(description="Desk")
    def desk(self, tournament: Tournament) -> str:
        url = reverse("tournaments:desk", args=[tournament.pk])
        return format_html('<a href="{}">Open the desk</a>', url)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Tournament | None = None) -> bool:
        """A running event is cancelled first, which ends its battles."""
        running = obj is not None and obj.state == Tournament.State.RUNNING
        return not running and super().has_delete_permission(request, obj)
