"""What the battle screen fetches only when asked: a sheet, or without JavaScript a page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from battles.session.viewer_state import ViewerState
from battles.web.access import open_battle
from battles.web.cards import teams_of
from battles.web.choices import number_from
from battles.web.layout import Viewpoint
from battles.web.replay import Replay
from common.errors import RefusedError
from trainers.views.access import account_of


@never_cache
def hints(request: HttpRequest, battle_id: str) -> HttpResponse:
    viewer_state = ViewerState.of(*open_battle(battle_id, account_of(request)))
    pair, position = (number_from(request.GET.get(name)) for name in ("pair", "position"))
    try:
        return _sheet(
            request, "hints", viewer_state, {"hints": viewer_state.hints(pair, position or 0)}
        )
    except RefusedError as refusal:
        return _sheet(request, "hints", viewer_state, {"refusal": refusal})


@never_cache
def teams(request: HttpRequest, battle_id: str) -> HttpResponse:
    """All that the viewer knows of both teams; in a replay, all that was public `at` a decision."""
    battle, side = open_battle(battle_id, account_of(request))
    viewer_state, at = ViewerState.of(battle, side), number_from(request.GET.get("at"))
    replayed = battle.finished and at is not None
    view = Replay(battle, at=at or 0, near=0, seen=0).view if replayed else viewer_state.view
    teams = teams_of(Viewpoint.of(battle, view.viewer, side or 0), view, viewer_state.names)
    context = {
        "teams": teams,
        "perks": [
            (seat.name, perk.name, perk.describe(battle.dex.types))
            for seat in battle.seats
            for perk in (battle.dex.perks[slug] for slug in seat.entrant.perks)
        ],
        "moves": {
            e.choice.removesuffix(f" {e.aim}"): e
            for e in view.options
            if e.kind == "move" and e.description
        }.values(),
        "counts_pp": any(move.max_pp for card in teams[1].cards for move in card.moves),
    }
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
