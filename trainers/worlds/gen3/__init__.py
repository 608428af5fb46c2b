"""Owning a Pokémon in Gen 3."""

from trainers.worlds.gen3.rows import set_of
from trainers.worlds.gen3.upbringing import Gen3Upbringing

__all__ = ["Gen3Upbringing", "set_of"]
