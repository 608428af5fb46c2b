"""The admin for every world's content."""

from pokedex.admin import sections

__all__ = ["sections"]
