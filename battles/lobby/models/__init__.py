from battles.lobby.models.format import Format
from battles.lobby.models.matchmaking import Block, Challenge, QueueEntry
from battles.lobby.models.rating import Rating, RatingChange

__all__ = ["Block", "Challenge", "Format", "QueueEntry", "Rating", "RatingChange"]
