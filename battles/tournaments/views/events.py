"""The list of events, a new one, and what anyone may see of one."""

from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from battles.lobby.formats.rulebook import rulebook_of
from battles.tournaments.kinds import KINDS
from battles.tournaments.models import Player, Tournament
from battles.tournaments.selectors.board import Board
from battles.tournaments.services import hosting
from battles.tournaments.views import export
from battles.tournaments.views.forms import TournamentForm
from battles.tournaments.views.regions import PROJECTOR, tabs_of
from battles.tournaments.views.shared import live_context, tournament_or_404
from pokedex.worlds import DEFAULT_WORLD
from trainers.models import Trainer
from trainers.views.access import account_of, refusal_as_message, trainer_page

PAGE_SIZE = 12
MOST_LISTED = 60
_SHEETS = {"standings": export.standings_csv, "matches": export.matches_csv}


def index(request: HttpRequest) -> HttpResponse:
    account = account_of(request)
    listed = Tournament.objects.filter(
        world=account.world if account else DEFAULT_WORLD, venue=Tournament.Venue.ONLINE
    )
    listed = listed.annotate(entries=Count("players")).order_by("-created")
    finished = Q(state=Tournament.State.FINISHED)
    entered = Player.objects.filter(trainer__account=account.pk if account else 0)
    context = {
        "current": listed.exclude(finished | Q(state=Tournament.State.CANCELLED))[:MOST_LISTED],
        "page": Paginator(listed.filter(finished), PAGE_SIZE).get_page(request.GET.get("page")),
        "entered": set(entered.values_list("tournament", flat=True)),
        "may_host": hosting.may_host(account),
    }
    return render(request, "tournaments/index.html", context)


@trainer_page
def create(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = TournamentForm(trainer, data, request.GET.get("format", ""))
    if form.is_valid():
        with refusal_as_message(request):
            settings = dict(form.cleaned_data)
            return redirect(hosting.create(trainer, settings.pop("format"), **settings))
    context = {
        "form": form,
        "kinds": KINDS.values(),
        "may_host": hosting.may_host(trainer.account),
        "rules": form.shown_format and rulebook_of(form.shown_format.rules),
    }
    return render(request, "tournaments/create.html", context)


def event(request: HttpRequest, code: str) -> HttpResponse:
    tournament = tournament_or_404(code)
    tabs, view = tabs_of(tournament), request.GET.get("view", "")
    context = live_context(request, tournament, view if view in tabs else next(iter(tabs)))
    return render(
        request, "tournaments/event.html", {**context, "rules": rulebook_of(tournament.rules)}
    )


def projector(request: HttpRequest, code: str) -> HttpResponse:
    """Rendered without the request, so that it cannot show who is logged in, or their inbox."""
    context = live_context(request, tournament_or_404(code), PROJECTOR)
    return HttpResponse(render_to_string("tournaments/projector.html", context))


def download(request: HttpRequest, code: str, sheet: str) -> HttpResponse:
    if sheet not in _SHEETS:
        raise Http404
    tournament = tournament_or_404(code)
    name = f"{slugify(tournament.name) or 'tournament'}-{sheet}.csv"
    return HttpResponse(
        _SHEETS[sheet](Board(tournament)),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
