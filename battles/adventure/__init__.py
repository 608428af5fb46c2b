"""Wild, trainer and gym battles, and their rewards."""
