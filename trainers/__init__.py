"""Who owns what: accounts, trainers and their Pokémon."""
