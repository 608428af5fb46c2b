"""Species' pictures: fetched sprites, and the creatures that stand in for them."""
