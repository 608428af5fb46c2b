"""What a finished battle means for its match, in words for players and spectators alike."""

from battles.models import Seat
from battles.tournaments.models import Game, Match, Player, Tournament
from battles.tournaments.services import matches


def ruling_on(match: Match, *, reader: Player | None = None) -> str:
    if match.winner is None:
        return "The host ruled a draw."
    return f"The host gave the match to {'you' if match.winner == reader else match.winner}."


def replaced_sides(match: Match, seats: list[Seat]) -> list[int]:
    """The sides of a knockout battle whose places a correction has since given to others."""
    return [
        seat.side
        for seat, player in zip(seats, match.players, strict=True)
        if player is None or not _is_in(seat, player)
    ]


def _is_in(seat: Seat, player: Player) -> bool:
    if seat.trainer_id or player.trainer_id:
        return seat.trainer_id == player.trainer_id
    return (seat.name, seat.computer) == (player.name, player.computer)


def replacement_of(match: Match, seats: list[Seat], side: int | None) -> str:
    """Why a battle stopped counting, if that is because one of its players was replaced."""
    swaps = [
        f"{match.players[one]} takes {'your' if one == side else f'{seats[one]}’s'} place"
        for one in replaced_sides(match, seats)
    ]
    ruled = "The host corrected a result of the round before, so this game does not count"
    return f"{ruled}, and {' and '.join(swaps)}." if swaps else ""


def outcome_of(tournament: Tournament, match: Match, game_id: int, side: int | None) -> str:
    """For the player on that side, or a spectator. Empty where the battle's result says it all."""
    if not match.done and tournament.state == Tournament.State.CANCELLED:
        return "The host cancelled the event."
    if match.done and match.corrected:
        return ruling_on(match, reader=None if side is None else match.players[side])
    if match.ending in (Match.Ending.NO_SHOW, Match.Ending.DROPPED):
        return _walkover(match)
    so_far = list(match.games.filter(pk__lte=game_id))
    if so_far[-1].state != Game.State.COUNTED:
        return ""
    return _score_after(tournament, match, so_far)


def _walkover(match: Match) -> str:
    if match.winning_side is None:
        return "Both players forfeit the match."
    loser = match.players[1 - match.winning_side]
    why = "was not ready in time" if match.ending == Match.Ending.NO_SHOW else "is out of the event"
    return f"{loser} {why}, so {match.winner} wins the match."


def _score_after(tournament: Tournament, match: Match, games: list[Game]) -> str:
    series = matches.series(tournament, match, games)
    score = f"{max(series.wins)}–{min(series.wins)}"
    leader = None if series.leader is None else match.players[series.leader]
    if not series.over:
        standing = f"{leader} leads {score}" if leader else f"It is {score}"
        return f"{standing}, and the match goes on."
    is_final = tournament.system.eliminates and match.round == tournament.rounds
    crown = ", and is the champion!" if is_final else "."
    if series.by_seed:
        return f"{leader} wins the match as the higher seed{crown}"
    if tournament.best_of == 1:
        if not tournament.system.eliminates:
            return ""
        return f"{leader} is the champion!" if is_final else f"{leader} goes through."
    return f"{leader} wins the match {score}{crown}" if leader else f"The match is drawn {score}."
