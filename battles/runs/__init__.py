"""Runs: a drafted party, three acts of a seeded map, and one life."""
