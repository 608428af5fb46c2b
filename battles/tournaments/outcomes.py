"""What a finished battle means for its match, in words for players and spectators alike."""

from battles.tournaments import matches
from battles.tournaments.models import Game, Match, Tournament


def outcome_of(tournament: Tournament, game_id: int) -> str:
    """Empty where the battle's own result says it all."""
    if tournament.state == Tournament.State.CANCELLED:
        return "The host cancelled the event."
    match = matches.matches_of(tournament).filter(games=game_id).first()
    if match is None:
        return ""
    if match.corrected and match.done:
        winner = match.winner
        return f"The host gave the match to {winner}." if winner else "The host ruled a draw."
    so_far = list(match.games.filter(pk__lte=game_id))
    if so_far[-1].state != Game.State.COUNTED:
        return ""
    return _score_after(tournament, match, so_far)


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
        return f"{leader} is the champion!" if is_final else ""
    return f"{leader} wins the match {score}{crown}" if leader else f"The match is drawn {score}."
