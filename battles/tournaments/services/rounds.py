"""The job that keeps an event moving. It may run twice at once, or die at any line."""

from contextlib import suppress

from battles.runtime import jobs
from battles.runtime.context import Runtime
from battles.tournaments.kinds.kind import Pair
from battles.tournaments.models import Game, Match, Player, Tournament
from battles.tournaments.services import games, matches
from battles.tournaments.services.history import history_of
from battles.tournaments.services.locking import ADVANCE_JOB, TournamentChangedError, changing, log

BUSY_POLL_SECONDS = 2.0
"""How often to look whether a player who is ready has finished their other battle."""
WATCH_SECONDS = 30.0


@jobs.handles(ADVANCE_JOB)
def advance(_: Runtime, code: str) -> float | None:
    while True:
        games.align_battles(code)
        tournament = Tournament.objects.filter(pk=code).first()
        if tournament is None or not tournament.under_way:
            return None
        with suppress(TournamentChangedError):
            if not matches.unfinished(tournament).exists():
                _next_round(tournament)
            elif not _attend_to_tables(tournament):
                return _seconds_to_sleep(tournament)


def run_jobs(runtime: Runtime, tournament: Tournament) -> None:
    """Runs all that is due of the event and its battles, for a process without a scheduler.

    Afterwards the event is over or waits for a person, unless another process has some of it
    in hand. The copy that was passed is brought up to date.
    """
    while True:
        battles = games.live_games(tournament.pk).values_list("battle_id", flat=True)
        subjects = [tournament.pk, *filter(None, battles)]
        if not (claimed := jobs.claim_due(1, subjects=subjects)):
            break
        jobs.run(runtime, claimed[0])
        # The event's job may have started battles, whose jobs the next lap finds.
        jobs.run_due(runtime, subjects=subjects)
    tournament.refresh_from_db()


def seat_round(tournament: Tournament, players: list[Player], pairs: list[Pair]) -> None:
    """Opens the next round of a locked event."""
    by_seed: dict[int | None, Player] = {player.seed: player for player in players}
    tournament.round += 1
    for table, (first, second) in enumerate(pairs, 1):
        match = Match(tournament=tournament, round=tournament.round, table=table)
        match.first, match.second = by_seed.get(first), by_seed.get(second)
        matches.call(tournament, match)


def _next_round(seen: Tournament) -> None:
    """Pairs outside the transaction, and commits only if the event has not changed meanwhile."""
    players = list(seen.players.defer("team"))
    history = history_of(players, seen.matches.all())
    if Tournament.objects.filter(pk=seen.pk, revision=seen.revision).exists():
        last = seen.round == seen.rounds
        pairs = [] if last else seen.system.pair(history)
        with changing(seen.pk, since=seen.revision, wake=False) as tournament:
            if pairs:
                seat_round(tournament, players, pairs)
                return
            if not last:
                log(
                    tournament,
                    f"The event ends early, after round {seen.round} of {seen.rounds}: the players "
                    "left can’t be paired without a rematch or a second bye.",
                )
            tournament.state, tournament.rounds = Tournament.State.FINISHED, tournament.round


def _attend_to_tables(seen: Tournament) -> bool:
    """Starts the games that can start, and deals with absences. Says whether to look again."""
    waiting = matches.unfinished(seen).filter(state=Match.State.WAITING)
    for match in waiting.all():
        games.start_game(match)
    lost = Game.objects.filter(match__tournament=seen, state=Game.State.RUNNING, battle=None)
    if lost.exists() or waiting.filter(deadline__lte=seen.now()).exists():
        with changing(seen.pk, wake=False) as tournament:
            if tournament.under_way:
                for game in lost:
                    matches.close_game(tournament, game.pk, None, void=True)
                busy = matches.busy_trainers(tournament)
                for match in waiting.filter(deadline__lte=tournament.now()):
                    matches.enforce_deadline(tournament, match, busy)
    return Tournament.objects.filter(pk=seen.pk).exclude(revision=seen.revision).exists()


def _seconds_to_sleep(tournament: Tournament) -> float | None:
    now, waits = tournament.now(), [WATCH_SECONDS]
    for match in matches.unfinished(tournament).filter(state=Match.State.WAITING):
        if match.deadline is not None:
            waits.append(max(0.1, match.deadline - now))
        if all(match.ready):
            waits.append(BUSY_POLL_SECONDS)
    return min(waits) if tournament.online else None
