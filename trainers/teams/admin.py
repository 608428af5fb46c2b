from django.contrib import admin
from django.http import HttpRequest

from pokedex.snapshots import current_dex
from pokedex.worlds.gen3 import Gen3World
from pokedex.worlds.gen3.teams.export import export_team
from trainers.models import BuiltTeam


@admin.register(BuiltTeam)
class BuiltTeamAdmin(admin.ModelAdmin[BuiltTeam]):
    list_display = ["name", "account", "updated"]
    list_select_related = ["account"]
    search_fields = ["name", "account__username"]
    readonly_fields = ["account", "updated", "as_text"]
    view_on_site = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.display(description="Pokémon")
    def as_text(self, team: BuiltTeam) -> str:
        return export_team(current_dex(Gen3World.key), team.drafts)
