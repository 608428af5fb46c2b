from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from battles.pages.access import open_battle
from battles.scenes import Scene
from trainers.errors import RefusedError
from trainers.views.access import account_of


@never_cache
def hints(request: HttpRequest, battle_id: str) -> HttpResponse:
    """The battle screen's sheet, or a page of its own without JavaScript."""
    battle, side = open_battle(battle_id, account_of(request))
    context: dict[str, object] = {"battle": battle}
    try:
        context["hints"] = Scene(battle, side).hints()
    except RefusedError as refusal:
        context["refusal"] = refusal
    if getattr(request, "htmx", False):
        return render(request, "battles/hints.html", context)
    status = 403 if "refusal" in context else 200
    return render(request, "battles/hints_page.html", context, status=status)
