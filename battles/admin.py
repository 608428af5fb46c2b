from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest

from battles.models import Battle, Job, Seat
from battles.session import play
from common.errors import RefusedError


class ReadOnly:
    """A battle has one write path, and the admin's forms are not it."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class SeatInline(ReadOnly, admin.TabularInline[Seat, Battle]):
    model = Seat
    fields = ("side", "name", "trainer", "computer")
    can_delete = False


@admin.register(Battle)
class BattleAdmin(ReadOnly, admin.ModelAdmin[Battle]):
    """Shows nothing secret, since an admin may also be one of the players."""

    list_display = ["__str__", "world", "mode", "turn", "started", "finished", "faulted"]
    list_filter = ["faulted", ("finished", admin.EmptyFieldListFilter)]
    search_fields = ["=id", "seat__name"]
    fields = ["id", "world", "mode", "turn", "started", "finished", "ending", "faulted"]
    inlines = [SeatInline]
    actions = ["abandon"]
    ordering = ["-started"]
    list_per_page = 50
    show_full_result_count = False

    def has_delete_permission(self, request: HttpRequest, obj: Battle | None = None) -> bool:
        return bool(obj and obj.finished) and super().has_delete_permission(request, obj)

    def has_abandon_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("battles.change_battle")

    @admin.action(description="End without a result", permissions=["abandon"])
    def abandon(self, request: HttpRequest, battles: QuerySet[Battle]) -> None:
        for battle in battles:
            try:
                play.abandon(battle.pk)
            except RefusedError as refusal:
                messages.warning(request, f"{battle}: {refusal}")
            else:
                messages.success(request, f"{battle} was ended without a result.")


@admin.register(Job)
class JobAdmin(ReadOnly, admin.ModelAdmin[Job]):
    list_display = ["kind", "subject", "failures"]
    list_filter = ["kind"]
    search_fields = ["subject"]
