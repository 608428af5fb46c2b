"""A trainer's Pokémon: starters, the deck, the box and raising them."""
