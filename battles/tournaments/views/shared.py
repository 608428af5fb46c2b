"""What the views have in common."""

from typing import Any

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import mark_safe

from battles.tournaments.models import Tournament
from battles.tournaments.views.regions import regions_of
from trainers.views.access import account_of
from trainers.views.links import invitation_context


def tournament_or_404(code: str) -> Tournament:
    return get_object_or_404(Tournament.objects.select_related("host"), pk=code)


def live_context(request: HttpRequest, tournament: Tournament, view: str) -> dict[str, Any]:
    """For a page whose regions a socket then keeps current."""
    rounds = {str(number): number for number in range(1, tournament.round + 1)}
    number = rounds.get(request.GET.get("round", ""), 0)
    context: dict[str, Any] = {
        "tournament": tournament,
        "socket": f"/ws/tournament/{tournament.pk}/{view}/{number}/",
        "regions": regions_of(
            tournament,
            view,
            number,
            account_of(request),
            lambda template, context: render_to_string(template, context, request),
        ),
    }
    if tournament.online and tournament.takes_entries:
        context |= invitation_context(request, reverse("tournaments:join", args=[tournament.pk]))
        code = segno.make_qr(context["link"], error="m")
        drawing = code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code")
        context["qr"] = mark_safe(drawing)
    return context


def confirm(request: HttpRequest, tournament: Tournament, **words: str) -> HttpResponse:
    """Asks first, given a `question`, its `consequence`, the `action` and the way `back`."""
    return render(request, "tournaments/confirm.html", {"tournament": tournament, **words})
