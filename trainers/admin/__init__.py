"""Trainers and all that they own. Each module registers its own models."""

from trainers.admin import pokemon, records, trainers

__all__ = ["pokemon", "records", "trainers"]
