"""`play --server`: the game runs on the server, and only its screen is here."""
