"""A trainer's items: the bag and the shop."""
