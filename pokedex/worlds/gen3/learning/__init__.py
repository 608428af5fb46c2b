"""Which moves a Pokémon can know, and where it must have come from to know them."""
