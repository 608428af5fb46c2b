"""Events: entering, pairing, rounds that run themselves, standings and the host’s desk."""
