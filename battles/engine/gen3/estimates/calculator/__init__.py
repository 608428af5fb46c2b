"""Damage and knockout chances, found by running the engine's own code with luck held still."""
