"""Puzzles as a mode: starting one, its rating and its explanation."""
