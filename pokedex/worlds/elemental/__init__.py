"""Elemental: energy and elements."""
