"""The teams that players and the computer bring to a format."""
