"""What might happen, for computer players, hints and the calculator. No battle depends on it."""
