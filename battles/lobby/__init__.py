"""Battles between players: formats, challenges, the queue, practice and ratings."""
