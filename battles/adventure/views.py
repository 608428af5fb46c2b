from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from battles.adventure import fights
from battles.adventure.mode import Adventure
from battles.adventure.region.goals import stages_of, standing_of
from battles.adventure.region.region_map import RegionMap, hall_of_fame
from battles.models import Battle
from trainers.collection import deck
from trainers.locking import battle_of
from trainers.models import Trainer
from trainers.views.access import trainer_action, trainer_page

HALL_PAGE = 20


@trainer_page
def show_map(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    context = standing_of(trainer)
    stages, badges = stages_of(context["region"]), len(context["region"].badges)
    reached = max((stage.badges for stage in stages if stage.badges <= badges), default=0)
    return render(request, "adventure/map.html", {**context, "stages": stages, "reached": reached})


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
    summaries = deck.deck_summaries(trainer)
    context = {**whom, "deck": summaries, "needs_healing": deck.needs_healing(summaries)}
    return render(request, "adventure/roamer.html", context)


@trainer_page
def show_hall(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    page = Paginator(hall_of_fame(trainer.world), HALL_PAGE).get_page(request.GET.get("page"))
    return render(request, "adventure/hall.html", {"page": page})


@trainer_action(then="adventure:map")
def fight_wild(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    area = request.POST.get("area", "")
    return _set_out(request, trainer) or redirect(fights.fight_wild(trainer, area=area))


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


def _set_out(request: HttpRequest, trainer: Trainer) -> HttpResponse | None:
    """Heals if the form asks. A second click leads to the battle that the first one started."""
    if battle_id := battle_of(trainer):
        if not Battle.objects.filter(pk=battle_id, mode=Adventure.key, decision=1).exists():
            messages.info(request, "Finish this battle first.")
        return redirect("battles:battle", battle_id)
    if "heal" in request.POST:
        deck.heal(trainer)
    return None
