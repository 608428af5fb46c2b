"""The admin for every world's content."""

from pokedex.admin import discoveries, sections

__all__ = ["discoveries", "sections"]
