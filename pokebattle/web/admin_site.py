"""Django's admin, arranged for a host."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.apps import AdminConfig
from django.http import HttpRequest
from django.shortcuts import redirect

APPS_IN_ORDER = ["pokedex", "trainers", "lobby", "tournaments", "battles", "auth"]


class HostsAdminConfig(AdminConfig):
    default_site = "pokebattle.web.admin_site.HostsAdminSite"


class HostsAdminSite(admin.AdminSite):
    site_header = site_title = "PokéBattle admin"
    index_title = "Run the game"

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        places = {label: place for place, label in enumerate(APPS_IN_ORDER)}
        apps = super().get_app_list(request, app_label)
        return sorted(apps, key=lambda app: places.get(app["app_label"], len(places)))

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        """The players' form, which limits wrong guesses."""
        return redirect("accounts:password")
