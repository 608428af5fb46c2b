"""The admin for every world's content."""

from pokedex.admin import discoveries, runs, sections

__all__ = ["discoveries", "runs", "sections"]
