"""A live battle: starting it, choosing, refereeing and committing."""
