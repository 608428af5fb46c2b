"""Gen 3 puzzles: what one is, and the exact solver that checks it."""
