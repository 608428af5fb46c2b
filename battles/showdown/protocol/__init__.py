"""A battle in Showdown's words, and its choices in ours. Free of Django."""
