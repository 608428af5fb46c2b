from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from battles.live.battle import LiveBattle
from battles.runtime import presence
from battles.runtime.context import runtime_of
from battles.session.faults import BattleFaultError, contained
from battles.session.planning import plan_in
from battles.web.access import open_battle
from battles.web.choices import number_from, submit
from battles.web.pushes import Shown, push_for
from battles.web.screen import Screen
from trainers.views.access import account_of


@never_cache
def battle(request: HttpRequest, battle_id: str) -> HttpResponse:
    stored, side = open_battle(battle_id, account_of(request))
    if side is not None and (trainer := stored.seats[side].trainer) and not stored.finished:
        presence.arrive(presence.page_key(trainer), trainer, battle_id)
    try:
        with contained(battle_id):
            screen = Screen(LiveBattle.of(stored), side, plan=request.GET.get("plan", ""))
            return render(request, "battles/battle.html", {"screen": screen})
    except BattleFaultError as fault:
        context = fault_context(battle_id, side, fault)
        return render(request, "battles/fault_page.html", context, status=500)


@require_POST
def choose(request: HttpRequest, battle_id: str) -> HttpResponse:
    """The way to choose without a socket, or without JavaScript."""
    stored, side = open_battle(battle_id, account_of(request))
    plan = None if side is None else plan_in(request.POST.get("choice"))
    try:
        refusal = submit(runtime_of(request), battle_id, side, request.POST) if plan is None else ""
    except BattleFaultError as fault:
        context = fault_context(battle_id, side, fault)
        return render(request, "battles/fault_page.html", context, status=500)
    if side is None:
        return render(request, "403.html", {"exception": refusal}, status=403)
    if not getattr(request, "htmx", False):
        if refusal:
            messages.error(request, refusal)
        return redirect(
            f"{stored.get_absolute_url()}?{urlencode({'plan': plan})}" if plan else stored
        )
    stored, side = open_battle(battle_id, account_of(request))
    live, shown = LiveBattle.of(stored), Shown(number_from(request.POST.get("seen")) or 0)
    push = push_for(
        live, presence.Attendance.at(battle_id), side, shown, refusal, get_token(request), plan
    )
    return HttpResponse(push.fragments)


def fault_context(battle_id: str, side: int | None, fault: BattleFaultError) -> dict[str, Any]:
    return {"battle_id": battle_id, "playing": side is not None, "fault": fault}
