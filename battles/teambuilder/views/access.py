"""Built teams belong to an account, so the builder needs no trainer."""

from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from common.errors import RefusedError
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
        try:
            return view(request, account, **kwargs)
        except RefusedError as refusal:
            messages.error(request, str(refusal))
            return redirect(kwargs.get("team", home))

    return guarded
