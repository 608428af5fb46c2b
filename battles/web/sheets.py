"""What the battle screen fetches only when asked: a sheet, or without JavaScript a page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from battles.session.viewer_state import ViewerState
from battles.web.access import open_battle
from common.errors import RefusedError
from trainers.views.access import account_of


@never_cache
def hints(request: HttpRequest, battle_id: str) -> HttpResponse:
    viewer_state = ViewerState.of(*open_battle(battle_id, account_of(request)))
    try:
        return _sheet(request, "hints", viewer_state, {"hints": viewer_state.hints()})
    except RefusedError as refusal:
        return _sheet(request, "hints", viewer_state, {"refusal": refusal})


@never_cache
def teams(request: HttpRequest, battle_id: str) -> HttpResponse:
    """All that the viewer knows of both teams, their own first."""
    viewer_state = ViewerState.of(*open_battle(battle_id, account_of(request)))
    sides = [
        {"name": name, "seen": list(filter(None, side.team)), "unseen": side.team.count(None)}
        for name, side in zip(viewer_state.names, viewer_state.view.sides, strict=True)
    ]
    moves = [each for each in viewer_state.view.options if each.kind == "move" and each.description]
    context = {"sides": sides[::-1] if viewer_state.viewer else sides, "moves": moves}
    return _sheet(request, "teams", viewer_state, context)


def _sheet(
    request: HttpRequest, name: str, viewer_state: ViewerState, context: dict[str, Any]
) -> HttpResponse:
    sheet, context = f"battles/{name}.html", {"viewer_state": viewer_state, **context}
    if getattr(request, "htmx", False):
        return render(request, sheet, context)
    page = {"heading": name.capitalize(), "sheet": sheet, **context}
    return render(
        request, "battles/sheet_page.html", page, status=403 if "refusal" in page else 200
    )
