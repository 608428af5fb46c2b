"""A battle in memory."""
