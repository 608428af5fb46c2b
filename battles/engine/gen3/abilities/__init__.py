"""Abilities, grouped by when they act. Importing this package registers them all."""

from battles.engine.gen3.abilities import field, guards, reactions, strength

__all__ = ["field", "guards", "reactions", "strength"]
