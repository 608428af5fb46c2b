"""Creating an event, and starting it."""

import secrets
from contextlib import suppress
from random import Random

from django.core.exceptions import ValidationError
from django.db import transaction

from battles.lobby.models import Format, Rating
from battles.lobby.models.rating import FIRST_RATING
from battles.tournaments.kinds.kind import History
from battles.tournaments.models import Player, Tournament
from battles.tournaments.services.locking import TournamentChangedError, changing, log
from battles.tournaments.services.rounds import seat_round
from battles.tournaments.services.teams import team_of
from common.errors import RefusedError
from pokedex.snapshots import current_snapshot
from trainers.accounts.guests import refuse_guest
from trainers.locking import lock
from trainers.models import Account, HouseRules, Trainer

MOST_AT_ONCE = 3
"""How many unfinished online events one player may host. Staff have no limit."""


def may_host(account: Account | None) -> bool:
    if account and account.is_guest:
        return False
    return bool(account and account.is_staff) or HouseRules.current().players_host_events


def may_run(account: Account | None, tournament: Tournament) -> bool:
    """Whether the account has the desk."""
    host = tournament.host
    return bool(account and (account.is_staff or (host and host.account_id == account.pk)))


def create(
    host: Trainer | None,
    played: Format,
    *,
    name: str,
    kind: str,
    best_of: int = 1,
    seeding: str = Tournament.Seeding.RATING,
    rounds: int | None = None,
    ready_minutes: int = 3,
    venue: str = Tournament.Venue.ONLINE,
    seed: str | None = None,
) -> Tournament:
    """The host does not play unless they join. `rounds` is for a Swiss event."""
    tournament = Tournament(
        name=name.strip(),
        venue=venue,
        host=host,
        world=played.world,
        rules=played.rules,
        snapshot_id=current_snapshot(played.world),
        kind=kind,
        best_of=best_of,
        seeding=seeding,
        rounds=rounds,
        ready_minutes=ready_minutes,
        seed=seed or secrets.token_hex(16),
    )
    try:
        tournament.clean_fields(exclude=["rules", "snapshot", "seed"])
    except ValidationError as error:
        faults = error.message_dict.items()
        raise RefusedError(
            " ".join(f"{field.replace('_', ' ').capitalize()}: {why[0]}" for field, why in faults)
        ) from None
    if rounds and not tournament.system.flexible:
        raise RefusedError(f"The players decide how many rounds a {kind} has: leave it empty.")
    with transaction.atomic():
        if tournament.online:
            _check_host(host)
        tournament.save(force_insert=True)
    return tournament


def start(tournament: Tournament) -> None:
    """Seeds the players, checks and freezes every team, and opens the first round."""
    for _ in range(4):
        with suppress(TournamentChangedError):
            return _start(tournament)
    return _start(tournament)


def _start(seen: Tournament) -> None:
    """Teams and pairings take a while in a big event, so they are made before the lock is taken."""
    seen.refresh_from_db()
    if seen.state != Tournament.State.OPEN:
        raise RefusedError("This tournament is over." if seen.over else "It has already started.")
    players = _seeded(seen)
    if len(players) < 2:
        raise RefusedError("A tournament needs at least two players.")
    seen.snapshot_id = current_snapshot(seen.world)
    _freeze_teams(seen, players)
    pairs = seen.system.pair(History(len(players)))
    with changing(seen.pk, since=seen.revision) as tournament:
        Player.objects.bulk_update(players, ["seed", "team"], batch_size=100)
        tournament.state, tournament.snapshot_id = Tournament.State.RUNNING, seen.snapshot_id
        log(tournament, f"The event began with {len(players)} players.")
        if why := why_fewer_rounds(tournament, len(players)):
            log(tournament, why)
        tournament.rounds = tournament.system.round_count(len(players), tournament.rounds)
        seat_round(tournament, players, pairs)
    seen.refresh_from_db()


def why_fewer_rounds(tournament: Tournament, players: int) -> str:
    """Before the start. Empty if that many players can have all the rounds that were asked for."""
    asked = tournament.rounds or 0
    if players < 2 or asked <= (possible := tournament.system.round_count(players, asked)):
        return ""
    return (
        f"The host asked for {asked} rounds, but nobody meets twice, "
        f"so {players} players can have only {possible}."
    )


def _seeded(tournament: Tournament) -> list[Player]:
    players = list(tournament.players.select_related("trainer"))
    Random(f"{tournament.seed}/seeding").shuffle(players)
    if tournament.seeding == Tournament.Seeding.RATING:
        ratings = Rating.objects.filter(
            format__slug=tournament.rules.slug, trainer__in=tournament.players.values("trainer")
        )
        elo: dict[int | None, int] = dict(ratings.values_list("trainer", "elo"))
        players.sort(key=lambda player: -elo.get(player.trainer_id, FIRST_RATING))
    for seed, player in enumerate(players, 1):
        player.seed = seed
    return players


def _freeze_teams(tournament: Tournament, players: list[Player]) -> None:
    faults = []
    # Trainers first, since the teams of the rest may be made to measure against theirs.
    for player in sorted(players, key=lambda player: player.trainer is None):
        try:
            player.team = team_of(tournament, player, players)
        except RefusedError as refusal:
            faults.append(f"{player}: {refusal}")
    if faults:
        raise RefusedError(f"These players must change team, or be dropped. {' '.join(faults)}")


def _check_host(host: Trainer | None) -> None:
    if host:
        lock(host)  # Or several requests at once would all count the same events.
        refuse_guest(host, "host a tournament")
    account = host.account if host else None
    if not may_host(account):
        raise RefusedError("On this server only staff can create a tournament.")
    unfinished = Tournament.objects.filter(
        host=host,
        venue=Tournament.Venue.ONLINE,
        state__in=[Tournament.State.OPEN, Tournament.State.RUNNING],
    )
    if not (account and account.is_staff) and unfinished.count() >= MOST_AT_ONCE:
        raise RefusedError(f"You can host {MOST_AT_ONCE} events at once. Finish or cancel one.")
