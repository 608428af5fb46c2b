"""A trainer's counts and achievements, worked out afresh from what is stored."""
