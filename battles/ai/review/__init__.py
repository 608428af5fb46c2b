"""The analysis behind a review."""
