"""Levelling up and evolving."""
