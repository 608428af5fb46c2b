"""Joining an event, pressing Ready and leaving."""

from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from battles.lobby.formats import in_words
from battles.lobby.teams import picks_for
from battles.tournaments import entering, games
from battles.tournaments.models import Player, Tournament
from battles.tournaments.views.shared import confirm, refusal_as_message, tournament_or_404
from trainers.errors import RefusedError
from trainers.forms import SignUpForm
from trainers.models import Account, Trainer
from trainers.starting import start_trainer
from trainers.views.access import account_of, posted_number
from trainers.views.starter import starter_context


def join(request: HttpRequest, code: str) -> HttpResponse:
    """Where the link and the QR code lead. One POST signs a newcomer up, starter and all."""
    tournament, account = tournament_or_404(code), account_of(request)
    trainer = account.trainer_in(tournament.world) if account else None
    player = tournament.players.filter(trainer=trainer).first() if trainer else None
    picks = picks_for(tournament.rules, trainer)
    if player and (tournament.round or not picks):
        return redirect(tournament)
    is_open = tournament.online and tournament.takes_entries
    form = None if account else SignUpForm.of(request)
    if request.method == "POST" and is_open and (form is None or form.is_valid()):
        with refusal_as_message(request):
            _enter(request, tournament, account or form.save(commit=False), trainer)  # type: ignore[union-attr]
            return redirect(tournament)
    context = {
        "tournament": tournament,
        "is_open": is_open,
        "player": player,
        "rules": in_words(tournament.rules),
        "picks": picks,
        "picked_team": request.POST.get("team", player.pick if player else ""),
        "form": form,
        **({} if trainer else starter_context(request, tournament.world)),
    }
    return render(request, "tournaments/join.html", context)


@require_POST
@login_required
def ready(request: HttpRequest, code: str) -> HttpResponse:
    player = _player(request, code)
    with refusal_as_message(request):
        if battle := games.ready(player, match_id=posted_number(request, "match")):
            return redirect(battle)
    return redirect(player.tournament)


@login_required
def leave(request: HttpRequest, code: str) -> HttpResponse:
    player = _player(request, code)
    tournament = player.tournament
    if request.method != "POST":
        return confirm(
            request,
            tournament,
            question="Drop out?",
            consequence="You forfeit what remains and can’t come back. Played results stand.",
            action="Drop out",
            back=tournament.get_absolute_url(),
        )
    with refusal_as_message(request):
        entering.drop(player)
    return redirect(tournament)


def _player(request: HttpRequest, code: str) -> Player:
    players = Player.objects.select_related("tournament", "trainer")
    return get_object_or_404(players, tournament=code, trainer__account=request.user)


def _enter(
    request: HttpRequest, tournament: Tournament, account: Account, trainer: Trainer | None
) -> None:
    newcomer, account.world = account.pk is None, tournament.world
    try:
        with transaction.atomic():
            account.save(update_fields=None if newcomer else ["world"])
            trainer = trainer or start_trainer(
                world=account.world, name=account.username, starters=request.POST.getlist("starter")
            )
            entering.join(tournament, trainer, team=request.POST.get("team", ""))
    except IntegrityError:
        raise RefusedError("That name is taken.") from None
    if newcomer:
        login(request, account)
