"""Supémon: a small economy game."""
