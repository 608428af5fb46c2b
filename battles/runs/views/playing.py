"""A run's own page."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from battles.runs import records, services
from battles.runs.models import Run
from battles.runs.views.screen import RunScreen
from trainers.models import Trainer
from trainers.views.access import account_of, posted_number, refusal_as_message, trainer_action


@never_cache
def show_run(request: HttpRequest, run_id: str) -> HttpResponse:
    run = get_object_or_404(Run.objects.select_related("trainer"), pk=run_id)
    viewer = records.trainer_for_runs(account_of(request))
    if not records.may_see(viewer, run):
        messages.info(request, "Today’s runs stay hidden until you have finished your own.")
        return redirect("runs:index")
    is_own = viewer == run.trainer
    if is_own and (battle := services.battle_in(run)):
        return redirect(battle)
    context: dict[str, Any] = {"run": run, "screen": RunScreen(run, is_own), "is_own": is_own}
    if run.finished:
        query = {} if run.day_id else {"seed": run.public_seed, "rank": run.rank}
        link = request.build_absolute_uri(reverse("runs:index", query=query))
        context["share"] = f"{records.text_to_share(run)}\n{link}"
        context["place"] = run.day_id and records.place_of(run)
    return render(request, "runs/run.html", context)


@trainer_action(then="runs:index")
def take_step(request: HttpRequest, trainer: Trainer, run_id: str) -> HttpResponse:
    with refusal_as_message(request):
        step, choice = posted_number(request, "step"), request.POST.get("choice", "")
        return redirect(services.take_step(trainer, run_id, step=step, choice=choice))
    return redirect("runs:run", run_id)
