"""Going out into an area, and what turns up there besides wild Pokémon."""
