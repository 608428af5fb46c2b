"""Trains Gen 3's value model by self-play."""
