"""The formats on offer, their bans, and their rules in plain words."""
