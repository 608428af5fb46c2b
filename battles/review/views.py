from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from battles.ai.personas import PERSONAS
from battles.review.practice import play_from, retry
from battles.review.reports import Report, result_for, review_for
from battles.session.modes import offers_play_from
from battles.session.planning import plan_in
from battles.web.access import open_battle
from battles.web.charts import line_chart
from battles.web.choices import number_from
from common.errors import RefusedError
from trainers.models import Trainer
from trainers.views.access import account_of, posted_number, trainer_action, trainer_page


@never_cache
def review(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle, side = open_battle(battle_id, account_of(request))
    context: dict[str, Any] = {"battle": battle}
    if battle.finished and side is not None:
        context["headline"], context["why"] = result_for(battle, side)
        context["won"] = battle.winner == side
    try:
        report = review_for(battle, side)
    except RefusedError as refusal:
        context["refusal"] = refusal
    else:
        context |= {"report": report, "playable": offers_play_from(battle), **_drawing(report)}
    if getattr(request, "htmx", False):
        return render(request, "review/report.html", context)
    return render(request, "review/review.html", context, status=403 if side is None else 200)


@never_cache
def retry_mistake(request: HttpRequest, battle_id: str, number: int) -> HttpResponse:
    """`number` counts the reader's mistakes, from 1. An answer changes nothing."""
    battle, side = open_battle(battle_id, account_of(request))
    try:
        mistakes = review_for(battle, side).mistakes
        if not 1 <= number <= len(mistakes):
            return redirect("review:review", battle_id)
        mistake = mistakes[number - 1]
        then = retry.battle_before(battle, mistake)
    except RefusedError:
        return redirect("review:review", battle_id)
    screen = retry.RetryScreen(
        then, side, seen=mistake.number, plan=plan_in(request.GET.get("choice")) or ""
    )
    context = {
        "screen": screen,
        "mistake": mistake,
        "turn_before": retry.turn_before(battle, mistake.mark.side, mistake),
        "number": number,
        "count": len(mistakes),
        "playable": offers_play_from(battle),
        "verdict": retry.verdict_on(mistake, screen.view, request.GET.get("choice", "")),
        "shows_answer": "answer" in request.GET,
    }
    return render(request, "review/retry.html", context)


@trainer_page
def play_from_options(request: HttpRequest, trainer: Trainer, battle_id: str) -> HttpResponse:
    battle, viewer = open_battle(battle_id, account_of(request))
    turn = number_from(request.GET.get("turn")) or 1
    try:
        number = play_from.first_decision_of(battle, turn)
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        return redirect(battle)
    view = battle.decisions.get(number=number - 1).view
    context = {
        "battle": battle,
        "turn": turn,
        "viewer": viewer,
        "is_redealt": not play_from.knows_both_teams(battle, viewer),
        "own_side": viewer or 0,
        "sides": [
            (seat, side.team[side.active], sum(not each or each.percent > 0 for each in side.team))
            for seat, side in zip(battle.seats, view.sides, strict=True)
        ],
        "personas": PERSONAS.values(),
    }
    return render(request, "review/play_from.html", context)


@trainer_action(then="home")
def start_from(request: HttpRequest, trainer: Trainer, battle_id: str) -> HttpResponse:
    battle, viewer = open_battle(battle_id, account_of(request))
    turn, side = posted_number(request, "turn"), posted_number(request, "side")
    level = request.POST.get("level", "")
    return redirect(play_from.play_from(trainer, battle, viewer, turn=turn, side=side, level=level))


def _drawing(report: Report) -> dict[str, Any]:
    """The chart stretches to its box, so what must keep its shape is placed in percentages."""
    if not report.chances:
        return {}
    turns, earlier = len(report.chances) - 1, report.first_turn - 1
    markers = [
        (moment, round(100 * (moment.turn.number - earlier) / turns, 2), 100 - moment.after)
        for moment in report.moments
    ]
    return {
        "chart": line_chart(report.chances, (0, 100)),
        "markers": markers,
        "last_turn": earlier + turns,
        "table": list(enumerate(report.chances, earlier)),
    }
