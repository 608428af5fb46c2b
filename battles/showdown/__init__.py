"""The door for bots: Pokémon Showdown's protocol over a websocket."""
