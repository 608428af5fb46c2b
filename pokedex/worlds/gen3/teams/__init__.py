"""Built teams: drafts, their legality, and the text that players paste."""
