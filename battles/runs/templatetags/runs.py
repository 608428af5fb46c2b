"""Runs on other apps' pages."""

from typing import Any

from django import template
from django.utils import timezone

from battles.runs import records
from battles.runs.models import WORLD, Run
from battles.runs.rules import wording
from trainers.models import Account, Trainer

HISTORY_SHOWN = 10

register = template.Library()


@register.filter
def progress(run: Run) -> str:
    return wording.progress_of(run.state)


@register.inclusion_tag("runs/call.html")
def todays_run(trainer: Trainer) -> dict[str, Any]:
    if trainer.world != WORLD:
        return {}
    daily = trainer.runs.filter(day=timezone.localdate()).first()
    return {"record": records.record_of(trainer), "daily": daily}


@register.inclusion_tag("runs/history.html")
def run_history(trainer: Trainer, viewer: object) -> dict[str, Any]:
    """Without today's, for one who has yet to play it."""
    runner = records.trainer_for_runs(viewer if isinstance(viewer, Account) else None)
    runs = trainer.runs.order_by("-started")[:HISTORY_SHOWN]
    history = [each for each in runs if records.may_see(runner, each)]
    return {"history": history, "record": history and records.record_of(trainer)}
