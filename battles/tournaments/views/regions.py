"""The parts of an event's pages that change. A page and its socket render them the same way."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string

from battles.ai.personas import PERSONAS
from battles.tournaments.models import Tournament
from battles.tournaments.selectors.board import Board, Round
from battles.tournaments.selectors.calls import latest_fixture
from battles.tournaments.services import desk, hosting
from trainers.models import Account

Regions = dict[str, str]
"""HTML, by the id of the element that holds it."""
Render = Callable[[str, dict[str, Any]], str]

PROJECTOR, DESK = "projector", "desk"
PROJECTED_BRACKET_TABLES = 8
_CHART_NAMES = {"bracket": "Bracket", "cross": "Cross table"}


def tabs_of(tournament: Tournament) -> dict[str, str]:
    chart = tournament.system.chart
    first = {chart: _CHART_NAMES[chart]} if chart else {}
    return {**first, "rounds": "Rounds", "standings": "Standings"}


def regions_of(
    tournament: Tournament, view: str, number: int, account: Account | None, render: Render
) -> Regions:
    """`view` is a tab, the desk or the projector, and `number` a round, or 0 for the latest."""
    if view == DESK:
        return _desk(tournament, number, render)
    public = _public(tournament.pk, tournament.revision, view, number)
    return public if view == PROJECTOR else {**public, "you": _you(tournament, account, render)}


@lru_cache(maxsize=16)
def _public(code: str, revision: int, view: str, number: int) -> Regions:
    """Rendered once a revision, however many are watching, and without knowing who they are."""
    tournament = Tournament.objects.select_related("host").get(pk=code)
    context = _context(tournament, number)
    context.update(view=view, tabs=tabs_of(tournament))
    if view == PROJECTOR:
        context["bracket"] = _projected_bracket(context["board"])
        names = {"summary": "summary", "stage": "stage"}
    else:
        chart = view if tournament.round else "players"
        names = {"summary": "summary", "tabs": "tabs", "chart": chart, "log": "log"}
    return {
        region: render_to_string(f"tournaments/parts/{name}.html", context)
        for region, name in names.items()
    }


def _you(tournament: Tournament, account: Account | None, render: Render) -> str:
    trainer = account.trainer_in(tournament.world) if account else None
    player = tournament.players.defer("team").filter(trainer=trainer).first() if trainer else None
    context = {
        "tournament": tournament,
        "player": player,
        "fixture": player and latest_fixture(tournament, player),
        "picks_team": tournament.rules.team_source == "built",
        # From another world the way in is the join page, which says that it leads here.
        "at_home": account and trainer and account.world == tournament.world,
        "hosts": hosting.may_run(account, tournament),
    }
    return render("tournaments/parts/you.html", context)


def _desk(tournament: Tournament, number: int, render: Render) -> Regions:
    context = _context(tournament, number)
    context.update(personas=PERSONAS.values(), view=DESK)
    if not tournament.round:
        context["fewer_rounds"] = hosting.why_fewer_rounds(
            tournament, len(context["board"].players)
        )
    context["hold_ups"] = [] if tournament.over else desk.hold_ups(tournament)
    return {
        name: render(f"tournaments/parts/{name}.html", context)
        for name in ("summary", "controls", "hold_ups", "results", "roster", "log")
    }


def _context(tournament: Tournament, number: int) -> dict[str, Any]:
    board = Board(tournament)
    rounds = board.rounds
    shown = rounds[number - 1] if 0 < number <= len(rounds) else next(reversed(rounds), None)
    return {"tournament": tournament, "board": board, "shown": shown}


def _projected_bracket(board: Board) -> list[Round]:
    """As much of the bracket as fits a wall, once the round being played is part of it."""
    if board.tournament.system.chart != "bracket":
        return []
    fitting = [one for one in board.bracket if len(one.tables) <= PROJECTED_BRACKET_TABLES]
    return fitting if fitting and fitting[0].number <= board.tournament.round else []
