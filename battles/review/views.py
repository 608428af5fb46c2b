from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from battles.review.reports import Report, result_for, review_for
from battles.web.access import open_battle
from battles.web.charts import line_chart
from common.errors import RefusedError
from trainers.views.access import account_of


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
        context |= {"report": report, **_drawing(report)}
    if getattr(request, "htmx", False):
        return render(request, "review/report.html", context)
    return render(request, "review/review.html", context, status=403 if side is None else 200)


def _drawing(report: Report) -> dict[str, Any]:
    """The chart stretches to its box, so what must keep its shape is placed in percentages."""
    if not report.chances:
        return {}
    last = len(report.chances) - 1
    markers = [
        (moment, round(100 * moment.turn.number / last, 2), 100 - moment.after)
        for moment in report.moments
    ]
    return {"chart": line_chart(report.chances, (0, 100)), "markers": markers, "last_turn": last}
