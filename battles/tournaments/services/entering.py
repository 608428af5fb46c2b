"""Who is in an event: trainers, guests at the console and computer players."""

from collections.abc import Iterator
from itertools import count as count_from
from random import Random
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from battles.ai.personas import PERSONAS
from battles.ai.players import LEVELS
from battles.session.account_removal import on_removal
from battles.tournaments.models import Player, Tournament
from battles.tournaments.services import games, matches
from battles.tournaments.services.locking import changing, log, refuse_if_over
from battles.tournaments.services.teams import dex_of, team_of
from common.errors import RefusedError
from pokedex.snapshots import current_snapshot
from trainers.locking import lock
from trainers.models import Trainer
from trainers.names import name_key, validate_new_name

_COMPUTER_NAMES = (
    "Amber Basalt Cobalt Dune Ember Flint Garnet Hazel Indigo Jasper Kelp Larch Maple Nimbus "
    "Opal Pumice Quartz Rowan Slate Thistle Umber Vale Willow Yarrow"
)


@transaction.atomic
def join(tournament: Tournament, trainer: Trainer, *, team: str = "") -> Player:
    """Enters a trainer with one of `picks_for`'s teams. Before the start, again to change it."""
    if trainer.world != tournament.world:
        raise RefusedError(f"{trainer.name} is a trainer in another world.")
    lock(trainer)
    with changing(tournament.pk) as tournament:
        player = tournament.players.filter(trainer=trainer).first()
        if player and tournament.state != Tournament.State.OPEN:
            raise RefusedError("You have already entered, and your team is fixed.")
        player = player or Player(tournament=tournament, trainer=trainer, name=trainer.name)
        player.pick, player.bot = team, trainer.is_bot
        return _admit(tournament, player)


def add_guest(tournament: Tournament, name: str, *, team: str = "") -> Player:
    with changing(tournament.pk) as tournament:
        if tournament.online:
            raise RefusedError("Guests can play only in an event at the console.")
        return _admit(tournament, Player(tournament=tournament, name=name.strip(), pick=team))


def add_computers(tournament: Tournament, *, level: str, count: int = 1) -> list[Player]:
    if level not in LEVELS:
        raise RefusedError(f"The computer plays at these levels: {', '.join(LEVELS)}.")
    if count < 1:
        raise RefusedError("Add at least one computer player.")
    with changing(tournament.pk) as tournament:
        _need_room(tournament, count)
        taken = set(map(name_key, tournament.players.values_list("name", flat=True)))
        names = (name for name in _computer_names(level) if name_key(name) not in taken)
        return [
            _admit(tournament, Player(tournament=tournament, name=next(names), computer=level))
            for _ in range(count)
        ]


def drop(player: Player, *, by: str = "") -> None:
    """Takes a player out, at their own wish unless `by` names the host.

    They forfeit what remains, a battle in progress included, and played results stand.
    """
    with changing(player.tournament_id) as tournament:
        refuse_if_over(tournament)
        _take_out(tournament, player)
        if by or tournament.round:
            log(tournament, f"{by} dropped {player}." if by else f"{player} dropped out.")
    games.align_battles(tournament.pk)


@receiver(pre_delete, sender=Trainer)
def trainer_deleted(instance: Trainer, **_: Any) -> None:
    """For a trainer that is deleted by itself, in the admin or the console."""
    lock(instance)
    leave_every_event(instance)


@on_removal
def leave_every_event(trainer: Trainer) -> None:
    unfinished = [Tournament.State.OPEN, Tournament.State.RUNNING]
    entered = Player.objects.filter(trainer=trainer, tournament__state__in=unfinished)
    for code in entered.order_by("tournament").values_list("tournament", flat=True):
        with changing(code) as tournament:
            for player in entered.filter(tournament=code, dropped=False):
                _take_out(tournament, player)
                log(tournament, f"{player} left the server, and is out.")
    for hosted in Tournament.objects.filter(host=trainer, state=Tournament.State.OPEN):
        with changing(hosted.pk) as tournament:
            tournament.state = Tournament.State.CANCELLED
            log(tournament, "The host left the server before the start, so the event is off.")


def _take_out(tournament: Tournament, player: Player) -> None:
    still_in = tournament.players.filter(pk=player.pk, dropped=False)
    if not still_in.exists():
        raise RefusedError(f"{player} is already out.")
    if tournament.state == Tournament.State.OPEN:
        still_in.delete()
        return
    still_in.update(dropped=True)
    for match in matches.unfinished(tournament).filter(matches.involving(player)):
        matches.call(tournament, match)


def _mascot(tournament: Tournament) -> str:
    """One that nobody else has, while there are any."""
    species = set(dex_of(tournament).species)
    free = species - set(tournament.players.values_list("mascot", flat=True))
    return Random().choice(sorted(free or species))


def _admit(tournament: Tournament, player: Player) -> Player:
    if tournament.state == Tournament.State.OPEN:
        tournament.snapshot_id = current_snapshot(tournament.world)
    if player.pk is None:
        _need_room(tournament, 1)
        _check_name(tournament, player)
        player.mascot = _mascot(tournament)
    if tournament.state == Tournament.State.RUNNING:
        player.seed = tournament.players.count() + 1
        player.team = team_of(tournament, player)
        log(tournament, f"{player} entered late, and plays from round {tournament.round + 1}.")
    elif not player.computer:
        # Only to tell of a fault early: the team is taken at the start.
        team_of(tournament, player)
    try:
        player.clean_fields(exclude=["team"])
        if player.trainer is None:
            validate_new_name(player.name)
    except ValidationError as error:
        raise RefusedError(" ".join(error.messages)) from None
    player.save()
    return player


def _need_room(tournament: Tournament, places: int) -> None:
    kind = tournament.system
    if not tournament.takes_entries:
        raise RefusedError("Entries have closed.")
    if tournament.players.count() + places > kind.most_players:
        raise RefusedError(f"A {kind.key} event has room for {kind.most_players} players.")


def _check_name(tournament: Tournament, player: Player) -> None:
    people = tournament.players.filter(computer="").values_list("name", flat=True)
    if not player.computer and name_key(player.name) in map(name_key, people):
        raise RefusedError(f"Someone called {player.name} has already entered.")


def _computer_names(level: str) -> Iterator[str]:
    """The level's own name, and then its relatives: Ratchet, Amber Ratchet, Basalt Ratchet."""
    family = PERSONAS[level].name
    names = [family, *(f"{name} {family}" for name in _COMPUTER_NAMES.split())]
    for lap in count_from(1):
        yield from (f"{name} {lap}" if lap > 1 else name for name in names)
