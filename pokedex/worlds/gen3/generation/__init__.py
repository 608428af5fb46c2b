"""Pokémon that nobody built: wild ones, counterparts and generated teams."""
