class RefusedError(Exception):
    """Something that the rules do not allow. Nothing changed, and the message is for the player."""
