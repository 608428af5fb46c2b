"""Elo, for each format."""

from battles.lobby.models import Format, Rating, RatingChange
from battles.lobby.models.rating import FIRST_RATING
from battles.models import Battle
from trainers.models import Trainer

K_FACTOR = 32


def rating_of(trainer: Trainer, format_slug: str) -> int:
    ratings = Rating.objects.filter(trainer=trainer, format__slug=format_slug)
    return next(iter(ratings.values_list("elo", flat=True)), FIRST_RATING)


def elo_gain(rating: int, other: int, score: float) -> int:
    expected: float = 1 / (1 + 10 ** ((other - rating) / 400))
    return round(K_FACTOR * (score - expected))


def rate(battle: Battle) -> None:
    """Moves both ratings. Runs in the last turn's transaction, which has the trainers locked."""
    played = Format.objects.filter(slug=battle.settings.format).first()
    if played is None or not all(seat.trainer_id for seat in battle.seats):
        return
    ratings = [
        Rating.objects.get_or_create(trainer_id=seat.trainer_id, format=played)[0]
        for seat in battle.seats
    ]
    score = 0.5 if battle.winner is None else 1 - battle.winner
    gain = elo_gain(ratings[0].elo, ratings[1].elo, score)
    for seat, rating, change in zip(battle.seats, ratings, (gain, -gain), strict=True):
        RatingChange.objects.create(
            rating=rating, battle=battle, before=rating.elo, after=rating.elo + change
        )
        rating.elo += change
        rating.wins += battle.winner == seat.side
        rating.losses += battle.winner == 1 - seat.side
        rating.draws += battle.winner is None
        rating.save()
        seat.report["rating"] = {"after": rating.elo, "change": change}
