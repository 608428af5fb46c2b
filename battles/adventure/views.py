from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRedirect

from battles.adventure import fights
from battles.adventure.exploration import findings, outings
from battles.adventure.mode import Adventure
from battles.adventure.region.goals import standing_of
from battles.adventure.region.map_picture import MapPicture
from battles.adventure.region.region_map import RegionMap, hall_of_fame
from battles.models import Battle
from trainers.collection import deck
from trainers.locking import battle_of
from trainers.models import Trainer
from trainers.progress import sightings
from trainers.views.access import posted_number, trainer_action, trainer_page

HALL_PAGE = 20


@vary_on_headers("HX-Target")
@trainer_page
def show_map(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    context = standing_of(trainer)
    region = context["region"]
    if region.places or region.bosses:
        picture = MapPicture(region, context["goal"], outings.visited_areas(region))
        picked = picture.picked(request.GET.urlencode())
        context |= {"picture": picture, "picked": picked, "met": sightings(trainer)}
        if request.headers.get("HX-Target") == "spot":
            return render(request, "adventure/map/spot.html", context)
    return render(request, "adventure/map.html", context)


@never_cache
@trainer_page
def show_finding(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    scene = findings.view_of(trainer)
    if scene is None:
        return _leave_for(request, reverse("adventure:map"))
    context = {**standing_of(trainer), "scene": scene, "met": sightings(trainer)}
    return render(request, "adventure/finding.html", context)


@trainer_page
def show_roamer(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    foe = fights.waiting_roamer(trainer)
    if foe is None:
        return redirect("adventure:map")
    return _introduce(request, trainer, {"foe": foe})


@trainer_page
def show_boss(request: HttpRequest, trainer: Trainer, slug: str) -> HttpResponse:
    boss = next((each for each in RegionMap(trainer).bosses if each.opponent.slug == slug), None)
    if boss is None:
        raise Http404
    return _introduce(request, trainer, {"foe": boss, "boss": boss})


@trainer_page
def show_rival(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    rival = RegionMap(trainer).rival
    if rival is None:
        return redirect("adventure:map")
    return _introduce(request, trainer, {"foe": rival, "rival": True})


def _introduce(request: HttpRequest, trainer: Trainer, whom: dict[str, object]) -> HttpResponse:
    """An opponent's team, before the choice to fight or leave."""
    return render(request, "adventure/roamer.html", {**standing_of(trainer), **whom})


@trainer_page
def show_hall(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    page = Paginator(hall_of_fame(trainer.world), HALL_PAGE).get_page(request.GET.get("page"))
    return render(request, "adventure/hall.html", {"page": page})


@trainer_action(then="adventure:map")
def explore(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    area = request.POST.get("area", "")
    return _set_out(request, trainer) or redirect(outings.explore(trainer, area=area))


@trainer_action(then="adventure:finding")
def answer_finding(request: HttpRequest, trainer: Trainer) -> HttpResponse | None:
    if back_to_battle := _set_out(request, trainer):
        return _leave_for(request, back_to_battle["Location"])
    label = request.POST.get("option", "")
    outcome, battle = findings.answer(
        trainer, finding_id=posted_number(request, "finding"), label=label
    )
    if battle is None:
        return None
    if outcome.text or outcome.receipt:
        messages.info(request, " ".join([outcome.text, *outcome.receipt]))
    return _leave_for(request, battle.get_absolute_url())


@trainer_action(then="adventure:map")
def fight_boss(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    slug = request.POST.get("opponent", "")
    return _set_out(request, trainer) or redirect(fights.fight_boss(trainer, opponent=slug))


@trainer_action(then="adventure:map")
def fight_rival(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    return _set_out(request, trainer) or redirect(fights.fight_rival(trainer))


@trainer_action(then="adventure:map")
def meet_roamer(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    if back_to_battle := _set_out(request, trainer):
        return back_to_battle
    fights.meet_roamer(trainer)
    return redirect("adventure:roamer")


@trainer_action(then="adventure:roamer")
def fight_roamer(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    return _set_out(request, trainer) or redirect(fights.fight_roamer(trainer))


@trainer_action(then="adventure:map")
def leave_roamer(request: HttpRequest, trainer: Trainer) -> None:
    fights.leave_roamer(trainer)


def _leave_for(request: HttpRequest, url: str) -> HttpResponse:
    """Another page loads whole, even when HTMX asked."""
    return HttpResponseClientRedirect(url) if "HX-Request" in request.headers else redirect(url)


def _set_out(request: HttpRequest, trainer: Trainer) -> HttpResponse | None:
    """Heals if the form asks. A second click leads to the battle that the first one started."""
    if battle_id := battle_of(trainer):
        if not Battle.objects.filter(pk=battle_id, mode=Adventure.key, decision=1).exists():
            messages.info(request, "Finish this battle first.")
        return redirect("battles:battle", battle_id)
    if "heal" in request.POST:
        deck.heal(trainer)
    return None
