from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from battles.adventure.advice.cases import coach_after, coach_for_next_boss
from battles.adventure.advice.losses import why_lost
from battles.adventure.region.region_map import RegionMap
from battles.models import Battle
from trainers.models import Trainer
from trainers.views.access import trainer_page

TIPS_ON_A_CARD = 2


@trainer_page
def show_advice(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    """For the next boss, or with `?after=` for a battle that is over.

    A result card fetches its tips from here, since sockets render on a thread that all share.
    """
    region = RegionMap(trainer)
    context: dict[str, object] = {"region": region}
    if "after" in request.GET:
        over = Battle.objects.filter(mode="adventure", seat__trainer=trainer).exclude(finished=None)
        battle = get_object_or_404(over.defer("state"), pk=request.GET["after"])
        coach, foe = coach_after(region, battle), battle.seats[1]
        context |= {"name": foe.name, "face": foe.face, "reasons": why_lost(battle)}
        context["after"] = battle.pk
    elif boss := region.next_boss:
        coach = coach_for_next_boss(region)
        context |= {"name": boss.opponent.name, "face": boss.opponent.face, "boss": boss}
    else:
        return redirect("adventure:map")
    tips = coach.tips() if coach else []
    if getattr(request, "htmx", False):
        return render(request, "adventure/advice/tips.html", {"tips": tips[:TIPS_ON_A_CARD]})
    context |= {"tips": tips, "outlook": coach and coach.outlook}
    return render(request, "adventure/advice/page.html", context)
