"""A battle in the terminal: its picture, its choices and its result."""
