"""What can befall a match. Each of these runs with the event locked."""

from django.db.models import Q, QuerySet

from battles.runtime import notices
from battles.tournaments.models import Game, Match, Player, Tournament, neither
from battles.tournaments.services.locking import log
from battles.tournaments.services.series import Series, series_of
from trainers.models import Engagement

GRACE_SECONDS = 60
"""From a no-show's warning to the forfeit."""


def matches_of(tournament: Tournament) -> QuerySet[Match]:
    return tournament.matches.select_related("first", "second").defer("first__team", "second__team")


def unfinished(tournament: Tournament) -> QuerySet[Match]:
    return matches_of(tournament).filter(round=tournament.round).exclude(state=Match.State.DONE)


def involving(player: Player) -> Q:
    return Q(first=player) | Q(second=player)


def call(tournament: Tournament, match: Match) -> None:
    """Calls both players to the match's next game, or settles it if one cannot come."""
    present = [side for side, player in enumerate(match.players) if player and not player.dropped]
    if len(present) < 2:
        ending = Match.Ending.BYE if None in match.players else Match.Ending.DROPPED
        settle(match, next(iter(present), None), ending)
    else:
        match.state, match.winning_side, match.ending = Match.State.WAITING, None, ""
        match.ready = [bool(player.computer) for player in match.opponents]
        match.warned = neither()
        timed = tournament.online and not all(match.ready)
        match.deadline = tournament.now() + 60 * tournament.ready_minutes if timed else None
        save(match)


def settle(match: Match, winning_side: int | None, ending: Match.Ending) -> None:
    if match.state == Match.State.PLAYING:
        match.games.filter(state=Game.State.RUNNING).update(state=Game.State.VOID)
    match.state, match.winning_side, match.ending = Match.State.DONE, winning_side, ending
    match.deadline = None
    save(match)


def save(match: Match) -> None:
    match.save()
    tell_players(match)


def tell_players(match: Match) -> None:
    """And whoever still has its last game's result on screen."""
    if battle_id := match.games.values_list("battle_id", flat=True).last():
        notices.announce(notices.battle_group(battle_id))
    for player in match.players:
        if player and player.trainer_id:
            notices.announce(notices.trainer_group(player.trainer_id))


def series(tournament: Tournament, match: Match, games: list[Game]) -> Series:
    first, second = match.opponents
    higher_seed = int(second.seed < first.seed) if tournament.system.eliminates else None
    winners = [game.winning_side for game in games if game.state == Game.State.COUNTED]
    return series_of(winners, tournament.best_of, higher_seed)


def close_game(tournament: Tournament, game_id: int, winner: int | None, *, void: bool) -> None:
    """Counts a game or, if void, has it played again. One already closed stays as it is."""
    running = Game.objects.filter(pk=game_id, state=Game.State.RUNNING)
    if not running.update(
        state=Game.State.VOID if void else Game.State.COUNTED, winning_side=winner
    ):
        return
    match = matches_of(tournament).get(games=game_id)
    score = series(tournament, match, list(match.games.all()))
    if not score.over:
        call(tournament, match)
    elif score.leader is None:
        settle(match, None, Match.Ending.DRAWN)
    else:
        settle(match, score.leader, Match.Ending.SEED if score.by_seed else Match.Ending.PLAYED)


def busy_trainers(tournament: Tournament) -> set[int]:
    entered = tournament.players.values("trainer")
    return set(Engagement.objects.filter(trainer__in=entered).values_list("pk", flat=True))


def missing_sides(match: Match, busy: set[int]) -> list[int]:
    """Who keeps a waiting match from starting: not ready, or off in another battle."""
    return [
        side
        for side, player in enumerate(match.opponents)
        if not match.ready[side] or player.trainer_id in busy
    ]


def enforce_deadline(tournament: Tournament, match: Match, busy: set[int]) -> None:
    """Nobody forfeits without a warning of their own."""
    missing = missing_sides(match, busy)
    if not all(match.warned[side] for side in missing):
        match.warned = [match.warned[side] or side in missing for side in (0, 1)]
        match.deadline = tournament.now() + GRACE_SECONDS
        save(match)
    elif missing:
        settle(match, 1 - missing[0] if len(missing) == 1 else None, Match.Ending.NO_SHOW)
        for side in missing:
            _note_absence(tournament, match.opponents[side])


def _note_absence(tournament: Tournament, player: Player) -> None:
    """A second absence running drops a player, so that every round need not wait for them."""
    log(tournament, f"{tournament.round_name()}: {player} was not ready in time, and forfeits.")
    met = matches_of(tournament).filter(involving(player)).exclude(ending=Match.Ending.BYE)
    absences = [
        match.ending == Match.Ending.NO_SHOW and match.winner != player
        for match in met.reverse()[:2]
    ]
    if absences == [True, True]:
        player.dropped = True
        player.save(update_fields=["dropped"])
        log(tournament, f"{player} missed two matches running, and is out.")
