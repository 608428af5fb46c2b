"""Built teams belong to an account, so the builder needs no trainer."""

from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from common.errors import RefusedError
from pokedex.worlds.gen3.teams.drafts import Draft
from trainers.models import BuiltTeam
from trainers.views.access import View, account_of


def builder_page(view: View) -> View:
    """Passes the account, and as `team` its team if the address names one.

    A refusal becomes a message on the team's page, or on the list.
    """

    @wraps(view)
    def guarded(request: HttpRequest, team_id: int | None = None, **kwargs: Any) -> HttpResponse:
        home = reverse("teams:index")
        if (account := account_of(request)) is None:
            return redirect_to_login(request.get_full_path() if request.method == "GET" else home)
        if team_id is not None:
            kwargs["team"] = get_object_or_404(account.teams, pk=team_id)
            home = kwargs["team"].get_absolute_url()
        try:
            return view(request, account, **kwargs)
        except RefusedError as refusal:
            messages.error(request, str(refusal))
            return leave_for(request, home)

    return guarded


def leave_for(request: HttpRequest, url: str) -> HttpResponse:
    """A redirect that takes the whole page along, even when HTMX asked."""
    return HttpResponseClientRedirect(url) if getattr(request, "htmx", False) else redirect(url)


def draft_at(team: BuiltTeam, slot: int) -> Draft:
    if slot >= len(team.pokemon):
        raise Http404
    return team.drafts[slot]
