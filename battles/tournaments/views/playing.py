"""Joining an event, pressing Ready and leaving."""

from functools import partial

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from battles.lobby.formats.rulebook import rulebook_of
from battles.lobby.views.picks import remembers_picks, team_context
from battles.tournaments.models import Player
from battles.tournaments.selectors import calls
from battles.tournaments.services import entering, games
from battles.tournaments.views.shared import confirm, tournament_or_404
from trainers.views.access import posted_number, refusal_as_message
from trainers.views.invitations import Invitee


@remembers_picks
def join(request: HttpRequest, code: str) -> HttpResponse:
    """Where the link and the QR code lead. One POST signs a newcomer up, starter and all."""
    tournament = tournament_or_404(code)
    invitee = Invitee(request, tournament.world)
    trainer = invitee.trainer
    player = tournament.players.filter(trainer=trainer).first() if trainer else None
    if player and (tournament.round or tournament.rules.team_source != "built"):
        return redirect(tournament)
    is_open = tournament.online and tournament.takes_entries
    team = request.POST.get("team", "")
    if is_open and invitee.take_in(partial(entering.join, tournament, team=team)) is not None:
        return redirect(tournament)
    context = {
        "tournament": tournament,
        "is_open": is_open,
        "player": player,
        "rules": rulebook_of(tournament.rules),
        **team_context(request, tournament.rules, trainer, player.pick if player else ""),
        **invitee.context,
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


@require_POST
@login_required
def dismiss(request: HttpRequest, code: str) -> HttpResponse:
    player = _player(request, code)
    calls.dismiss_forfeits(player)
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
