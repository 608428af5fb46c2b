"""Owning a Pokémon in Gen 3."""

from trainers.worlds.gen3.ownership import Gen3Ownership
from trainers.worlds.gen3.rows import set_of

__all__ = ["OWNERSHIP", "set_of"]

OWNERSHIP = Gen3Ownership()
